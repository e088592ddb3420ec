/** The screens about playing offline, fetched as one piece after the first page. */

export { NoEngine } from "./NoEngine";
export { Offline } from "./Offline";
