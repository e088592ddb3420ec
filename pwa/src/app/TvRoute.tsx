import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { joinAsDisplay } from "./sessions";
import { useOpening } from "./useOpening";

/** No phone needs the television's code, so it is fetched only here. */
const load = () => withWords(import("../screens/display/Television"));

export function TvRoute({ code }: { code?: string }) {
  const screens = useLoaded(load);
  const opening = useOpening();
  if (screens === null) return <NotFetched />;
  return screens && <screens.Television code={code} opening={opening} join={joinAsDisplay} />;
}
