import "./table.css";

export { Screen } from "./Screen";
export { Summary } from "./Summary";
export { tellMove as retell } from "./words";
