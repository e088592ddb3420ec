export { Piece } from "./Climber";
export { Screen } from "./Screen";
export { Summary } from "./Summary";
export { retell } from "./words";
