import type { Ticket } from "../generated/protocol";
import type { Subscription } from "../push/browser";
import { errand } from "./link";
import { openSocket } from "./socket";

/** Gives tables a subscription without coming to any. Resolves to the seats that now have it. */
export async function subscribeAt(seats: Ticket[], subscription: Subscription): Promise<Ticket[]> {
  const taken: Ticket[] = [];
  await errand(openSocket, async (ask) => {
    for (const seat of seats)
      if ((await ask({ type: "subscribe", ...seat, ...subscription })).type === "done")
        taken.push(seat);
  });
  return taken;
}
