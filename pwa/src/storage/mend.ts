/** Stored data may have been damaged, and no screen must meet a value of the wrong kind. */

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/**
 * `value`, without the fields that are of another kind than in `model`. Nothing, if it is itself,
 * or is a list with such a member. Fields that `model` lacks are another version's, and stay.
 */
export function mended<T>(value: unknown, model: T): Partial<T> | undefined {
  if (kindOf(value) !== kindOf(model)) return undefined;
  if (typeof model !== "object") return value as T;
  if (Array.isArray(value)) {
    const members = value.map((member) => mended(member, (model as unknown[])[0]));
    return members.includes(undefined) ? undefined : (members as T);
  }
  const fields = Object.entries(value as object).flatMap(([name, field]) => {
    const known = Object.hasOwn(model as object, name);
    const sound = known ? mended(field, model?.[name as keyof T]) : field;
    return sound === undefined ? [] : [[name, sound]];
  });
  return Object.fromEntries(fields);
}
