export const [CODE_LETTERS, CODE_LENGTH] = ["BCDFGHJKMNPQRSTVWXZ", 5];
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
/** Spaces, punctuation, invisible characters, and the dash of a Japanese keyboard. */
const FILLER = /[^\p{L}\p{N}]|ー/gu;
const IN_A_LINK = /\/T\/((?:[\s.-]*[A-Z]){5})(?![A-Z\d])/g;

/** Unlike `decodeURIComponent`, this does not throw on a link that was cut short. */
const unescaped = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? run);

/** The table codes in what was typed or pasted: a code in any case or width, or links in a text. */
export function readCodes(given: string): string[] {
  const text = unescaped(given)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase();
  const linked = [...text.matchAll(IN_A_LINK)].map(([, code = ""]) => code);
  const codes = (linked.length ? linked : [text]).map((code) => code.replace(FILLER, ""));
  return [...new Set(codes)].filter((code) => CODE.test(code));
}

/** What carries a seat to the installed app. It is no link, so it is not taken for an invitation. */
export const seatKey = (code: string, token: string): string => `tacit-seat-${code}-${token}`;

/** The seat's key in what was pasted. One that was cut short has no token. */
export function readSeatKey(given: string): { code?: string; token?: string } | undefined {
  const found = /tacitseat(?:([a-z]{5})([\da-f]{40}))?/.exec(
    given.replace(FILLER, "").toLowerCase(),
  );
  return found ? { code: found[1]?.toUpperCase(), token: found[2] } : undefined;
}
