import { dealOf } from "../../storage/decks";
import { openPlaces } from "../../storage/places";
import { saves } from "../../storage/saves";
import { updateIn } from "../../storage/saving";

/** The path of a game on this deck that is still being played, on the phone or on the server. */
export function unfinished(game: string, deck: string): string | undefined {
  const isOnIt = (table: { game?: string; stage?: string }, name: string | undefined) =>
    table.stage === "playing" && name && dealOf(table.game ?? "", name) === dealOf(game, deck);
  const save = saves.value.find((save) => isOnIt(save, updateIn(save)?.match?.deck));
  const [code] = openPlaces().find(([, place]) => isOnIt(place, place.deck)) ?? [];
  return save ? `/local/${save.code}` : code && `/t/${code}`;
}
