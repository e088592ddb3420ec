import type { ComponentChildren } from "preact";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { goHome } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { rich } from "../../ui/words";

export function Page({
  title,
  action,
  children,
}: {
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <main class="page stack">
      <div class="page-head">
        <IconButton icon="back" label={t("Home", {}, "The first screen")} onClick={goHome} />
        <h1>{title}</h1>
        {action}
      </div>
      {children}
    </main>
  );
}

export function Emblem() {
  return (
    <svg class="emblem" viewBox="0 0 48 44" aria-hidden="true">
      <path d="M6 22a18 18 0 0 1 36 0z" fill="currentColor" />
      <path
        d="M6 28h36M13 34h22M20 40h8"
        stroke="currentColor"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** A whole page that says what is happening, and what to do about it. */
export function Message({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <main class="page stack message">
      <Emblem />
      <h1>{title}</h1>
      <p role="status">{text}</p>
      {children}
      <Button kind="quiet" onClick={goHome}>
        {t("Back to the games")}
      </Button>
    </main>
  );
}

export function Reload() {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      {t("Reload")}
    </Button>
  );
}

export function NotFetched() {
  return (
    <Message
      title={t("Your game")}
      text={t("Part of the app could not be fetched. Your game is kept.")}
    >
      <Reload />
    </Message>
  );
}

export const severalPhones = () =>
  rich(
    "Playing on several phones takes a connection, or a laptop running <code>{command}</code>.",
    {
      // not a message
      command: "tacit serve --lan",
    },
  );
