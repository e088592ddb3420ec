/** The app's own figures: one stroke each, 100 high, so that a number looks alike on every phone. */
const FIGURES = [
  "M28 6C12 6 5 26 5 50s7 44 23 44 23-20 23-44S44 6 28 6Z",
  "M5 22 26 6v88",
  "M7 27C7 14 16 6 28 6s21 8 21 21c0 22-28 38-42 67h44",
  "M9 6h38L25 41c15-1 26 10 26 26S40 94 27 94c-9 0-17-4-21-12",
  "M31 6 4 71h49M41 44v50",
  "M46 6H15l-4 39c22-12 40 1 40 22 0 16-11 27-24 27-9 0-17-4-21-12",
  "M36 6 8 58M5 70a23 24 0 1 0 46 0 23 24 0 1 0-46 0",
  "M5 6h46L19 94",
  "M9 26a19 20 0 1 0 38 0 19 20 0 1 0-38 0M5 70a23 24 0 1 0 46 0 23 24 0 1 0-46 0",
  "m20 94 28-52M5 30a23 24 0 1 0 46 0 23 24 0 1 0-46 0",
];
const GAP = 14;

/** A whole number, as tall as the font size and in the colour of the text. */
export function Numeral({ value }: { value: number }) {
  let width = 0;
  const paths = [...String(value)].map((figure) => {
    const x = width;
    width += (figure === "1" ? 36 : 56) + GAP;
    return <path key={x} d={FIGURES[Number(figure)]} transform={`translate(${x})`} />;
  });
  return (
    <svg
      class="numeral"
      viewBox={`-4 -2 ${width - GAP + 8} 104`}
      role="img"
      aria-label={String(value)}
    >
      {paths}
    </svg>
  );
}
