/** The view names climbers by story alone. On screen each keeps to a rope of its own. */

export interface Roped {
  story: number;
  /** Where it stood in the position before. */
  from: number;
}

/** One seat's climbers in their new position. Of several on a story, the first is the one to leave. */
export function follow(before: Roped[] | undefined, stories: number[]): Roped[] {
  if (!before) return stories.map((story) => ({ story, from: story }));
  const unclaimed = [...stories];
  const stayed = before
    .toReversed()
    .map(({ story }) => unclaimed.includes(story) && unclaimed.splice(unclaimed.indexOf(story), 1))
    .reverse();
  return before.map(({ story: from }, rope) => ({
    story: stayed[rope] ? from : (unclaimed.shift() ?? from),
    from,
  }));
}
