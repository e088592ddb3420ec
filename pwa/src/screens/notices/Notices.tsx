import { seatKey } from "../../net/codes";
import { t } from "../../platform/language";
import { Button, Switch } from "../../ui/controls";
import { go, useSheet } from "../../ui/history";
import { Sheet } from "../../ui/Sheet";
import { once } from "../../ui/taps";
import { rich } from "../../ui/words";
import { copy } from "../shared/share";
import type { At } from "../table/at";
import { Banner } from "../table/banners/Banner";
import { calledTo } from "./called";
import {
  decline,
  offered,
  trouble,
  turnOff,
  turnOn,
  undecided,
  useNotices,
  working,
} from "./choice";
import { obstacle } from "./subscription";
import "./notices.css";

/** Asked while the player waits, which is when it matters, and never over their own move. */
export function noticeBanner(at: At) {
  const { match, seat = -1, pace } = at.update;
  if (match && !pace) return undefined; // A kept table that is live asks in its lobby.
  if (!undecided(at) || match?.outcome || match?.awaited?.includes(seat)) return undefined;
  return (
    <Banner
      text={
        pace ? t("Get a notice when it is your turn?") : t("Get a notice when the others call?")
      }
    >
      <Button kind="primary" disabled={working.value} onClick={once(() => turnOn(at))}>
        {t("Notify me")}
      </Button>
      <Button onClick={once(() => decline(at))}>{t("Not now")}</Button>
    </Banner>
  );
}

export function calledBanner() {
  const table = calledTo.value;
  const stay = () => {
    calledTo.value = undefined;
  };
  return (
    table && (
      <Banner text={t("That notice is from another table.")}>
        <Button kind="primary" onClick={once(() => go(`/t/${table}`))}>
          {t("Go there")}
        </Button>
        <Button onClick={once(stay)}>{t("Stay here")}</Button>
      </Banner>
    )
  );
}

export function NoticeSwitch({ at }: { at: At }) {
  if (!offered(at)) return null;
  return (
    <Switch
      label={
        at.update.title ? t("Notify me of calls and my turns") : t("Notify me when it is my turn")
      }
      on={working.value || (Boolean(at.update.subscribed) && obstacle() !== "denied")}
      onChange={(on) => (on ? turnOn(at) : turnOff(at))}
    />
  );
}

/** Keeps the table's subscription fresh, and says so when there can be none. */
export function NoticeKeeper({ at }: { at: At }) {
  useNotices(at);
  const sheet = useSheet("notices");
  // A phone may reload the page while its owner is on the home screen.
  const why = sheet.open && (trouble.value ?? obstacle());
  if (!why) return null;
  if (why === "install") return <MoveToApp at={at} onClose={sheet.close} />;
  const reasons = {
    insecure: t("Notices need an https address, and this table is on plain http."),
    unsupported: t(
      "This browser cannot receive notices. Another may, outside a private window. An iPhone needs iOS 16.4 or newer.",
    ),
    denied: t(
      "Tacit was not allowed to send notices. Allow them in the settings of this browser or phone, then turn them on under Settings in the table’s menu.",
    ),
    unreachable: t(
      "The browser could not reach its notice service. Check the connection and try again. A private window may never reach it.",
    ),
  };
  return (
    <Sheet title={t("Notices are off")} onClose={sheet.close}>
      <p>{reasons[why]}</p>
      <p class="hint">{t("Your seat is kept, and Tacit’s first screen shows whose turn it is.")}</p>
    </Sheet>
  );
}

/** The installed app shares no storage with the browser, so the seat goes by the clipboard. */
function MoveToApp({ at, onClose }: { at: At; onClose(): void }) {
  const key = seatKey(at.update.table, at.session.token);
  const copyKey = () => copy(key, t("Your seat is copied."));
  return (
    <Sheet title={t("Notices need the app")} onClose={onClose}>
      <p>{t("On an iPhone or iPad, only an app on the Home Screen can notify you.")}</p>
      <ol class="steps">
        <li>
          <Button kind="primary" icon="copy" onClick={copyKey}>
            {t("Copy my seat")}
          </Button>
        </li>
        <li>{rich("Tap <b>Share</b> in the browser, then <b>Add to Home Screen</b>.")}</li>
        <li>{rich("Open Tacit from there, and paste it as <b>a friend’s code</b>.")}</li>
      </ol>
      <p class="hint">{t("Keep this key to yourself. Whoever has it can play as you.")}</p>
    </Sheet>
  );
}
