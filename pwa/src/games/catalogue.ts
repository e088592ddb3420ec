import { CATALOGUE, type Info } from "../generated/catalogue";
import { withWords } from "../platform/language";
import type { Option } from "../ui/controls";
import { pointsInWords } from "../ui/words";
import type { GameEntry } from "./game";

export type Game = GameEntry & Info;

/** Every folder here with an `entry.tsx` is a game. The core's registry gives their order. */
const ENTRIES: GameEntry[] = Object.values(
  import.meta.glob<GameEntry>("./*/entry.tsx", { eager: true, import: "default" }),
);

/** Not a copy: an entry's words are getters, which follow the language. */
function whole(entry: GameEntry, info: Info): Game {
  const { play, rules, lesson } = entry;
  return Object.assign(entry, info, {
    play: () => withWords(play()),
    rules: () => withWords(rules()),
    lesson: () => withWords(lesson()),
  });
}

/** The games that both the server and this app know. */
export const GAMES: Game[] = CATALOGUE.flatMap((info) =>
  ENTRIES.filter((entry) => entry.id === info.id).map((entry) => whole(entry, info)),
);

export const findGame = (id: string | undefined): Game | undefined =>
  GAMES.find((game) => game.id === id);

export const scoreInWords = (game: Game, score: number): string =>
  game.score?.(score) ?? pointsInWords(score);

export const modeName = (game: Game, mode: string): string => game.modeNames?.[mode] ?? mode;

export const modeOptions = (game: Game): Option<string>[] =>
  game.modes.map((mode) => ({
    value: mode,
    label: modeName(game, mode),
    hint: game.aboutModes?.[mode],
  }));
