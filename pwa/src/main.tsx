import "./ui/base.css";
import "./ui/controls.css";
import "./ui/pieces.css";
import "./shell/pages.css";
import "./shell/table.css";
import { render } from "preact";
import { loadOffline } from "./net/transport";
import { App } from "./shell/App";
import { watchForUpdates } from "./shell/updates";

render(<App />, document.getElementById("app") as HTMLElement);
watchForUpdates();
loadOffline().then(
  (offline) => offline.fetchInBackground(),
  () => {},
);
