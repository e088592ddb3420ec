import "./status.css";
import "./players.css";
import "./board.css";
// Last, since they rearrange the others for each shape of screen and for a crowd.
import "./table.css";
import "./crowd.css";

export { pattern } from "./pattern";
export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
export { retell } from "./words";
