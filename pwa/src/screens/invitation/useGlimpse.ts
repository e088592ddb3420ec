import { useEffect, useState } from "preact/hooks";
import type { Glimpse } from "../../generated/protocol";
import { linkKey } from "../../net/codes";
import { errand } from "../../net/link";
import { openSocket } from "../../net/socket";

const EVERY_MS = 2500;
/** About ten minutes' worth each time that the page is shown, so that one left open costs nothing. */
const MOST_LOOKS = 240;

/** Keeps an invitation current while it is being read. */
export function useGlimpse(table: string, first: Glimpse | undefined): Glimpse | undefined {
  const [glimpse, setGlimpse] = useState(first);
  useEffect(() => {
    let latest = 0;
    const watch = () => {
      const own = ++latest;
      if (document.hidden) return;
      errand(openSocket, async (ask) => {
        for (let looks = 0; looks < MOST_LOOKS && own === latest; looks++) {
          const answer = await ask({ type: "look", table, key: linkKey() });
          if (answer.type !== "glimpse") return;
          setGlimpse(answer);
          await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
        }
      });
    };
    const timer = first && setTimeout(watch, EVERY_MS);
    document.addEventListener("visibilitychange", watch);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", watch);
    };
  }, []);
  return glimpse;
}
