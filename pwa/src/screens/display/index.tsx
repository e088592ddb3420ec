import { withWords } from "../../platform/language";
import { useLoaded } from "../../ui/hooks";
import { NotFetched } from "../shared/Page";
import type { At } from "../table/at";

const load = () => withWords(import("./Display"));

/** No phone needs the big screen's code, so it is fetched only here. */
export function BigScreen({ at }: { at: At }) {
  const loaded = useLoaded(load);
  return loaded === null ? <NotFetched /> : loaded && <loaded.Display at={at} />;
}
