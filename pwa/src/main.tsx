import "./ui/base.css";
import "./ui/controls.css";
import "./ui/pieces.css";
import "./screens/shared/pages.css";
import { render } from "preact";
import { App } from "./app/App";
import { loadSetUp } from "./app/NewTable";
import { joinAhead } from "./app/sessions";
import { loadTable } from "./app/TableRoute";
import { fetchInBackground } from "./engine/lazy";
import { readCodes } from "./net/codes";
import { speak } from "./platform/language";
import { watchForUpdates } from "./platform/updates";
import { guardText } from "./ui/text";

const DRAWN_WITHIN_MS = 150;

/** Asks for an invitation's table at once. Whatever can wait does so until the answer is drawn. */
async function followInvitation(): Promise<void> {
  const [code] = /^\/t\//i.test(location.pathname) ? readCodes(location.pathname) : [];
  if (!code) return;
  const { status } = joinAhead(code);
  await new Promise((done) =>
    status.subscribe((now) => now === "connecting" || setTimeout(done, DRAWN_WITHIN_MS)),
  );
}

// public/old-browser.js has run by now, and shows this if the browser lacks what the app needs.
const tooOld = document.getElementById("old-browser") as HTMLElement;
if (tooOld.hidden) {
  tooOld.remove();
  guardText();
  const invited = followInvitation();
  speak().then(async () => {
    render(<App />, document.getElementById("app") as HTMLElement);
    await invited;
    import("./app/surveys").then(({ watchTables }) => watchTables()).catch(() => {});
    // If either fails, its page tries again and says so.
    for (const load of [loadSetUp, loadTable]) load().catch(() => {});
  });
  addEventListener("languagechange", speak);
  invited.then(watchForUpdates).then(fetchInBackground);
}
