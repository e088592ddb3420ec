import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../../ui/hooks";

/** Shrinks what is too tall for its room, since a television cannot scroll. */
export function Fit({ children }: { children: ComponentChildren }) {
  const [room, content] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [has, needs] = [useSize(room).height, useSize(content).height];
  return (
    <div class="fit" ref={room}>
      <div ref={content} style={{ scale: String(needs > has ? has / needs : 1) }}>
        {children}
      </div>
    </div>
  );
}
