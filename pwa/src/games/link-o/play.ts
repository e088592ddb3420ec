export { Summary } from "./Scoring";
export { Screen } from "./Screen";
