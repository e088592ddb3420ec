import type { VNode } from "preact";

/** With more gaps than this, the numbers must shrink to stay in view. */
const ROOMY = 6;

/** A hand: its children, each with a key, spread in an arc that fits the width. */
export function Fan({ label, children }: { label: string; children: VNode[] }) {
  const count = children.length;
  const gaps = Math.max(count - 1, 1);
  const step = `min(var(--w) * 0.72, (100cqw - var(--w) * 1.5) / ${gaps})`;
  const lean = Math.min(5, 22 / gaps);
  // Not by variables, which would restyle every card whenever one was played.
  const lying = (place: number) =>
    // not a message
    `translate(calc(${place} * ${step}), calc(${place ** 2 * lean * 0.009} * ${step})) rotate(${place * lean}deg)`;
  return (
    <ul class="fan" aria-label={label} style={{ "--crowd": Math.max(gaps, ROOMY) }}>
      {children.map((child, index) => (
        <li key={child.key} style={{ transform: lying(index - (count - 1) / 2) }}>
          {child}
        </li>
      ))}
    </ul>
  );
}
