/** The site is there but its socket is not to be had: why, and what can still be played. */

import type { ComponentChildren } from "preact";
import type { Game } from "../../games/catalogue";
import { type Outage, outage } from "../../net/outage";
import type { Session } from "../../net/session";
import { t, withWords } from "../../platform/language";
import { useLoaded } from "../../ui/hooks";
import { PackOffer } from "../pack/Offer";
import { Message } from "../shared/Page";
import { explain } from "../shared/refusals";

const outages = () => ({
  resting: {
    title: t("The server is resting"),
    text: t(
      "It has reached its spending limit for the month, and keeps every table until it opens again.",
    ),
    brief: t("The server is resting, and keeps this table until it opens again."),
  },
  blocked: {
    title: t("WebSockets seem to be blocked"),
    text: t(
      "A table needs them, so try another network or mobile data, or turn off any VPN or Private Relay.",
    ),
    brief: t("WebSockets seem to be blocked, so try another network or mobile data."),
  },
});

/** In one sentence, if more is known than that the connection is lost. */
export function whyCutOff({ hindrance }: Session): string | undefined {
  if (hindrance.value) return explain(hindrance.value);
  return outage.value ? outages()[outage.value].brief : undefined;
}

const loadOffline = () => withWords(import("../offline"));

interface Props {
  outage: Outage;
  /** The game that was wanted. */
  game: Game | undefined;
  children?: ComponentChildren;
}

export function OutagePage({ outage, game, children }: Props) {
  const offline = useLoaded(loadOffline);
  const { title, text } = outages()[outage];
  return (
    <Message title={title} text={text}>
      <PackOffer game={game} />
      {offline && <offline.Offline>{children}</offline.Offline>}
    </Message>
  );
}
