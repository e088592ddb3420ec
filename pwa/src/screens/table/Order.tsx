import type { ComponentChildren } from "preact";
import type { TableCommandBody } from "../../net/session";
import { Button } from "../../ui/controls";
import { once } from "../../ui/taps";
import { type At, order } from "./at";

interface OrderProps {
  at: At;
  body: TableCommandBody;
  kind?: "primary" | "quiet";
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that sends a command. */
export function Order({ at, body, ...button }: OrderProps) {
  const send = () => order(at.session, body);
  // A game must take taps from its first moment, and nothing on its first screen does harm.
  return <Button {...button} onClick={body.type === "start" ? send : once(send)} />;
}
