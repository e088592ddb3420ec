import { encode } from "uqr";

export function drawQr(text: string): { viewBox: string; path: string } {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { viewBox: `0 0 ${size} ${size}`, path: squares.join("") };
}
