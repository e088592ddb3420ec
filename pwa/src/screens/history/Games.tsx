import { useLayoutEffect, useRef } from "preact/hooks";
import { findGame, modeName, scoreInWords } from "../../games/catalogue";
import { t } from "../../platform/language";
import { isLate } from "../../storage/days";
import { type Feat, keyOf, type Result } from "../../storage/results";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { dateOf, isolate, listed } from "../../ui/words";
import { isDay } from "../deck/daily";
import { useKept } from "./useKept";

const AT_A_TIME = 30;

interface Row {
  result: Result;
  score: number | undefined;
  about: (string | false | undefined)[];
  verdict?: string | undefined;
}

export function bestRow({ result, score, guest }: Feat): Row {
  const players = t("{count, plural, one {# player} other {# players}}", {
    count: result.names.length,
  });
  const maker = guest ?? (result.guests && result.names[0]);
  return { result, score, about: [maker && isolate(maker), players] };
}

export function recentRow(result: Result): Row {
  const { when, names, score, guests, hinted, deck, level } = result;
  return {
    result,
    score: guests ? undefined : score,
    about: [
      dateOf(when),
      isDay(deck) ? t("daily deck") : listed(names.map(isolate)),
      hinted && t("with hints"),
      isLate(result) && t("played late"),
      level !== undefined && t("practice from level {level}", { level }),
    ],
    verdict: names.length > 1 ? verdictOf(result) : undefined,
  };
}

function verdictOf({ game, winners, won }: Result): string {
  if (!winners?.length || findGame(game)?.cooperative) return won ? t("Won") : t("Lost");
  return t("{count, plural, one {{names} won} other {{names} won}}", {
    names: listed(winners.map(isolate)),
    count: winners.length,
  });
}

/** A list of games, each of which opens its replay. Coming back from that finds the list as it was. */
export function Games({ name, title, rows }: { name: string; title: string; rows: Row[] }) {
  const [shown, show] = useKept(name, AT_A_TIME);
  const [left, leave] = useKept<{ row: string; scroll: number } | null>("left", null);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!left || !opener.current) return;
    scrollTo(0, left.scroll);
    opener.current.focus({ preventScroll: true });
  }, []);
  if (!rows.length) return null;
  return (
    <section class="games-played">
      <h2 class="label">{title}</h2>
      <ul class="rows">
        {rows.slice(0, shown).map(({ result, score, about, verdict }) => {
          const game = findGame(result.game);
          const row = `${name} ${keyOf(result)} ${about}`;
          const replay = () => {
            leave({ row, scroll: scrollY });
            go(`/replay/${keyOf(result)}`);
          };
          return (
            game && (
              <li key={row}>
                <button type="button" ref={row === left?.row ? opener : undefined} onClick={replay}>
                  <span class="grow">
                    <span translate={false}>{game.name}</span>
                    {result.mode !== game.modes[0] && `, ${modeName(game, result.mode)}`}
                    <small>{about.filter(Boolean).join(" · ")}</small>
                  </span>
                  <span class="score">
                    {score !== undefined && scoreInWords(game, score)}
                    {verdict && <small>{verdict}</small>}
                  </span>
                  <Icon name="next" />
                </button>
              </li>
            )
          );
        })}
      </ul>
      {rows.length > shown && (
        <Button kind="quiet" onClick={() => show(shown * 2)}>
          {t("Show more")}
        </Button>
      )}
    </section>
  );
}
