import type { ComponentChildren } from "preact";
import { saveTrouble } from "../../engine/state";
import { outage } from "../../net/outage";
import type { TableCommandBody } from "../../net/session";
import { Button } from "../../ui/controls";
import { useSheet } from "../../ui/history";
import { Sheet } from "../../ui/Sheet";
import { isolate, listed } from "../../ui/words";
import { OUTAGES } from "../outage/OutagePage";
import type { At } from "./at";
import { order } from "./at";

function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

/** The one most pressing thing about who is at the table, and what can be done about it. */
export function Banners({ at }: { at: At }) {
  const { session, update, game } = at;
  const claiming = useSheet("claim");
  const action = (label: string, body: TableCommandBody) => (
    <Button onClick={() => order(session, body)}>{label}</Button>
  );
  if (session.status.value !== "live")
    return (
      <p class="offline" role="status">
        {outage.value ? OUTAGES[outage.value].brief : "Reconnecting… Taps do not count until then."}
      </p>
    );

  if (saveTrouble.value && update.one_phone) {
    const read = () => {
      saveTrouble.value = null;
    };
    return (
      <Banner text={`Not saved: storage is ${saveTrouble.value}. Play on, but keep the app open.`}>
        <Button onClick={read}>OK</Button>
      </Banner>
    );
  }

  const watcher = update.watchers?.[update.watcher ?? -1];
  if (watcher?.claims) {
    return (
      <Banner text={`Waiting for a player to let you take ${isolate(watcher.claims)}’s seat.`}>
        {action("Cancel", { type: "claim" })}
      </Banner>
    );
  }
  if (watcher) {
    const free = !update.match && update.seats.length < game.max_seats;
    const claim = (name: string) => {
      claiming.close();
      order(session, { type: "claim", name });
    };
    return (
      <Banner text={watcher.queued ? "You will get the next free seat." : "You are watching."}>
        {(free || !watcher.queued) && action(free ? "Sit down" : "Play next", { type: "sit" })}
        <Button onClick={claiming.show}>My seat</Button>
        {claiming.open && (
          <Sheet title="Which seat is yours?" onClose={claiming.close}>
            <p class="hint">
              If you were playing on another phone or browser, your seat can move here once a player
              approves.
            </p>
            {update.seats
              .filter((who) => !who.bot || who.reserved)
              .map(({ name }) => (
                <Button key={name} onClick={() => claim(name)}>
                  {name}
                </Button>
              ))}
          </Sheet>
        )}
      </Banner>
    );
  }

  const claimant = update.watchers?.find((who) => who.claims);
  if (claimant?.claims) {
    const claim = { type: "approve", name: claimant.name, seat: claimant.claims } as const;
    return (
      <Banner
        text={`${isolate(claimant.name)} asks to take over ${isolate(claimant.claims)}’s seat and hand.`}
      >
        {action("Allow", { ...claim, allow: true })}
        {action("Refuse", { ...claim, allow: false })}
      </Banner>
    );
  }
  if (update.seats[update.seat ?? -1]?.reserved)
    return (
      <Banner text="A bot is playing your seat.">{action("Take it back", { type: "sit" })}</Banner>
    );

  const away = update.seats
    .filter((who, seat) => who.away && !who.bot && seat !== update.seat)
    .map((who) => who.name);
  if (!away[0] || !update.match || update.match.outcome || update.one_phone) return null;
  return (
    <Banner text={`${listed(away.map(isolate))} ${away.length > 1 ? "are" : "is"} away.`}>
      {action("Let a bot play", { type: "stand_in", name: away[0] })}
    </Banner>
  );
}
