/** Walks through a lesson's frames. It knows which moves a step accepts, and no rule. */

import { signal } from "@preact/signals";
import type { Answer, MatchView, Script, ScriptStep } from "../../generated/lesson";

/** How long a move stays in view before another seat makes the next. */
export const PACE_MS = 1500;

export interface Moment {
  index: number;
  step: ScriptStep;
  frame: MatchView;
  recent: unknown[][];
  /** The other seats have yet to finish their moves. */
  watching: boolean;
  /** How many moves this step has turned back. */
  slips: number;
}

type Listener = (events: unknown[], next: unknown) => void;

export class Player {
  readonly moment;
  private readonly listeners = new Set<Listener>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heldUntil = 0;
  /** Shows the move that the timer waits to. */
  private pending: (() => void) | undefined;

  constructor(private readonly script: Script) {
    const [step] = script.steps;
    if (!step?.position) throw new Error("A lesson must begin with a position.");
    const frame = step.position;
    this.moment = signal<Moment>({ index: 0, step, frame, recent: [], watching: false, slips: 0 });
  }

  /** Goes on from a step that is only read, or makes the move that the step asks for. */
  next(): void {
    const { step, index, watching } = this.moment.peek();
    if (watching) return;
    const [answer] = step.answers;
    if (answer) this.accept(answer, index);
    else this.begin(index + 1, 0);
  }

  move(move: unknown): boolean {
    const { step, index, watching, slips } = this.moment.peek();
    if (watching) return false;
    // Whoever moves without waiting to be asked is judged by the step that would have asked.
    const following = this.script.steps[index + 1];
    const ahead = !step.answers.length && !following?.position && !following?.others.length;
    const answer = (ahead ? following : step)?.answers.find(
      (answer) => JSON.stringify(answer.move) === JSON.stringify(move),
    );
    if (answer) this.accept(answer, index + Number(ahead));
    else if (ahead && following?.answers.length)
      this.change({ index: index + 1, step: following, slips: 1 });
    else this.change({ slips: slips + 1 });
    return Boolean(answer);
  }

  /** Catches up with someone else's lesson, leaving out the waits on the way. */
  follow(index: number): void {
    while (this.moment.peek().index < Math.min(index, this.script.steps.length - 1)) {
      this.stop();
      if (this.moment.peek().watching) this.pending?.();
      else this.next();
    }
  }

  hold(ms: number): void {
    this.heldUntil = Math.max(this.heldUntil, performance.now() + ms);
  }

  onEvents(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private accept({ frame }: Answer, index: number): void {
    this.show(frame);
    this.begin(index + 1, PACE_MS);
  }

  private begin(index: number, wait: number): void {
    const step = this.script.steps[index];
    if (!step) return;
    this.change({
      index,
      step,
      slips: 0,
      ...(step.position && { frame: step.position, recent: [] }),
    });
    this.playOthers(step.others, wait);
  }

  private playOthers([frame, ...later]: MatchView[], wait: number): void {
    this.change({ watching: Boolean(frame) });
    if (!frame) return;
    const play = () => {
      this.show(frame);
      this.playOthers(later, PACE_MS);
    };
    this.pending = play;
    if (wait) this.timer = setTimeout(play, Math.max(wait, this.heldUntil - performance.now()));
    else play();
  }

  private show(frame: MatchView): void {
    const events = frame.events as unknown[] | undefined;
    if (events) for (const listener of this.listeners) listener(events, frame.view);
    const all = [...this.moment.peek().recent, ...(events ? [events] : [])];
    this.change({ frame, recent: all.slice(Math.max(0, all.length - this.script.recalled_moves)) });
  }

  private change(changes: Partial<Moment>): void {
    this.moment.value = { ...this.moment.peek(), ...changes };
  }
}
