import type { ComponentChildren } from "preact";

/** One sentence about the table, and what can be done about it. */
export function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <p role="status">{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}
