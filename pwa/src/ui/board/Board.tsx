/**
 * The one way in which a game draws its table. docs/code/boards.md is the guide.
 *
 * A board is three layers, which the browser paints apart: a change to one leaves the others as
 * they are. Motion comes from the difference between two drawings, and never from an event, so it
 * is the same after a lost update, a refused move or a step of a replay.
 */

import { type ComponentChildren, createContext, type HTMLAttributes } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../motion";
import "./board.css";

const FLIGHT_MS = 380;
/** False while a board is first drawn, when its pieces are simply there. */
const Drawn = createContext({ current: false });

type Attributes = Omit<HTMLAttributes<HTMLDivElement>, "class" | "style" | "ref"> & {
  class?: string;
  style?: Record<string, string | number>;
};

interface BoardProps extends Attributes {
  /** What no tap changes. */
  backdrop?: ComponentChildren;
  /** The player's choices, and what they would do. */
  overlay?: ComponentChildren;
}

/** Its children are the pieces. */
export function Board({ backdrop, overlay, children, class: name = "", ...rest }: BoardProps) {
  const drawn = useRef(false);
  useLayoutEffect(() => {
    drawn.current = true;
  }, []);
  return (
    <div class={`board ${name}`} {...rest}>
      <Drawn.Provider value={drawn}>
        <div class="backdrop">{backdrop}</div>
        <div class="pieces">{children}</div>
        <div class="overlay">{overlay}</div>
      </Drawn.Provider>
    </div>
  );
}

interface PieceProps extends Attributes {
  /** In the board's own units, the CSS variables `--across` and `--down`. */
  at?: readonly [x: number, y: number];
  /** The selector of what it flies from, if it is new to the board. */
  from?: string | undefined;
}

/** Give it a key that lasts as long as it does. It slides when `at` changes. */
export function Piece({ at, from, class: name = "", style, ...rest }: PieceProps) {
  const element = useRef<HTMLDivElement>(null);
  const drawn = useContext(Drawn);
  useLayoutEffect(() => {
    const origin = drawn.current && from && !reducedMotion() && document.querySelector(from);
    if (origin && element.current) fly(element.current, origin.getBoundingClientRect());
  }, []);
  const place = at && {
    translate: `calc(${at[0]} * var(--across)) calc(${at[1]} * var(--down))`,
  };
  return <div ref={element} class={`piece ${name}`} style={{ ...place, ...style }} {...rest} />;
}

/** Has a piece, already in its place, travel there. */
function fly(piece: HTMLElement, from: DOMRect): void {
  const to = piece.getBoundingClientRect();
  if (!to.width) return;
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  piece.animate(
    { transform: `translate(${x}px, ${y}px) scale(${from.width / to.width})`, offset: 0 },
    { duration: FLIGHT_MS, easing: "cubic-bezier(.2,.8,.2,1)" },
  );
}

/** The names whose values are true, as a class. */
export const classes = (all: Record<string, unknown>): string =>
  Object.keys(all)
    .filter((name) => all[name])
    .join(" ");
