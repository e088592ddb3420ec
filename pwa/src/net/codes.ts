/** The table code in whatever was typed or pasted: any case, spaced, or a whole link. */
export function readCode(text: string): string | null {
  const code = (/\/t\/([a-z]+)/i.exec(text)?.[1] ?? text).replace(/[\s.-]/g, "").toUpperCase();
  return /^[BCDFGHJKMNPQRSTVWXZ]{5}$/.test(code) ? code : null;
}
