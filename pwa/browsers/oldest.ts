/** The oldest browsers that the app runs on. index.html names them, and docs/code/app.md says why. */
export const OLDEST = { chrome: 108, safari: 16.2, safari_ios: 16.2, firefox: 121 };

export const TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace("safari_", "")}${version}`,
);
