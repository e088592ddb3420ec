import "./ui/base.css";
import "./ui/controls.css";
import "./ui/pieces.css";
import "./screens/shared/pages.css";
import { render } from "preact";
import { App } from "./app/App";
import { resumeAhead } from "./app/LocalTablePage";
import { loadSetUp } from "./app/NewTable";
import { joinAhead } from "./app/sessions";
import { loadTable } from "./app/TableRoute";
import { fetchInBackground } from "./engine/lazy";
import { readCodes } from "./net/codes";
import { speak } from "./platform/language";
import { watchForUpdates } from "./platform/updates";
import { guardText } from "./ui/text";

const DRAWN_WITHIN_MS = 150;

/** Asks at once for the table in the address. Whatever can wait does so until that is drawn. */
async function followAddress(): Promise<void> {
  const [, local, rest] = /^\/(?:t|(local))\/(.*)/i.exec(location.pathname) ?? [];
  const [code] = rest ? readCodes(`/t/${rest}`) : [];
  if (!code) return;
  await (local
    ? resumeAhead(code)
    : new Promise<void>((done) =>
        joinAhead(code).status.subscribe((now) => now === "connecting" || done()),
      ));
  await new Promise((done) => setTimeout(done, DRAWN_WITHIN_MS));
}

function start(): void {
  guardText();
  const drawn = followAddress();
  speak().then(async () => {
    render(<App />, document.getElementById("app") as HTMLElement);
    await drawn;
    import("./app/background").then(({ watchAll }) => watchAll()).catch(() => {});
    // If either fails, its page tries again and says so.
    for (const load of [loadSetUp, loadTable]) load().catch(() => {});
  });
  addEventListener("languagechange", speak);
  // A kept table's link, opened over its bare code, would otherwise load nothing.
  addEventListener("hashchange", () => location.hash && location.reload());
  drawn.then(watchForUpdates).then(fetchInBackground);
}

// public/old-browser.js has run by now, and shows this if the browser lacks what the app needs.
const tooOld = document.getElementById("old-browser") as HTMLElement;
if (tooOld.hidden) {
  tooOld.remove();
  if ("toSorted" in Array.prototype) start();
  else import("./platform/polyfills").then(start);
}
