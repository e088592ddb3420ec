import "./table.css";

export { Held } from "./FujiCard";
export { Screen } from "./Screen";
export { Summary, standings } from "./Summary";
export { tellMove as retell } from "./words";
