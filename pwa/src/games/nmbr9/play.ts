import "./status.css";
import "./players.css";
import "./board.css";
// Last, since it rearranges the others for each shape of screen.
import "./table.css";

export { pattern } from "./pattern";
export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
export { retell } from "./words";
