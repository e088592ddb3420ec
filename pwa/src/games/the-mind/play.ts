import "./table.css";
import "./pile.css";
import "./controls.css";
import "./fitting.css";
import "./moments.css";

export { aid } from "./aid";
export { Held } from "./MindCard";
export { retell } from "./retell";
export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
