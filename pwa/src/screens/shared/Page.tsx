import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { goHome, rename } from "../../ui/history";
import { IconButton } from "../../ui/Icon";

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
        <Homeward />
        <h1>{title}</h1>
        {action}
      </div>
      {children}
    </main>
  );
}

export const Homeward = () => (
  <span class="homeward">
    <IconButton icon="back" label={t("Home", {}, "The first screen")} onClick={goHome} />
  </span>
);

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

export const severalPhones = (): string => t("Playing on several phones takes a connection.");

/** Corrects the page's address. */
export function Rename({ to }: { to: string }) {
  useLayoutEffect(() => rename(to), [to]);
  return null;
}
