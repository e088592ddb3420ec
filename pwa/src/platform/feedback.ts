/** Sound and vibration. Every sound is a few bell-like notes, made on the spot. */

import { soundOn, vibrationOn } from "../storage/items";
import { afterPaint } from "./paint";

export const canVibrate = "vibrate" in navigator;

export interface Cue {
  /** In semitones above middle C. */
  notes: number[];
  /** Seconds between notes, and for each to die away. */
  step?: number;
  ring?: number;
  wave?: OscillatorType;
  buzz?: number[];
}

export const CUES = {
  tap: { notes: [7], ring: 0.15, buzz: [10] },
  turn: { notes: [7, 14], step: 0.11, buzz: [30, 60, 30] },
  ask: { notes: [9, 14], step: 0.14, buzz: [20, 70, 20] },
  good: { notes: [0, 7, 12, 16], step: 0.1, ring: 1.2, buzz: [25, 50, 25] },
  bad: { notes: [-5, -11], step: 0.13, ring: 0.9, wave: "triangle", buzz: [220] },
  swish: { notes: [31, 26, 21, 19, 14], step: 0.04, ring: 0.3, buzz: [15, 25, 15, 25, 50] },
  win: { notes: [0, 4, 7, 12, 16, 19, 24], step: 0.13, ring: 2, buzz: [40, 60, 40, 60, 200] },
  loss: { notes: [3, 0, -4, -12], step: 0.3, ring: 1.8, wave: "triangle", buzz: [300, 100, 400] },
} satisfies Record<string, Cue>;

let audio: AudioContext | undefined;

// Browsers allow sound only after a tap, and take that back when the phone is locked.
for (const tap of ["click", "touchend"])
  addEventListener(tap, () => {
    if (!soundOn.current.value || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });

/** It follows the next frame, which making a sound would hold up. */
export const cue = (sound: Cue, afterMs = 0): void =>
  void afterPaint().then(() => setTimeout(play, afterMs, sound));

function play({ notes, step = 0, ring = 0.7, wave = "sine", buzz }: Cue): void {
  if (buzz && canVibrate && vibrationOn.current.peek() && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(buzz);
  if (audio?.state !== "running" || !soundOn.current.peek()) return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * step;
    for (const [overtone, volume] of [
      [1, 0.16],
      [3, 0.025],
    ] as const) {
      const tone = new OscillatorNode(audio, {
        type: wave,
        frequency: 261.63 * overtone * 2 ** (note / 12),
      });
      const level = new GainNode(audio, { gain: 0 });
      level.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume, start + 0.008)
        .exponentialRampToValueAtTime(0.0001, start + ring / overtone);
      tone.connect(level).connect(audio.destination);
      tone.start(start);
      tone.stop(start + ring);
    }
  }
}
