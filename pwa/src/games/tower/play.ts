export { Piece } from "./Climber";
export { Screen } from "./Screen";
export { Summary, standings } from "./Summary";
export { TowerCard as Held } from "./TowerCard";
export { retell } from "./words";
