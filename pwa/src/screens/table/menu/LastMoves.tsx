import { t } from "../../../platform/language";
import { Sheet } from "../../../ui/Sheet";

/** Newest first. */
export function LastMoves({ told, onClose }: { told: string[]; onClose(): void }) {
  return (
    <Sheet title={t("Last moves")} onClose={onClose}>
      <ol class="rows">
        {told.toReversed().map((words, index) => (
          <li key={index}>
            <span class="grow">{words}</span>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
