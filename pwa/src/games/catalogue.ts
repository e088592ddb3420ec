import { CATALOGUE, type Info } from "../generated/catalogue";
import type { Option } from "../ui/controls";
import { capital, counted } from "../ui/words";
import type { GameEntry } from "./game";

export type Game = GameEntry & Info;

/** Every folder here with an `entry.tsx` is a game. The core's registry gives their order. */
const ENTRIES: GameEntry[] = Object.values(
  import.meta.glob<GameEntry>("./*/entry.tsx", { eager: true, import: "default" }),
);

/** The games that both the server and this app know. */
export const GAMES: Game[] = CATALOGUE.flatMap((info) =>
  ENTRIES.filter((entry) => entry.id === info.id).map((entry) => ({ ...info, ...entry })),
);

export const findGame = (id: string | undefined): Game | undefined =>
  GAMES.find((game) => game.id === id);

export const playerRange = (game: Game): string => `${game.min_seats}–${game.max_seats} players`;

export const scoreInWords = (game: Game, score: number): string =>
  game.score?.(score) ?? counted(score, "point");

export const modeOptions = (game: Game): Option<string>[] =>
  game.modes.map((mode) => ({ value: mode, label: capital(mode), hint: game.aboutModes?.[mode] }));
