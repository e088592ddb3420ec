/** A page that is hidden paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** Resolves once the next frame has been painted: the time for work that the player cannot see. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    requestAnimationFrame(() => setTimeout(resolve));
  });
