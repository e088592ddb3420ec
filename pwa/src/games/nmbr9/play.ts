import "./table.css";

export { Screen } from "./Screen";
export { Summary, verdict } from "./Summary";
export { retell } from "./words";
