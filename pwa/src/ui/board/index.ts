export { Board, classes, Piece } from "./Board";
export { Commit, PassOn } from "./buttons";
export { Caption } from "./Caption";
export { Finger } from "./Finger";
export { Shower } from "./Shower";
export { still } from "./still";
