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

// public/old-browser.js has run by now, and shows this if the browser lacks what the app needs.
const tooOld = document.getElementById("old-browser") as HTMLElement;
if (tooOld.hidden) {
  tooOld.remove();
  guardText();
  // An invitation's table is asked for at once, and nothing that can wait shares the line with it.
  const [invited] = /^\/t\//i.test(location.pathname) ? readCodes(location.pathname) : [];
  const urgent = new Promise<void>((done) => {
    if (invited) joinAhead(invited).status.subscribe((status) => status === "connecting" || done());
    else done();
  });
  speak().then(async () => {
    render(<App />, document.getElementById("app") as HTMLElement);
    await urgent;
    import("./app/surveys").then(({ watchTables }) => watchTables()).catch(() => {});
    // If either fails, its page tries again and says so.
    for (const load of [loadSetUp, loadTable]) load().catch(() => {});
  });
  addEventListener("languagechange", speak);
  urgent.then(watchForUpdates).then(fetchInBackground);
}
