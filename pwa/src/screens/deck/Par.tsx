import { type Game, scoreInWords } from "../../games/catalogue";
import type { Refused } from "../../generated/protocol";
import { t } from "../../platform/language";
import { parOf } from "../../storage/pars";
import type { Result } from "../../storage/results";
import { explain } from "../shared/refusals";
import { MedalArt, Sign } from "./Medal";
import { MEDALS, medalInWords, medalOf, needed } from "./medals";
import { hasPar, usePars } from "./usePars";

interface Props {
  game: Game;
  result: Result;
  /** The game may have been played under the deck's other name. */
  day?: string | undefined;
}

/** What a game on a day's deck is worth: its medal, the par, and how far the next medal was. */
export function Par({ game, result, day = result.deck }: Props) {
  const { score } = result;
  const stop = usePars(game.id, day ? [day] : [], result);
  if (!hasPar(day) || score === undefined) return null;
  const par = parOf(game.id, day);
  const medal = medalOf(result, par);
  return (
    <div class="par">
      <MedalArt key={medal} medal={medal} />
      <div class="grow" role="status">
        {par === undefined ? (
          <p>{awaited(stop)}</p>
        ) : (
          <>
            <b>{medal ? medalInWords(medal) : whyNone(result)}</b>
            <p>{t("Par is {par}: the Expert’s score on this deck.", { par })}</p>
            {!result.hinted && !result.again && <p class="par-next">{next(game, score, par)}</p>}
          </>
        )}
      </div>
      {par !== undefined && <Scale score={score} par={par} />}
    </div>
  );
}

function awaited(stop: Refused | undefined): string {
  if (!stop) return t("The Expert is playing this deck, to set its par…");
  // A server from before there were pars does not know the question.
  return ["no_connection", "unknown_command"].includes(stop.code)
    ? t("The par comes when this phone is online and can reach the server.")
    : explain(stop);
}

function whyNone({ hinted, again }: Result): string {
  if (hinted) return t("No medal with hints");
  return again ? t("No medal for a repeat") : t("No medal this time");
}

function next(game: Game, score: number, par: number): string {
  const medal = MEDALS.find((medal) => score < needed(medal, par));
  if (medal)
    return t(
      "{medal, select, bronze {{points} short of bronze.} silver {{points} short of silver.} other {{points} short of gold.}}",
      { medal, points: scoreInWords(game, needed(medal, par) - score) },
    );
  if (score > par) return t("You beat the Expert!");
  return score === par ? t("You matched the Expert!") : t("Very nearly the Expert’s game.");
}

/** It repeats the words, as a picture. */
function Scale({ score, par }: { score: number; par: number }) {
  const along = (points: number) => `${(100 * points) / Math.max(par, score, 1)}%`;
  return (
    <div class="par-scale" aria-hidden="true">
      <i style={{ width: along(score) }} />
      {MEDALS.map((medal) => (
        <span key={medal} style={{ left: along(needed(medal, par)) }}>
          <Sign medal={medal} />
          {needed(medal, par)}
        </span>
      ))}
    </div>
  );
}
