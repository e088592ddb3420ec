import { useId } from "preact/hooks";
import { Shower, still } from "../../ui/board";
import "./scenery.css";

const RAYS = 14;

/** The mountain at dusk. At a win the sun comes up behind it. */
export const Mountain = still(({ risen }: { risen?: boolean }) => (
  <div class={`fuji-sky ${risen ? "risen" : ""}`} aria-hidden="true">
    <svg class="fuji-sun" viewBox="-50 -50 100 100" aria-hidden="true">
      {risen &&
        Array.from({ length: RAYS }, (_, ray) => (
          <path key={ray} d="M0 0-16-170h32z" transform={`rotate(${(ray * 360) / RAYS})`} />
        ))}
      <circle r="50" />
    </svg>
    <svg class="fuji-mountain" viewBox="0 0 400 110" aria-hidden="true">
      <path
        fill="#4a3a6b"
        d="M-900 110V90q150-30 300 0 140-44 300-6 110-30 210 2 70-34 150-4l280 6q70-40 150-8 100-26 210 8 150-46 300-4 150-26 300 6v20z"
      />
      <path fill="#27407a" d="M10 110Q132 80 180 6l12 3 9-4 9 4 10-3q48 74 170 104z" />
      <path fill="#1b2e5e" d="M210 9l10-3q48 74 170 104H250q-30-44-40-101z" />
      <path
        fill="#fdf3df"
        d="m180 6 12 3 9-4 9 4 10-3q14 22 36 41l-21-9 3 19-17-17-6 24-13-24-14 20-5-21-19 16 3-18-23 10q22-19 36-41z"
      />
      <path
        class="mist"
        d="M40 52h66M16 63h62M282 74h84M318 85h76M-200 44h110M-160 56h120M480 40h120M540 52h110"
      />
    </svg>
  </div>
));

/** Rows of arched waves, as on a print. */
export const Water = still(() => {
  const id = useId();
  const crests: [number, number][] = [
    [0, 14],
    [56, 14],
    [28, 28],
    [0, 42],
    [56, 42],
    [28, 56],
  ];
  return (
    <svg class="fuji-water" aria-hidden="true">
      <pattern id={id} width="56" height="28" patternUnits="userSpaceOnUse">
        {crests.flatMap(([x, y]) =>
          [28, 20, 12].map((r) => <circle key={`${x} ${y} ${r}`} cx={x} cy={y} r={r} />),
        )}
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
});

export const Wave = still(() => (
  <svg class="fuji-wave" viewBox="0 0 120 80" aria-hidden="true">
    <path
      fill="#3f8fc4"
      d="M0 74C26 66 26 8 68 6c18-1 30 10 32 24-16-10-34 0-32 18 2 16 26 24 52 26-30 8-90 8-120 0z"
    />
    <path class="streak" d="M22 70c16-12 16-44 42-50M40 72c10-10 6-30 20-40" />
    <path
      fill="#fdf3df"
      d="M38 24C46 10 56 3 70 3c20 0 34 14 33 33l-7-8-1 10-7-11-4 8-4-11-7 6-1-11-9 4 1-9-12 7 1-6z"
    />
    <path class="spray" d="M109 30h0M108 44h0M98 47h0" />
  </svg>
));

export const Petals = () => <Shower drop={() => <i class="fuji-petal" />} />;
