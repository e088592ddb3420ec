import type { ComponentChildren } from "preact";
import { Aside } from "../toasts";
import "./board.css";

interface Props {
  class?: string;
  /** What has happened, or what a choice would do. A toast takes its place, and so covers nothing. */
  told?: ComponentChildren;
  /** What to do now. A `<b>` is the prompt. */
  children?: ComponentChildren;
}

/** The words beside a board. */
export function Caption({ class: name = "", told, children }: Props) {
  return (
    <div class={`caption ${name}`}>
      <Aside>{told && <p class="told">{told}</p>}</Aside>
      {children}
    </div>
  );
}
