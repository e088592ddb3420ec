import { IconButton } from "../../ui/Icon";
import { Avatar } from "../../ui/Seat";
import { type At, isHost, order } from "./at";

/** Everyone at the table. The host can send the others away. */
export function People({
  at: { session, update },
  remove = (name) => order(session, { type: "remove", name }),
}: {
  at: At;
  remove?(name: string): void;
}) {
  const seats = update.seats.map((who, seat) => ({
    who,
    you: seat === update.seat,
    notes: [
      seat === update.host && "host",
      who.bot && (who.reserved ? "a bot is standing in" : "bot"),
    ],
  }));
  const watchers = (update.watchers ?? []).map((who, place) => ({
    who,
    you: place === update.watcher,
    notes: [who.queued ? "playing next game" : "watching"],
  }));
  const removable = (who: (typeof seats)[number]["who"]) =>
    isHost(update) && !(update.match && who.bot && !who.reserved);
  return (
    <ul class="rows people" aria-label="At the table">
      {[...seats, ...watchers].map(({ who, you, notes }, index) => (
        <li key={who.name}>
          <Avatar seat={index} who={who} />
          <span class="grow">
            <bdi>{who.name}</bdi>
            <small>
              {[you && "you", ...notes, who.away && "away"].filter(Boolean).join(" · ")}
            </small>
          </span>
          {!you && removable(who) && (
            <IconButton
              icon="close"
              label={`Remove ${who.name}`}
              onClick={() => remove(who.name)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
