import "./ui/base.css";
import "./ui/controls.css";
import "./ui/pieces.css";
import "./screens/shared/pages.css";
import "./screens/table/table.css";
import { render } from "preact";
import { App } from "./app/App";
import { fetchInBackground } from "./engine/lazy";
import { watchForUpdates } from "./platform/updates";

render(<App />, document.getElementById("app") as HTMLElement);
watchForUpdates();
fetchInBackground();
