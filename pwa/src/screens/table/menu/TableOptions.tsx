/** How this table plays: the host's choices, and what the others are told of them. */

import { useState } from "preact/hooks";
import { modeName, modeOptions } from "../../../games/catalogue";
import type { Configure } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Confirm } from "../../../ui/Confirm";
import { Button, Choice, Switch } from "../../../ui/controls";
import { showSheet } from "../../../ui/history";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { momentOf } from "../../../ui/words";
import { Options } from "../../shared/Options";
import { type At, isPlaying, isSlow, order } from "../at";
import { slowing } from "../doubts";
import { offerOf } from "../offers";

type Seconds = NonNullable<Configure["turn_seconds"]>;

interface Term {
  label: string;
  hint?: string | undefined;
}

const aboutClock = (seconds: number): string =>
  t("After {seconds} seconds, a bot makes the move.", { seconds });

const aboutDays = (closes: number): string =>
  t(
    `Take your turn when you can, and close the app in between. With no move, the table
    closes on {when}.`,
    { when: momentOf(closes) },
  );

/** What has been chosen, as far as it bears on play. */
export function termsOf({ update, game }: At): Term[] {
  const { mode, options = {}, turn_seconds: seconds = 0, closes } = update;
  const all: (Term | false | undefined)[] = [
    game.modes.length > 1 && { label: modeName(game, mode), hint: game.aboutModes?.[mode] },
    ...Object.keys(options).map((name) => game.aboutOptions?.[name]),
    game.turns && seconds > 0 && { label: t("Turn clock"), hint: aboutClock(seconds) },
    closes !== undefined && { label: t("Over days"), hint: aboutDays(closes) },
  ];
  return all.filter((term) => !!term);
}

export function Terms({ at }: { at: At }) {
  return termsOf(at).map(({ label, hint }) => (
    <p key={label} class="hint">
      <b>{label}.</b> {hint}
    </p>
  ));
}

export const mayArrange = ({ update }: At): boolean =>
  !update.one_phone && Boolean(offerOf(update, { type: "lock" }));

export function TableOptions({ at, onClose }: { at: At; onClose(): void }) {
  const { update, game } = at;
  const [doubting, setDoubting] = useState(false);
  const choosing = !update.match && offerOf(update, { type: "choose", game: game.id });
  if (doubting) return <Confirm doubt={slowing(at, onClose)} onCancel={() => setDoubting(false)} />;
  return (
    <Sheet title={t("Options")} onClose={onClose}>
      {choosing ? <OfGame at={at} /> : <Terms at={at} />}
      {mayArrange(at) && <OfTable at={at} explained={!choosing} slow={() => setDoubting(true)} />}
    </Sheet>
  );
}

function OfGame({ at: { session, update, game } }: { at: At }) {
  const choose = { type: "choose", game: game.id, mode: update.mode } as const;
  return (
    <>
      {game.modes.length > 1 && (
        <Choice
          legend={t("Mode")}
          value={update.mode}
          options={modeOptions(game)}
          onChange={(mode) => order(session, { ...choose, mode })}
        />
      )}
      <Options
        game={game}
        chosen={update.options ?? {}}
        onePhone={Boolean(update.one_phone)}
        onChange={(options) => order(session, { ...choose, options })}
      />
    </>
  );
}

/** `explained` says that the terms stand above. `slow` asks before a running game goes over days. */
function OfTable({ at, explained, slow }: { at: At; explained: boolean; slow(): void }) {
  const { session, update, game } = at;
  const { offers = [], closes } = update;
  const clocks = offers.find((offer) => offer.turn_seconds)?.turn_seconds ?? [];
  const screens = offers.find((offer) => offer.display)?.display ?? [];
  const otherPace = { type: "configure", pace: isSlow(update) ? "live" : "days" } as const;
  return (
    <>
      {game.turns && clocks.length > 1 && (
        <Choice<Seconds>
          legend={t("Turn clock")}
          value={(update.turn_seconds ?? 0) as Seconds}
          onChange={(turn_seconds) => order(session, { type: "configure", turn_seconds })}
          options={clocks.map((seconds) => ({
            value: seconds,
            label: seconds ? t("{seconds} s", { seconds }) : t("Off"),
            hint: seconds && !explained ? aboutClock(seconds) : undefined,
          }))}
        />
      )}
      <div>
        {offerOf(update, otherPace) && (
          <Switch
            label={t("Play over days")}
            on={isSlow(update)}
            onChange={isPlaying(update) ? once(slow) : () => order(session, otherPace)}
          />
        )}
        {closes && !explained && <p class="hint">{aboutDays(closes)}</p>}
        <Switch
          label={t("Lock the table to newcomers")}
          on={Boolean(update.locked)}
          onChange={(locked) => order(session, { type: "lock", locked })}
        />
        {(screens.length > 0 || update.code_hidden) && (
          <Switch
            label={t("Hide the code on the big screen")}
            on={Boolean(update.code_hidden)}
            onChange={(code_hidden) => order(session, { type: "configure", code_hidden })}
          />
        )}
      </div>
      {(offerOf(update, { type: "configure", title: true }) ||
        offerOf(update, { type: "new_link" })) && (
        <Button onClick={() => showSheet("keep")}>
          {update.title ? t("Title, link and seasons") : t("Keep this table")}
        </Button>
      )}
      {screens.map((display) => (
        <Button key={display} onClick={once(() => order(session, { type: "remove", display }))}>
          {t("Disconnect big screen {number}", { number: display })}
        </Button>
      ))}
    </>
  );
}
