/**
 * Tells a thumb that means to play from one that rests or slips, and from a pocket.
 * These numbers have not been tried on real glass.
 */

export type Contact = Pick<
  PointerEvent,
  "pointerId" | "pointerType" | "clientX" | "clientY" | "timeStamp" | "isPrimary" | "width"
>;

const PUSH_PX = 56;
const PUSH_MS = 500;
const TAP_MS = 400;
const SLOP_PX = 14;
/** After a push, the thumb must come this far back before it can push again. */
const RETURN_PX = 24;
/** A thumb that has been resting often comes down again for a moment, in much the same place. */
const SETTLING_MS = 700;
const SETTLING_PX = 40;
const TOGETHER_MS = 250;
const WIDEST_PX = 150;
const FRAME_MS = 16;

interface Point {
  x: number;
  y: number;
  at: number;
}

interface Touch {
  first: Point;
  /** Where it has been lately, oldest first. */
  trail: Point[];
  /** Where and when it last moved by more than a tremor. */
  stirred: Point;
  /** After a push, the highest that it has got. */
  peak?: number | undefined;
  /** When it came down, or last pushed. */
  acted: number;
  stray: boolean;
}

const pointOf = ({ clientX, clientY, timeStamp }: Contact): Point => ({
  x: clientX,
  y: clientY,
  at: timeStamp,
});
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
/** Either way round, since a browser can give one event a wrong time. */
const within = (ms: number, one: number, other: number): boolean => Math.abs(one - other) < ms;

export class Thumb {
  private readonly touches = new Map<number, Touch>();
  private rest: Point = { x: 0, y: 0, at: -Infinity };

  down(contact: Contact): void {
    const first = pointOf(contact);
    if (contact.isPrimary) this.touches.clear();
    const all = [...this.touches.values()];
    const crowd = all.length > 1 || all.some((it) => within(TOGETHER_MS, it.first.at, first.at));
    if (crowd) for (const other of all) other.stray = true;
    const stray = crowd || contact.width > WIDEST_PX;
    this.touches.set(contact.pointerId, {
      first,
      trail: [first],
      stirred: first,
      acted: first.at,
      stray,
    });
  }

  /** Whether this completes a push. */
  move(contact: Contact): boolean {
    const [touch, now] = [this.touches.get(contact.pointerId), pointOf(contact)];
    if (!touch) return false;
    if (apart(now, touch.stirred) > SLOP_PX) touch.stirred = now;
    touch.stray ||= contact.width > WIDEST_PX;
    if (touch.peak !== undefined) {
      touch.peak = now.y - touch.peak < RETURN_PX ? Math.min(touch.peak, now.y) : undefined;
      touch.trail = [now];
      return false;
    }
    // A thumb at rest sends no events, so it was where it last was until a moment ago.
    const rested = { ...(touch.trail.at(-1) ?? now), at: now.at - FRAME_MS };
    touch.trail = [...touch.trail.filter(({ at }) => within(PUSH_MS, at, now.at)), rested, now];
    const rose = ({ x, y }: Point) => y - now.y >= Math.max(PUSH_PX, Math.abs(x - now.x));
    if (!touch.trail.some(rose) || !this.deliberate(touch, now)) return false;
    [touch.peak, touch.acted] = [now.y, now.at];
    return true;
  }

  /** Whether it was a tap. */
  up(contact: Contact): boolean {
    const [touch, now] = [this.touches.get(contact.pointerId), pointOf(contact)];
    if (!touch) return false;
    const brief = contact.pointerType === "mouse" || within(TAP_MS, touch.acted, now.at);
    const still = touch.stirred === touch.first && apart(now, touch.first) <= SLOP_PX;
    const settling =
      within(SETTLING_MS, this.rest.at, touch.first.at) && apart(this.rest, now) < SETTLING_PX;
    const tapped = brief && still && !settling && this.deliberate(touch, now);
    if (!brief) this.rest = now;
    this.cancel(contact);
    return tapped;
  }

  get sliding(): boolean {
    return [...this.touches.values()].some(({ first, stirred }) => stirred !== first);
  }

  cancel({ pointerId }: Contact): void {
    this.touches.delete(pointerId);
  }

  /** The other hand may be holding the phone, but not moving on it. */
  private deliberate(touch: Touch, now: Point): boolean {
    const others = [...this.touches.values()].filter((other) => other !== touch);
    return !touch.stray && !others.some(({ stirred }) => within(TOGETHER_MS, stirred.at, now.at));
  }
}
