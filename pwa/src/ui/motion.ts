export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Has `element`, already in its new place, travel there from `origin`. */
export function flyFrom(element: Element | null, origin: Element | DOMRect | null, ms = 260): void {
  if (!element || !origin || reducedMotion()) return;
  const from = origin instanceof Element ? origin.getBoundingClientRect() : origin;
  const to = element.getBoundingClientRect();
  if (!to.width) return;
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  element.animate(
    { translate: [`${x}px ${y}px`, "0 0"], scale: [from.width / to.width, 1] },
    { duration: ms, easing: "cubic-bezier(.2,.8,.2,1)" },
  );
}
