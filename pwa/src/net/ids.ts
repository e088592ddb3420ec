export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Random hex. `crypto.randomUUID` would be missing on plain http. */
export const randomId = (bytes = 8): string => hex(crypto.getRandomValues(new Uint8Array(bytes)));

export const newToken = (): string => randomId(20);

/** The table code in whatever was typed or pasted: any case, spaced, or a whole link. */
export function readCode(text: string): string | null {
  const code = (/\/t\/([a-z]+)/i.exec(text)?.[1] ?? text).replace(/[\s.-]/g, "").toUpperCase();
  return /^[BCDFGHJKMNPQRSTVWXZ]{5}$/.test(code) ? code : null;
}
