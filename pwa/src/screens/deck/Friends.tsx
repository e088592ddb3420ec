/** A day's scores at this phone's kept tables. Nothing is sent to one until the player chooses to. */

import { useEffect, useState } from "preact/hooks";
import { type Game, scoreInWords } from "../../games/catalogue";
import { type Answer, errand, NO_CONNECTION } from "../../net/link";
import { openSocket } from "../../net/socket";
import { t } from "../../platform/language";
import { isInTime } from "../../storage/days";
import { dailyShownAt } from "../../storage/kept";
import { hasClosed, openPlaces, type Place } from "../../storage/places";
import { findRecord } from "../../storage/records";
import { counts, keyOf, type Result } from "../../storage/results";
import { Switch } from "../../ui/controls";
import { isolate } from "../../ui/words";
import { explain } from "../shared/refusals";

interface Props {
  game: Game;
  result: Result;
}

export function Friends({ game, result }: Props) {
  if (!isInTime(result) || !counts(result) || result.score === undefined) return null;
  return openPlaces()
    .filter(([, place]) => place.title && !hasClosed(place))
    .map(([code, place]) => <AtTable key={code} {...{ game, result, code, place }} />);
}

/** The record is sent each time, and the table keeps the first. */
async function compare(table: string, token: string, result: Result): Promise<Answer> {
  const { game, deck } = result;
  const file = await findRecord(keyOf(result));
  const record = file && (await new Response(file).json().catch(() => undefined));
  let answer: Answer = NO_CONNECTION;
  await errand(openSocket, async (ask) => {
    answer = await ask({ type: "daily", table, token, game, deck, record });
  });
  return answer;
}

function AtTable({ game, result, code, place }: Props & { code: string; place: Place }) {
  const shown = dailyShownAt.current.value.includes(code);
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const look = () =>
      shown && !document.hidden && compare(code, place.token, result).then(setAnswer);
    look();
    addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
    return () => {
      removeEventListener("online", look);
      document.removeEventListener("visibilitychange", look);
    };
  }, [shown, keyOf(result)]);
  const choose = (on: boolean) =>
    dailyShownAt.change((codes) => [
      ...codes.filter((other) => other !== code),
      ...(on ? [code] : []),
    ]);
  const scores = answer?.type === "scores" ? Object.entries(answer.scores ?? {}) : [];
  return (
    <div class="friends">
      <Switch
        label={t("Compare daily scores at {title}", { title: isolate(place.title ?? "") })}
        on={shown}
        onChange={choose}
      />
      {shown && scores.length > 0 && (
        <ol class="rows">
          {scores
            .sort(([, a], [, b]) => b - a)
            .map(([name, score]) => (
              <li
                key={name}
                class={answer?.type === "scores" && name === answer.you ? "players" : undefined}
              >
                <bdi class="grow">{name}</bdi>
                <span class="score">{scoreInWords(game, score)}</span>
              </li>
            ))}
        </ol>
      )}
      <p class="hint" role="status">
        {shown && answer?.type === "refused" && explain(answer)}
        {shown && scores.length === 1 && t("Nobody else has shown a score yet.")}
      </p>
    </div>
  );
}
