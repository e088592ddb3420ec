import { saveTrouble } from "../../../engine/state";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { showSheet } from "../../../ui/history";
import { calledBanner, noticeBanner } from "../../notices/Notices";
import { type At, isPerson, isPlaying } from "../at";
import { Order } from "../Order";
import { offerOf, useMay } from "../offers";
import { useReactions } from "../play/Reactions";
import { TurnClock } from "../play/TurnClock";
import { Banner } from "./Banner";
import { claimable, claimBanner, namesakeBanner } from "./Claims";
import { CutOff } from "./CutOff";
import { closingBanner } from "./closing";
import { takeBackBanner, useTakeBackNews } from "./TakeBack";
import { missingBanner, useNudges, wantedBanner } from "./Waiting";

/** The most pressing thing about who is at the table, and for a watcher, the ways to a seat. */
export function Banners({ at }: { at: At }) {
  const { session, update } = at;
  const may = useMay(at);
  useNudges(at);
  useTakeBackNews(at);
  useReactions(at);
  if (session.holding.value)
    return (
      <p class="offline" role="status">
        {t("Opening the box…")}
      </p>
    );
  if (!session.takesTaps) return <CutOff at={at} />;

  if (saveTrouble.value && update.one_phone) {
    const read = () => {
      saveTrouble.value = null;
    };
    return (
      <Banner
        text={
          saveTrouble.value === "full"
            ? t("Not saved: storage is full. Play on, but keep the app open.")
            : t("Not saved: storage is unavailable. Play on, but keep the app open.")
        }
      >
        <Button onClick={read}>{t("OK")}</Button>
      </Banner>
    );
  }
  // A request may be waiting for someone who is missing, so the ways on stay beside it.
  const request = claimBanner(at, may) ?? takeBackBanner(at);
  return (
    <>
      <TurnClock at={at} />
      {calledBanner()}
      {closingBanner(at)}
      {request}
      {wantedBanner(at) ??
        missingBanner(at, may) ??
        (!request && (namesakeBanner(at) ?? noticeBanner(at)))}
      <Watching at={at} />
    </>
  );
}

function Watching({ at }: { at: At }) {
  const { update, game } = at;
  const watcher = update.watchers?.[update.watcher ?? -1];
  // A host is shown who would sit out by the lobby's choice of game.
  if (!watcher || watcher.claims || (watcher.host && !update.match)) return null;
  const people = update.seats.filter(isPerson).length;
  const free =
    isPlaying(update) &&
    !people &&
    update.seats.some(({ name }) => offerOf(update, { type: "claim", name }));
  const place = (update.watchers ?? []).filter((who) => who.queued).indexOf(watcher) + 1;
  const room = game.max_seats - people;
  let text = t("You are watching.");
  if (free) text = t("You are watching. Only bots are playing.");
  else if (place > room)
    text = t("The table is full. You are number {place} in the queue.", { place: place - room });
  else if (place) text = t("You have a seat in the next game.");

  let sit = place
    ? undefined
    : room <= 0
      ? t("Join the queue")
      : update.match
        ? t("Play next")
        : t("Sit down");
  if (free) sit = t("Take a bot’s seat");
  return (
    <Banner text={text}>
      {sit && (
        <Order at={at} body={{ type: "sit" }}>
          {sit}
        </Order>
      )}
      {claimable(update).length > 0 && (
        <Button onClick={() => showSheet("claim")}>{t("Changed phones?")}</Button>
      )}
    </Banner>
  );
}
