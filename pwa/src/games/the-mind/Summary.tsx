import { counted } from "../../ui/words";
import { RecapView } from "./Recap";
import type { MindTable } from "./table";

export const verdict = ({ view, seat }: MindTable): string => {
  if (view.phase !== "won") return `Lost on level ${view.level}`;
  return seat === null ? "They won, together" : "You won, together";
};

export function Summary({ table }: { table: MindTable }) {
  const { view, outcome } = table;
  const cleared = outcome?.scores?.[0] ?? 0;
  return (
    <>
      <div class="mind-progress" aria-hidden="true">
        {Array.from({ length: view.levels }, (_, level) => (
          <i key={level} class={level < cleared ? "cleared" : ""} />
        ))}
      </div>
      <p>
        {cleared} of {view.levels} levels cleared
        {view.lives > 0 && `, with ${counted(view.lives, "life", "lives")} to spare`}.
      </p>
      {view.recaps?.toReversed().map((recap) => (
        <section key={recap.level}>
          <h3 class="label">Level {recap.level}</h3>
          <RecapView table={table} recap={recap} />
        </section>
      ))}
    </>
  );
}
