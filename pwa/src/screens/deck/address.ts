import { findGame, type Game } from "../../games/catalogue";
import { isDay, orderOf } from "../../storage/decks";

/** In place of a deck's name. */
export const CALENDAR = "calendar";

export function calendarIn(address: string): Game | undefined {
  const [id, rest] = address.toLowerCase().split("/");
  const game = findGame(id);
  return game?.deck && rest?.startsWith(CALENDAR) ? game : undefined;
}

/** The game and deck in `game/deck`, as a link is after a chat or a sentence has had it. */
export function readAddress(address: string): { game: Game; deck: string } | undefined {
  const [, id, deck] =
    /^([\w-]+)\/(\d{4}-\d\d-\d\d|[\da-f]{17})(?![\da-z])/.exec(address.toLowerCase()) ?? [];
  const game = findGame(id);
  if (!game?.deck || !deck || !orderOf(deck)) return undefined;
  // The rules would deal the 30th of February.
  return !isDay(deck) || new Date(deck).toJSON()?.startsWith(deck) ? { game, deck } : undefined;
}
