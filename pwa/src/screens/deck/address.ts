import { findGame, type Game } from "../../games/catalogue";

/** The game and deck in `game/deck`, as a link is after a chat or a sentence has had it. */
export function readAddress(address: string): { game: Game; deck: string } | undefined {
  const [, id, deck] =
    /^([\w-]+)\/(\d{4}-\d\d-\d\d|[\da-f]{17})(?![\da-z])/.exec(address.toLowerCase()) ?? [];
  const game = findGame(id);
  const real = !deck?.includes("-") || new Date(deck).toJSON()?.startsWith(deck);
  return game?.deck && deck && real ? { game, deck } : undefined;
}
