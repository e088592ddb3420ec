import { useEffect } from "preact/hooks";

const WAYS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse it is to lie to one side than to lie ahead. */
const ASIDE = 3;

function controls(): HTMLElement[] {
  const root = document.querySelector("dialog[open]") ?? document;
  const all = root.querySelectorAll<HTMLElement>("button:enabled, input, select");
  return [...all].filter((each) => each.offsetParent && !each.closest("[inert], .screen"));
}

function nearest(from: HTMLElement, [x, y]: [number, number]): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const costed = controls().map((control) => {
    const there = control.getBoundingClientRect();
    const across = Math.max(there.left - here.right, here.left - there.right, 0);
    const down = Math.max(there.top - here.bottom, here.top - there.bottom, 0);
    const ahead =
      x * (there.x + there.width / 2 - (x > 0 ? here.right : here.left)) +
      y * (there.y + there.height / 2 - (y > 0 ? here.bottom : here.top));
    return { control, cost: ahead > 0 ? ahead + ASIDE * (x ? down : across) : Infinity };
  });
  const [best] = costed.sort((a, b) => a.cost - b.cost);
  return best && best.cost < Infinity ? best.control : undefined;
}

/** A remote's arrows move the focus to the nearest control that way. Its OK is Enter. */
export function useArrows(applies = () => true): void {
  useEffect(() => {
    const move = (event: KeyboardEvent) => {
      const way = WAYS[event.key];
      const from = controls().find((each) => each === document.activeElement);
      if (!way || !applies() || (way[0] && from instanceof HTMLInputElement)) return;
      event.preventDefault();
      (from ? nearest(from, way) : controls()[0])?.focus();
    };
    addEventListener("keydown", move);
    return () => removeEventListener("keydown", move);
  }, []);
}
