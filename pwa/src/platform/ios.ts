/** In a browser's tab, not the installed app. Only iOS has `standalone` and a touch screen. */
export const inIosBrowser = (): boolean =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
