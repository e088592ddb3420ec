export { Summary } from "./Scoring";
export { Screen } from "./Screen";
export { retell } from "./words";
