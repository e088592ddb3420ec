export { Screen } from "./Screen";
export { Summary } from "./Summary";
