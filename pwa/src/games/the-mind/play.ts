import "./table.css";
import "./moments.css";

export { retell } from "./retell";
export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
