/** Turns what has just happened into a short run of moments for the table to take in. */

import { useEffect, useState } from "preact/hooks";
import type { Event, Mistake, View } from "../../generated/the-mind";
import { CUES, type Cue, cue } from "../../platform/feedback";
import { t } from "../../platform/language";
import { say } from "../../platform/voice";
import { announce } from "../../ui/toasts";
import { capital } from "../../ui/words";
import { useEvents } from "../events";
import { retell } from "./retell";
import { cardCue, runCue } from "./sounds";
import { type Held, type MindTable, owned, tellMistake } from "./table";

export interface Beat {
  kind: "note" | "mistake" | "shuriken" | "turning" | "won" | "lost";
  ms: number;
  title?(): string;
  text?(): string;
  cue?: Cue;
  /** For the table's voice. Only cards that are face up belong here. */
  spoken?(): string;
  /** Cards to hold up beside the pile. */
  cards?: Held[];
  /** Drawn in place of the true view, which has already moved on to the next level. */
  view?: View;
}

const MOMENT_MS = 3000;
const GROAN_MS = 4000;
const LAST_CARD_MS = 800;

const numbers = (cards: Held[]): string => cards.map(([, card]) => card).join(", ");

function mistakeBeat(table: MindTable, mistake: Mistake): Beat {
  return {
    kind: "mistake",
    ms: GROAN_MS,
    title: () => t("A life lost"),
    spoken: () => `${t("A life lost.")} ${numbers(mistake.skipped)}`,
    text: () => tellMistake(table, mistake),
    cue: CUES.bad,
    cards: mistake.skipped,
  };
}

/** The end of an extreme level, before anyone knows how it went. */
function unturned(table: MindTable, ended: View): View {
  return {
    ...ended,
    lives: table.view.lives,
    mistakes: [],
    pile: ended.pile.map(([seat]) => [seat, null]),
  };
}

function runUpTo([, card]: Held, runs: Held[][]): Held[] | undefined {
  const run = runs.find((each) => each.some(([, other]) => other === card));
  const part = run?.filter(([, other]) => other <= card) ?? [];
  return new Set(part.map(([seat]) => seat)).size > 1 ? part : undefined;
}

/** The face-down pile, card by card, stopping at each that cost a life. */
function turnOver(table: MindTable, pile: Held[], mistakes: Mistake[], ended: View): Beat[] {
  const ms = Math.min(900, Math.max(650, 12_000 / pile.length));
  let lives = table.view.lives;

  const beats: Beat[] = [
    {
      kind: "note",
      ms: 1100,
      title: () => t("Turning the pile over"),
      view: unturned(table, ended),
    },
  ];
  for (const [index, held] of pile.entries()) {
    const run = runUpTo(held, ended.recaps?.at(-1)?.runs ?? []);
    const view = { ...ended, lives, pile: pile.slice(0, index + 1), ...(run && { run }) };
    beats.push({
      kind: "turning",
      ms,
      spoken: () => numbers([held]),
      text: () => capital(owned(table, [held])),
      cue: run ? runCue(run) : cardCue(held[1]),
      view,
    });
    const mistake = mistakes.find(({ card }) => card === held[1]);
    if (mistake && lives > 0)
      beats.push({ ...mistakeBeat(table, mistake), ms: 2200, view: { ...view, lives: --lives } });
  }
  return beats;
}

function beatsOf(table: MindTable, events: Event[], next: View): Beat[] {
  const mistakes = events.filter((event) => event.type === "mistake");
  const excused = events.filter((event) => event.type === "excused");
  const turned = events.some((event) => event.type === "turned");
  const { level, next_reward, lives, shurikens } = table.view;
  const ended: View = {
    ...next,
    level,
    next_reward,
    phase: "playing",
    lives: Math.max(0, lives - mistakes.length),
    shurikens: shurikens - Number(events.some((event) => event.type === "thrown")),
  };
  const beats = events.flatMap((event): Beat[] => {
    switch (event.type) {
      case "mistake":
        return turned ? [] : [mistakeBeat(table, event)];
      case "excused": {
        if (event !== excused[0]) return [];
        const cards = excused.map(({ seat, card }): Held => [seat, card]);
        return [
          {
            kind: "note",
            ms: MOMENT_MS,
            title: () => t("No life lost"),
            text: () =>
              capital(
                t(
                  `{count, plural, one {{cards} got caught by bad timing on the network, not by anyone’s play.}
 other {{cards} got caught by bad timing on the network, not by anyone’s play.}}`,
                  { cards: owned(table, cards), count: cards.length },
                ),
              ),
            cue: CUES.ask,
            cards,
          },
        ];
      }
      case "thrown":
        return [
          {
            kind: "shuriken",
            ms: MOMENT_MS,
            title: () => t("Shuriken"),
            text: () => t("It took {cards}.", { cards: owned(table, event.cards) }, "The shuriken"),
            cue: CUES.swish,
            spoken: () => `${t("Shuriken")}. ${numbers(event.cards)}`,
            ...(turned && { view: unturned(table, ended) }),
            cards: event.cards,
          },
        ];
      case "declined":
        return [
          {
            kind: "note",
            ms: 2000,
            text: () => retell(table, [event]),
            cue: CUES.tap,
          },
        ];
      case "turned":
        return turnOver(table, event.pile, mistakes, ended);
      case "cleared":
        return [{ kind: "note", ms: LAST_CARD_MS * (next.run ? 2 : 1) }];
      case "ended":
        return [
          event.won
            ? {
                kind: "won",
                ms: 4200,
                title: () => t("Of one mind"),
                ...(!next.practice && { text: () => t("Every level cleared.") }),
                cue: CUES.win,
                view: next,
              }
            : {
                kind: "lost",
                ms: 1500,
                title: () => t("Out of lives"),
                cue: CUES.loss,
                view: next,
              },
        ];
      default:
        return [];
    }
  });
  return next.phase === "playing" ? beats : beats.map((beat) => ({ view: ended, ...beat }));
}

/** The moment that the table is in, if any. */
export function useBeat(table: MindTable): Beat | undefined {
  const [beats, setBeats] = useState<Beat[]>([]);
  useEvents(table, (events, next) => {
    for (const event of events) {
      if (event.type === "dealt")
        announce(
          next.hand.length
            ? t("Level {level}. Your cards: {cards}.", {
                level: event.level,
                cards: next.hand.join(", "),
              })
            : t("Level {level}", { level: event.level }),
        );
      if (event.type === "proposed") cue(CUES.ask);
      if (event.type === "played") announce(retell(table, [event]));
    }
    const fresh = beatsOf(table, events, next);
    // A tap that crossed a mistake must not wipe that mistake off the screen.
    const crossed =
      beats[0]?.kind === "mistake" &&
      next.phase === "playing" &&
      fresh.every(({ kind }) => kind === "note");
    const anew = table.replay || !events.length || events.some(({ type }) => type === "dealt");
    if (anew || (fresh.length && !crossed)) setBeats(fresh);
    if (events.some(({ type }) => type === "ended"))
      table.hold(fresh.reduce((sum, beat) => sum + beat.ms, 0));
  });
  const [beat] = beats;
  useEffect(() => {
    if (!beat) return;
    if (beat.cue) cue(beat.cue);
    if (beat.spoken && table.speaks) say(beat.spoken());
    const timer = setTimeout(() => {
      if (beats.length === 1 && beat.view && beat.kind === "note") cue(CUES.good);
      setBeats((now) => (now === beats ? beats.slice(1) : now));
    }, beat.ms);
    return () => clearTimeout(timer);
  }, [beats]);
  return beat;
}
