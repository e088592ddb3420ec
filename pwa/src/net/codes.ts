import { CODE_LENGTH, CODE_LETTERS, IN_A_LINK, KEY_IN_A_LINK } from "../generated/codes";

export const DEAL_LENGTH = 8;
const lettered = (length: number) => new RegExp(`^[${CODE_LETTERS}]{${length}}$`);
/** Spaces, punctuation, invisible characters, and the dash of a Japanese keyboard. */
const FILLER = /[^\p{L}\p{N}]|ー/gu;
const IN_A_DEALS_LINK = /\/PACK\/((?:[\s.-]*[A-Z]){8})(?![A-Z\d])/g;

/** Unlike `decodeURIComponent`, this does not throw on a link that was cut short. */
const unescaped = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? run);

const capitals = (given: string): string =>
  unescaped(given)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase();

/** What may be codes in what was typed or pasted: one in any case or width, or links in a text. */
export function cleaned(given: string, link = IN_A_DEALS_LINK): string[] {
  const text = capitals(given);
  const linked = [...text.matchAll(link)].map(([, code = ""]) => code);
  const codes = (linked.length ? linked : [text]).map((code) => code.replace(FILLER, ""));
  return [...new Set(codes)];
}

export const readCodes = (given: string): string[] =>
  cleaned(given, new RegExp(IN_A_LINK, "g")).filter((code) => lettered(CODE_LENGTH).test(code));

/** The end of a kept table's link, with its `#`. Nothing, if there is none. */
export function keyIn(given: string): string {
  const key = capitals(given).match(KEY_IN_A_LINK)?.[2];
  return key ? `#${key.toLowerCase()}` : "";
}

export const linkKey = (): string | undefined => keyIn(location.href).slice(1) || undefined;

/** Those that look like a deal's. Only its page knows whether the letters add up. */
export const readDealCodes = (given: string): string[] =>
  cleaned(given).filter((code) => lettered(DEAL_LENGTH).test(code));

/** What carries a seat to the installed app. It is no link, so it is not taken for an invitation. */
export const seatKey = (code: string, token: string): string => `tacit-seat-${code}-${token}`;

/** The seat's key in what was pasted. One that was cut short has no token. */
export function readSeatKey(given: string): { code?: string; token?: string } | undefined {
  const found = /tacitseat(?:([a-z]{5})([\da-f]{40}))?/.exec(
    given.replace(FILLER, "").toLowerCase(),
  );
  return found ? { code: found[1]?.toUpperCase(), token: found[2] } : undefined;
}
