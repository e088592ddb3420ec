import { useState } from "preact/hooks";

/** State that is kept in this page's entry in the browser's history, and so is there after Back. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.kept?.[name] ?? initial);
  const keep = (next: T) => {
    const kept = { ...history.state?.kept, [name]: next };
    history.replaceState({ depth: 0, ...history.state, kept }, "");
    setValue(next);
  };
  return [value, keep];
}
