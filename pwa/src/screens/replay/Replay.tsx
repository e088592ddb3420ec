import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Play, TableView } from "../../games/game";
import type { Recorded, Slip } from "../../generated/study";
import { t } from "../../platform/language";
import type { Result } from "../../storage/results";
import { Button } from "../../ui/controls";
import { goBack, useSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { once } from "../../ui/taps";
import { hushTips } from "../../ui/tips";
import { toast } from "../../ui/toasts";
import { Ending } from "./Ending";
import { Hands } from "./Hands";
import { Comparison, ReviewSheet } from "./Review";
import { useStudy } from "./useStudy";
import "../table/table.css";
import "./replay.css";

interface Props {
  record: ArrayBuffer;
  recorded: Recorded;
  game: Game;
  play: Play;
  /** Its entry in the history, unless it came from a file. */
  result: Result | undefined;
}

interface Place {
  step: number;
  /** The bot's move, shown in place of the last that was made. */
  instead?: Slip["better"] | undefined;
}

export function Replay({ record, recorded, game, play, result }: Props) {
  const last = recorded.movers.length;
  const reviewed = Boolean(recorded.deck && recorded.outcome);
  const [place, goTo] = useState<Place>({ step: reviewed ? last : 0 });
  // A file could be anyone's game, and a phone that was passed round is everyone's.
  const own = (result?.guests ? undefined : result?.seat) ?? null;
  const [seat, setSeat] = useState(result?.seat ?? 0);
  const sheet = useSheet("review");
  const review = useStudy(record, reviewed ? { about: "review", seat } : undefined);
  const findings = review?.asked.seat === seat ? review.answer : undefined;
  const listeners = useRef(new Set<Parameters<TableView["onEvents"]>[0]>()).current;
  // A step either way is animated as in the game. A leap lays the board out afresh.
  const drawn = useRef({ step: -1, layout: 0 }).current;
  const shown = useStudy(record, { about: "position", ...place }, ({ recent, view }, { step }) => {
    const events = (step > drawn.step && recent.at(-1)) || [];
    if (Math.abs(step - drawn.step) > 1) drawn.layout++;
    else for (const hear of listeners) hear(events, view);
    drawn.step = step;
  });
  useLayoutEffect(hushTips, []);
  // With no moves on offer, a board that must scroll has nothing else for a keyboard to reach.
  useLayoutEffect(() => document.querySelector(".playfield")?.setAttribute("tabindex", "0"));
  useEffect(() => {
    if (reviewed) sheet.show();
    if (recorded.cut_short)
      toast(
        t("Move {number} of this record breaks the rules, so the replay ends before it.", {
          number: last + 1,
        }),
      );
  }, []);
  if (!shown) return null;

  const { view, hands, awaited, recent, outcome } = shown.answer;
  const supposed = Boolean(shown.asked.instead);
  const table: TableView = {
    view,
    moves: [],
    seat: play.Held ? null : own,
    seats: recorded.names.map((name) => ({ name })),
    awaited,
    recent,
    mode: recorded.mode,
    options: recorded.options,
    onePhone: false,
    outcome: supposed ? undefined : outcome,
    replay: { seat, supposed },
    best: undefined,
    live: true,
    move: async () => false,
    now: Date.now,
    hold() {},
    onEvents(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const slips = findings?.slips ?? [];
  const slip = slips.find(({ step }) => step === place.step);
  const stepTo = (step: number) => goTo({ step: Math.max(0, Math.min(last, step)) });
  return (
    <main class="table replay" data-step={shown.asked.step}>
      <h1 class="unseen">{t("A replay of {game}", { game: game.name })}</h1>
      <div class="stage">
        <div class="screen" key={drawn.layout}>
          <play.Screen table={table} />
        </div>
        <div class="menu">
          <IconButton icon="close" label={t("Leave the replay")} onClick={once(goBack)} />
        </div>
      </div>
      <section class="replay-panel" aria-label={t("Replay")}>
        <div role="status">
          {shown.asked.step === last && !supposed && (
            <Ending play={play} table={{ ...table, seat: own }} />
          )}
        </div>
        {play.Held && <Hands table={table} hands={hands} Held={play.Held} />}
        {slip && (
          <Comparison
            slip={slip}
            better={Boolean(place.instead)}
            onChange={(better) =>
              goTo({ step: slip.step, instead: better ? slip.better : undefined })
            }
          />
        )}
        <div class="replay-steps">
          <IconButton icon="back" label={t("Move before")} onClick={() => stepTo(place.step - 1)} />
          <div class="replay-track">
            <small>{t("Move {step} of {last}", { step: place.step, last })}</small>
            <input
              type="range"
              aria-label={t("Move", {}, "Labels the slider of a replay")}
              max={last}
              value={place.step}
              onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
            />
            {slips.map(({ step }) => (
              <i key={step} style={{ "--at": step / last }} />
            ))}
          </div>
          <IconButton icon="next" label={t("Next move")} onClick={() => stepTo(place.step + 1)} />
          {reviewed && <Button onClick={sheet.show}>{t("Review")}</Button>}
        </div>
      </section>
      {sheet.open && reviewed && (
        <ReviewSheet
          {...{ game, recorded, seat, setSeat, findings }}
          deck={result?.deck ?? recorded.deck ?? ""}
          show={({ step }) => {
            drawn.layout++; // The board may have been turned to another seat's.
            goTo({ step });
            sheet.close();
          }}
          onClose={sheet.close}
        />
      )}
    </main>
  );
}
