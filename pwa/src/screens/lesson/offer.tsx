import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";

/** Starts the lesson. A page that provides none, as a game in progress does, offers none. */
export const LessonOffer = createContext<(() => void) | undefined>(undefined);

export function LearnButton({ kind }: { kind?: "primary" | "quiet" }) {
  const start = useContext(LessonOffer);
  if (!start) return null;
  return (
    <Button {...(kind && { kind })} icon="next" onClick={start}>
      {t("Learn by playing")}
    </Button>
  );
}
