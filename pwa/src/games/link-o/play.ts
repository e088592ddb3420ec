export { Summary } from "./Scoring";
export { Screen } from "./Screen";
export { Held } from "./Tile";
export { retell } from "./words";
