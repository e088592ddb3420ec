/** Speech, in a voice that is on the device, so that nothing is sent anywhere. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { language, locale } from "./language";

/** An utterance's end may never be told, so one that is this old is taken to have stuck. */
const STUCK_MS = 2500;

const speech = window.speechSynthesis as SpeechSynthesis | undefined;
const voices = signal(speech?.getVoices() ?? []);
speech?.addEventListener?.("voiceschanged", () => {
  voices.value = speech.getVoices();
});

export const voice = computed(() => {
  const tag = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
  const own = voices.value.filter(
    (one) => one.localService && tag(one).split("-")[0] === language.value,
  );
  return own.find((one) => one.default) ?? own.find((one) => tag(one) === locale.value) ?? own[0];
});

/** Browsers ignore speech until a tap has spoken once. */
export const unlocked = signal(false);
let spokenAt = 0;

export function say(text: string): void {
  const own = voice.peek();
  if (!own) return;
  if (performance.now() - spokenAt > STUCK_MS) speech?.cancel();
  spokenAt = performance.now();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: own, lang: own.lang }));
}

/** Call it from a tap. */
export function unlock(): void {
  if (!unlocked.peek()) speech?.speak(new SpeechSynthesisUtterance(""));
  unlocked.value = true;
}

export function useUnlock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    addEventListener("click", unlock);
    return () => removeEventListener("click", unlock);
  }, [wanted]);
}

/** An iPhone's silent switch would mute the table's one voice. Overriding it stops any music. */
export function useSpeakerOn(wanted: boolean): void {
  useEffect(() => {
    const session = (navigator as { audioSession?: { type: string } }).audioSession;
    if (!wanted || !session) return;
    session.type = "playback";
    return () => {
      session.type = "auto";
    };
  }, [wanted]);
}
