import { useEffect } from "preact/hooks";
import type { Cover as CoverView } from "../generated/protocol";
import { Button } from "../ui/controls";
import { announce } from "../ui/notices";
import { Avatar } from "../ui/Seat";
import { isolate } from "../ui/words";
import type { At } from "./at";
import { order } from "./sessions";

/** Between turns on a phone passed round. The hand is still on the server, not under this. */
export function Cover({
  at: { session, update },
  cover: { seat, since = [] },
}: {
  at: At;
  cover: CoverView;
}) {
  const who = update.seats[seat] ?? { name: "" };
  const name = isolate(who.name);
  useEffect(() => announce(`Pass the phone to ${name}.`), [name]);
  return (
    <section class="cover stack">
      <Avatar seat={seat} who={who} />
      <h2>
        <small>Pass the phone to</small> {name}
      </h2>
      {since.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ol tabIndex={0} aria-label="Since your last turn">
          {since.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      )}
      <Button kind="primary" onClick={() => order(session, { type: "uncover", seat })}>
        I’m {name}
      </Button>
    </section>
  );
}
