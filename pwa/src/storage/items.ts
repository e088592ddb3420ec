/** The small things that a phone remembers. The About page lists them for players. */

import type { SetStrength } from "../generated/protocol";
import { item } from "./item";

/** The last name that a table accepted from this phone. */
export const myName = item("name", "");
/** The language that the player has chosen, or "" for the browser's. */
export const chosenLanguage = item("language", "");
export const soundOn = item("sound", true);
export const vibrationOn = item("vibration", true);
export const voiceOn = item("voice", false);
export const tipsOn = item("tips", true);
export const tipsGiven = item<string[]>("tips-given", []);
/** The last that this phone chose for its bots. */
export const usualStrength = item<SetStrength["strength"]>("strength", "medium");
/** The player has removed the engine, so an installed app must not fetch it again by itself. */
export const engineRemoved = item("engine-removed", false);

/** What The Mind's bots have learned of this phone's owner. A table would refuse one so damaged. */
export const habit = item<number[]>("habit", [], [], (all) =>
  all.length <= 16 && all.every((each) => each === (each << 16) >> 16) ? all : [],
);

/** The last choice about notices, which a new table follows. */
export const noticesWanted = item("notices", false);
/** For each recent seat, the endpoint that its table was given, or "" if notices were declined. */
export const endpointsGiven = item<Record<string, string>>("notices-given", {});

/** The server's, once it has opened a table. */
export const passphrase = item("passphrase", "");
/** A create with no answer yet. Asking again with its token and id finds the same table. */
export const opening = item<{ setup?: string; token?: string; id?: string }>("opening", {});
/** When the last claim to a seat was declined that the player has read about. */
export const declinedRead = item("declined", 0);
