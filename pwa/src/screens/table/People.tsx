import { t } from "../../platform/language";
import { IconButton } from "../../ui/Icon";
import { Avatar } from "../../ui/Seat";
import { once } from "../../ui/taps";
import { type At, isHost, isPlayer, isPlaying } from "./at";

/** Everyone at the table. The host can send the others away. */
export function People({ at: { update }, remove }: { at: At; remove(name: string): void }) {
  const seats = update.seats.map((who, seat) => ({
    who,
    you: seat === update.seat,
    notes: [
      seat === update.host && t("host"),
      who.bot && (who.reserved ? t("a bot is standing in") : t("bot")),
    ],
  }));
  const watchers = (update.watchers ?? []).map((who, place) => ({
    who,
    you: place === update.watcher,
    notes: [who.queued ? t("waiting for a seat") : t("watching")],
  }));
  const removable = (who: (typeof seats)[number]["who"]) =>
    isHost(update) &&
    (isPlayer(update) || !isPlaying(update)) &&
    !(update.match && who.bot && !who.reserved);
  return (
    <ul class="rows people" aria-label={t("At the table")}>
      {[...seats, ...watchers].map(({ who, you, notes }, index) => (
        <li key={who.name}>
          <Avatar seat={index} who={who} />
          <span class="grow">
            <bdi>{who.name}</bdi>
            <small>
              {[you && t("you"), ...notes, who.away && t("away")].filter(Boolean).join(" · ")}
            </small>
          </span>
          {!you && removable(who) && (
            <IconButton
              icon="close"
              label={t("Remove {name}", { name: who.name })}
              onClick={once(() => remove(who.name))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
