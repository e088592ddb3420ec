const DOUBLE_TAP_MS = 400;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Wraps a tap that puts something else under the finger, so that a double tap counts as one. */
export const once = (act: () => unknown) => (): void => {
  const page = document.documentElement.classList;
  page.add("untouchable");
  clearTimeout(timer);
  timer = setTimeout(() => page.remove("untouchable"), DOUBLE_TAP_MS);
  act();
};
