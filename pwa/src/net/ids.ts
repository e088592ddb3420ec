/** Random hex. `crypto.randomUUID` would be missing on plain http. */
export function randomId(bytes = 8): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const newToken = (): string => randomId(20);

/** The table code in whatever was typed or pasted: any case, spaced, or a whole link. */
export function readCode(text: string): string | null {
  const code = (/\/t\/([a-z]+)/i.exec(text)?.[1] ?? text).replace(/[\s.-]/g, "").toUpperCase();
  return /^[BCDFGHJKMNPQRSTVWXZ]{5}$/.test(code) ? code : null;
}
