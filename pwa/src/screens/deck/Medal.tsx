import type { Medal } from "./medals";
import "./medal.css";

/** Each has its own outline, so that colour is never all that tells them apart. */
const SIGNS: Record<Medal, string> = {
  bronze: "M12 5a7 7 0 1 0 .01 0",
  silver: "m12 2 9 10-9 10-9-10z",
  gold: "m12 1 3.1 7 7.6.8-5.7 5.1 1.6 7.5-6.6-3.8-6.6 3.8L7 13.9 1.3 8.8 8.9 8z",
};

export function Sign({ medal }: { medal: Medal }) {
  return (
    <svg class={`medal-sign ${medal}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[medal]} />
    </svg>
  );
}

/** On its ribbon. With none, the place where one would hang. */
export function MedalArt({ medal }: { medal: Medal | undefined }) {
  return (
    <svg class={`medal ${medal ?? "none"}`} viewBox="0 0 48 60" aria-hidden="true">
      <path class="ribbon" d="M42 1H29L17 23h13z" />
      <path class="ribbon front" d="M6 1h13l12 22H18z" />
      <circle class="disc" cx="24" cy="38" r="21" />
      {medal && <circle class="rim" cx="24" cy="38" r="17" />}
      {medal && <path class="stamp" transform="translate(12 26)" d={SIGNS[medal]} />}
    </svg>
  );
}
