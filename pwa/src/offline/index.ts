/** All that the page needs for playing offline, fetched as one piece after the first screen. */

export { fetchInBackground } from "./download";
export { connect, startEngine } from "./engine";
export { NoEngine } from "./NoEngine";
export { Offline } from "./Offline";
export { SavedGames } from "./SavedGames";
