/** The site is there but its socket is not to be had: why, and what can still be played. */

import type { ComponentChildren } from "preact";
import type { Outage } from "../../net/outage";
import { useLoaded } from "../../ui/hooks";
import { Message } from "../shared/Page";

export const OUTAGES = {
  resting: {
    title: "The server is resting",
    text: "It has reached its spending limit for the month, and keeps every table until it opens again.",
    brief: "The server is resting, and keeps this table until it opens again.",
  },
  blocked: {
    title: "WebSockets seem to be blocked",
    text: "A table needs them, so try another network or mobile data, or turn off any VPN or Private Relay.",
    brief: "WebSockets seem to be blocked, so try another network or mobile data.",
  },
};

const loadOffline = () => import("../offline");

export function OutagePage({ outage, children }: { outage: Outage; children?: ComponentChildren }) {
  const offline = useLoaded(loadOffline);
  const { title, text } = OUTAGES[outage];
  return (
    <Message title={title} text={text}>
      {offline && <offline.Offline>{children}</offline.Offline>}
    </Message>
  );
}
