import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls";
import { goHome } from "../../ui/history";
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
        <IconButton icon="back" label="Home" onClick={goHome} />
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
        Back to the games
      </Button>
    </main>
  );
}

export function Reload() {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
}

export function NotFetched() {
  return (
    <Message title="Your game" text="Part of the app could not be fetched. Your game is kept.">
      <Reload />
    </Message>
  );
}

export const UNREACHABLE =
  "The server cannot be reached. This phone may be offline, or the server resting; the app keeps trying.";

export const SEVERAL_PHONES = (
  <>
    Playing on several phones takes a connection, or a laptop running <code>tacit serve --lan</code>
    .
  </>
);
