import "./table.css";
import "./moments.css";

export { Held } from "./MindCard";
export { retell } from "./retell";
export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
