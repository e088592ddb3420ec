/** Moving a seat to another device: asking for it, answering, and hearing the answer. */

import type { VNode } from "preact";
import type { Declined, SeatView, Update } from "../../generated/protocol";
import { t } from "../../platform/language";
import { stored } from "../../platform/storage";
import { Button } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { once } from "../../ui/taps";
import { isolate } from "../../ui/words";
import { type At, isPlaying, me, order } from "./at";
import { Banner, Order } from "./Banner";

/** When the last claim was declined that the player has read about. */
const declinedRead = stored("declined", 0);

const DECLINED: Record<Declined["why"], (name: string) => string> = {
  refused: (name) => t("Your request for {name}’s seat was refused.", { name }),
  gone: (name) => t("You cannot have {name}’s seat: it is no longer at the table.", { name }),
  taken: (name) => t("Someone else was given {name}’s seat.", { name }),
  started: (name) => t("The game began before you were given {name}’s seat.", { name }),
};

/** The seats that this phone may ask for. */
export function claimable(update: Update): SeatView[] {
  if (update.one_phone || (update.seat !== undefined && isPlaying(update))) return [];
  return update.seats.filter((who, seat) => seat !== update.seat && (!who.bot || who.reserved));
}

export function claimBanner(at: At): VNode | undefined {
  const { update } = at;
  const { declined, requests: [request] = [] } = update;
  const own = me(update);
  if (request) {
    const [name, seat] = [isolate(request.name), isolate(request.seat)];
    const answer = (allow: boolean, label: string) => (
      <Order at={at} body={{ type: "approve", ...request, allow }}>
        {label}
      </Order>
    );
    if (request.name === own?.name)
      return (
        <Banner text={t("No other player is here to ask. Is {seat}’s seat yours?", { seat })}>
          {answer(true, t("Take it"))}
          <Order at={at} body={{ type: "claim" }}>
            {t("Cancel")}
          </Order>
        </Banner>
      );
    const text =
      request.seat === own?.name
        ? t("{name} asks for your seat and hand. This phone would lose both.", { name })
        : t("{name} asks to take over {seat}’s seat and hand.", { name, seat });
    return (
      <Banner text={text}>
        {answer(true, t("Allow"))}
        {answer(false, t("Refuse"))}
      </Banner>
    );
  }
  if (own?.claims) {
    const name = isolate(own.claims);
    const holder = update.seats.find((who) => who.name === own.claims);
    const text = holder?.away
      ? t("Waiting for a player to let you take {name}’s seat.", { name })
      : t("Waiting for {name} to give you the seat, from the phone that has it.", { name });
    return (
      <Banner text={text}>
        <Order at={at} body={{ type: "claim" }}>
          {t("Cancel")}
        </Order>
      </Banner>
    );
  }
  if (!declined || declined.at === declinedRead.current.value) return undefined;
  return (
    <Banner text={(DECLINED[declined.why] ?? DECLINED.refused)(isolate(declined.seat))}>
      <Button onClick={once(() => declinedRead.change(() => declined.at))}>{t("OK")}</Button>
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
