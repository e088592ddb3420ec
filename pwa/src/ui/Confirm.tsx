import { t } from "../platform/language";
import { Button } from "./controls";
import { Sheet } from "./Sheet";
import { once } from "./taps";

/** A step that cannot be undone. */
export interface Doubt {
  title: string;
  /** What will be lost. */
  text: string;
  yes: string;
  /** It destroys nothing. */
  harmless?: boolean;
  act(): unknown;
}

export function Confirm({ doubt, onCancel }: { doubt: Doubt; onCancel(): void }) {
  return (
    <Sheet title={doubt.title} onClose={onCancel}>
      <p>{doubt.text}</p>
      <div class="row">
        <Button onClick={once(onCancel)}>{t("Cancel")}</Button>
        <Button kind={doubt.harmless ? "primary" : "danger"} onClick={once(doubt.act)}>
          {doubt.yes}
        </Button>
      </div>
    </Sheet>
  );
}
