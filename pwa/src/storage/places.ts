import { CLOSED_KEPT_MS, TABLE_IDLE_MS } from "../generated/catalogue";
import type { News, Standing } from "../generated/protocol";
import { item } from "./item";
import { mended } from "./mend";

export type Stage = Standing["stage"];

/** This phone's place at one of the server's tables, and how that stood when it last heard. */
export interface Place {
  token: string;
  /** When that was, by this phone's clock. */
  seen: number;
  /** When this phone first came to the table. Missing until an older release's entry is revised. */
  since?: number;
  /** Missing until the table has let us in, and again once it has sent us away. */
  game?: string;
  /** `gone` is closed so long ago that the server no longer knows when. `lost` is a place that was taken. */
  stage?: Stage | "closed" | "gone" | "lost";
  onePhone?: boolean;
  slow?: boolean;
  /** When it closes, unless the others play on. */
  closes?: number;
  /** The names in the other seats, and those of them whose turn it is. */
  others?: string[];
  awaited?: string[];
  myTurn?: boolean;
  /** The table waits for this phone, for something other than a move. */
  wanted?: boolean;
  closing?: boolean;
  news?: News;
  /** The deck that its game was asked to be dealt from. */
  deck?: string;
  /** Of a kept table, and who else is there. */
  title?: string;
  here?: string[];
}

/** The refusals that mean that there is no place to keep. */
export const PLACE_GONE = ["no_table", "not_at_table"];
const KEPT = 40;
const MODEL = {
  ...{ token: "", game: "", stage: "", deck: "", title: "", seen: 0, since: 0, closes: 0 },
  ...{ others: [""], awaited: [""], here: [""] },
  news: { by: "", whom: "", result: { names: [""], outcome: { winners: [0] } } },
};

/** A place is worth keeping for as long as it has its token. */
const mend = (places: object): Record<string, Place> =>
  Object.fromEntries(
    Object.entries(places).flatMap(([code, found]) => {
      const place = mended(found, MODEL);
      return place?.token ? [[code, { ...place, seen: place.seen ?? Date.now() } as Place]] : [];
    }),
  );

// An earlier release may be open in another tab, and writes over any format but 1.
const store = item("places", {}, [], mend);

const sinceOf = (old: Place | undefined, now: number): number => old?.since ?? old?.seen ?? now;

export const hasClosed = ({ stage }: Place): boolean =>
  stage === "closed" || stage === "gone" || stage === "lost";

export function placeAt(token: string, standing: Standing, lost = false): Omit<Place, "seen"> {
  const {
    game,
    closes,
    closed,
    names,
    seat,
    one_phone: onePhone,
    closing,
    news,
    title,
    here,
  } = standing;
  const awaited = closed || lost || onePhone ? [] : (standing.awaited ?? []);
  const slow = standing.pace === "days";
  // An evening that was played to its end is not missed when its table closes.
  if (closed && !slow && !title && standing.stage !== "playing" && !news) return { token, closes };
  const own = names[seat ?? -1] ?? (news?.yours && news.whom);
  return {
    token,
    game,
    stage: lost ? "lost" : closed ? "closed" : standing.stage,
    onePhone,
    slow,
    closes,
    others: names.filter((name) => name !== own),
    awaited: names.filter((_, other) => other !== seat && awaited.includes(other)),
    myTurn: awaited.includes(seat ?? -1),
    wanted: standing.waits,
    closing,
    news,
    title,
    here,
  };
}

/** Puts it first. The oldest makes room, but never a slow or kept table that is still open. */
export function keepPlace(code: string, place: Omit<Place, "seen">): void {
  const seen = Date.now();
  store.change(({ [code]: old, ...others }) =>
    Object.fromEntries([
      [code, { ...place, seen, since: sinceOf(old, seen) }],
      ...Object.entries(others).filter(
        ([, other], age) => age < KEPT || ((other.slow || other.title) && !hasClosed(other)),
      ),
    ]),
  );
}

/** Leaves it where it is in the list, and alone if it has been seen since the news was `asked`. */
export function revisePlace(code: string, place: Omit<Place, "seen">, asked: number): void {
  store.change((places) => {
    const old = places[code];
    // A time that is yet to come is from before the clock was put back.
    if (!old || (old.seen > asked && old.seen <= Date.now())) return places;
    const deck = place.stage === "playing" ? old.deck : undefined;
    return { ...places, [code]: { ...place, deck, seen: asked, since: sinceOf(old, asked) } };
  });
}

export function forgetPlace(code: string): void {
  store.change(({ [code]: _, ...others }) => others);
}

/** Another tab may have changed them since this page loaded. */
export const allPlaces = store.fresh;

export const findPlace = (code: string): Place | undefined => allPlaces()[code];

/** For a table that is no more: when it was due to close, if that has passed. */
export function closedAt(code: string): number | undefined {
  const closes = store.current.value[code]?.closes;
  return closes && closes <= Date.now() ? closes : undefined;
}

/** Tokens pasted from another browser. One becomes a place only once its table has let it in. */
export const carried = new Map<string, string>();

/** The tables that this phone is at, and those that have just closed on it. Newest first. */
export function openPlaces(): [string, Place][] {
  return Object.entries(store.current.value).filter(([, place]) => {
    const { game, slow, seen, closes = seen + TABLE_IDLE_MS } = place;
    if (hasClosed(place)) return Date.now() < seen + CLOSED_KEPT_MS;
    return game && (slow || Date.now() < closes);
  });
}

export const tablesWaiting = (): string[] =>
  openPlaces().flatMap(([code, place]) => (place.myTurn || place.wanted ? [code] : []));

export const turnsWaiting = (): number => tablesWaiting().length;
