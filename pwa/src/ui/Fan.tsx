import type { VNode } from "preact";

/** A hand: its children, each with a key, spread in an arc that fits the width. */
export function Fan({ label, children }: { label: string; children: VNode[] }) {
  const count = children.length;
  return (
    <ul class="fan" aria-label={label} style={{ "--gaps": Math.max(count - 1, 1) }}>
      {children.map((child, index) => (
        <li key={child.key} style={{ "--place": index - (count - 1) / 2 }}>
          {child}
        </li>
      ))}
    </ul>
  );
}
