/** Moving a seat to another device: asking for it, answering, and hearing the answer. */

import type { VNode } from "preact";
import { SLOW_STAND_IN_AFTER_MS } from "../../../generated/catalogue";
import type { Declined, SeatView, Update } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { declinedRead } from "../../../storage/items";
import { Button } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { isolate, momentOf } from "../../../ui/words";
import { type At, DAY_MS, isPerson, isSlow, me, order } from "../at";
import { Order } from "../Order";
import { type May, offerOf } from "../offers";
import { Banner } from "./Banner";

/** A time is shown to the minute, and must not be shown early. */
const MINUTE_MS = 59_999;

const DECLINED: Record<Declined["why"], (name: string) => string> = {
  refused: (name) => t("Your request for {name}’s seat was refused.", { name }),
  gone: (name) => t("You cannot have {name}’s seat: it is no longer at the table.", { name }),
  taken: (name) => t("Someone else was given {name}’s seat.", { name }),
  started: (name) => t("The game began before you were given {name}’s seat.", { name }),
};

/** The people's seats that this phone may ask for. */
export const claimable = (update: Update): SeatView[] =>
  update.seats.filter((who) => isPerson(who) && offerOf(update, { type: "claim", name: who.name }));

/** A kept table's member can be claimed without one. */
const hasSeat = ({ seats }: Update, name: string): boolean =>
  seats.some((who) => who.name === name);

const isBots = ({ seats }: Update, name: string): boolean =>
  seats.some((who) => who.name === name && !isPerson(who));

export function claimBanner(at: At, may: May): VNode | undefined {
  const { update } = at;
  const { declined } = update;
  const own = me(update);
  if (own?.claims) return askingBanner(at, may, own.name, own.claims);
  const everyone = [...update.seats, ...(update.watchers ?? [])];
  const request = everyone
    .map(({ name, claims: seat = "" }) => ({ type: "approve", name, seat }) as const)
    .find((each) => may({ ...each, allow: true }));
  if (request) {
    const [name, seat] = [isolate(request.name), isolate(request.seat)];
    let text = t("{name} asks to take over {seat}’s seat and hand.", { name, seat });
    if (request.seat === own?.name && update.title)
      text = t("Is {name} you, on another phone? This one would lose its place here.", { name });
    else if (request.seat === own?.name)
      text = t("{name} asks for your seat and hand. This phone would lose both.", { name });
    else if (update.title && !isBots(update, request.seat))
      text = t("Is {name} really {seat}, on another phone?", { name, seat });
    return (
      <Banner text={text}>
        <Order at={at} body={{ ...request, allow: true }}>
          {t("Allow")}
        </Order>
        <Order at={at} body={{ ...request, allow: false }}>
          {t("Refuse")}
        </Order>
      </Banner>
    );
  }
  if (!declined || declined.at === declinedRead.current.value) return undefined;
  return (
    <Banner text={(DECLINED[declined.why] ?? DECLINED.refused)(isolate(declined.seat))}>
      <Button onClick={once(() => declinedRead.set(declined.at))}>{t("OK")}</Button>
    </Banner>
  );
}

function askingBanner(at: At, may: May, asker: string, seat: string): VNode {
  const take = { type: "approve", name: asker, seat, allow: true } as const;
  const [name, opens] = [isolate(seat), offerOf(at.update, take)?.opens];
  let text = t("Waiting for {name} to give you the seat, from the phone that has it.", { name });
  if (!hasSeat(at.update, seat))
    text = t("Are you {name}? Once a regular here agrees, your standings are yours again.", {
      name,
    });
  else if (may(take))
    text = t("No other player is here to ask. Is {seat}’s seat yours?", { seat: name });
  else if (opens)
    text = t(
      "No other player is here to ask. {name}’s seat is kept until {when}, and then you can take it.",
      {
        name,
        when: momentOf(opens + MINUTE_MS),
      },
    );
  else if (isSlow(at.update))
    text = t(
      "The phone that has {name}’s seat can give it to you now. Another player can, once the table has waited {days} days for {name}.",
      { name, days: SLOW_STAND_IN_AFTER_MS / DAY_MS },
    );
  else if (at.update.seats.find((who) => who.name === seat)?.away)
    text = t("Waiting for a player to let you take {name}’s seat.", { name });
  return (
    <Banner text={text}>
      {may(take) && (
        <Order at={at} body={take}>
          {t("Take it")}
        </Order>
      )}
      <Order at={at} body={{ type: "claim" }}>
        {hasSeat(at.update, seat) ? t("Cancel") : t("That’s not me")}
      </Order>
    </Banner>
  );
}

/** For "Sam 2", who is likely to be the Sam who has gone. */
export function namesakeBanner(at: At): VNode | undefined {
  const { update } = at;
  const first = me(update)?.name.replace(/ \d+$/, "").toLowerCase();
  const seat = claimable(update).find((who) => who.away && who.name.toLowerCase() === first);
  if (!seat || update.seat === undefined || update.declined) return undefined;
  return (
    <Banner text={t("Were you here before, as {name}?", { name: isolate(seat.name) })}>
      <Order at={at} body={{ type: "claim", name: seat.name }}>
        {t("That’s me")}
      </Order>
    </Banner>
  );
}

export function ClaimSheet({ at, onClose }: { at: At; onClose(): void }) {
  const claim = (name: string) => {
    onClose();
    order(at.session, { type: "claim", name });
  };
  return (
    <Sheet title={t("Which seat is yours?")} onClose={onClose}>
      <p class="hint">
        {t(`If you were playing on another phone or browser, your seat can move here. Its holder
          must agree, or another player if the holder is away.`)}
      </p>
      {claimable(at.update).map(({ name }) => (
        <Button key={name} onClick={once(() => claim(name))}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </Sheet>
  );
}
