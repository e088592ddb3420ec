/** What a kept table remembers. */

import { useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { Confirm, type Doubt } from "../../../ui/Confirm";
import { Choice } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { isolate } from "../../../ui/words";
import { type At, order } from "../at";
import { costOfStriking } from "../doubts";
import { Evenings } from "./Evenings";
import { Members } from "./Members";
import { Standings } from "./Standings";
import { NoAnswer, useAnswer } from "./useAnswer";

type Part = "standings" | "evenings" | "members";

export function BookSheet({ at, onClose }: { at: At; onClose(): void }) {
  const [part, setPart] = useState<Part>("standings");
  const [season, setSeason] = useState<number>();
  const [doomed, setDoomed] = useState<string>();
  const [struck, setStruck] = useState(0);
  const book = useAnswer(at, { type: "get_book", season }, struck);
  if (doomed) {
    const doubt: Doubt = {
      title: t("Remove {name}?", { name: isolate(doomed) }),
      text: costOfStriking(),
      yes: t("Remove"),
      async act() {
        setDoomed(undefined);
        await order(at.session, { type: "strike", member: doomed });
        setStruck(struck + 1);
      },
    };
    return <Confirm doubt={doubt} onCancel={() => setDoomed(undefined)} />;
  }
  return (
    <Sheet title={isolate(at.update.title ?? "")} onClose={onClose}>
      <div class="book stack">
        <Choice<Part>
          legend={t("Show", {}, "Above a choice of what to look at")}
          plain
          value={part}
          onChange={setPart}
          options={[
            { value: "standings", label: t("Standings") },
            { value: "evenings", label: t("Evenings") },
            { value: "members", label: t("Members") },
          ]}
        />
        {part === "evenings" && <Evenings at={at} />}
        {part !== "evenings" && book?.type !== "book" && <NoAnswer answer={book} />}
        {part !== "evenings" && book?.type === "book" && (
          <>
            {book.seasons > 1 && (
              <select
                class="field"
                aria-label={t("Season")}
                value={book.season}
                onChange={(event) => setSeason(Number(event.currentTarget.value))}
              >
                {Array.from({ length: book.seasons }, (_, back) => book.seasons - back).map(
                  (number) => (
                    <option key={number} value={number}>
                      {t("Season {number}", { number })}
                    </option>
                  ),
                )}
              </select>
            )}
            {part === "standings" ? (
              <Standings book={book} />
            ) : (
              <Members at={at} book={book} strike={setDoomed} close={onClose} />
            )}
          </>
        )}
      </div>
    </Sheet>
  );
}
