import { Avatar } from "../../../ui/Seat";
import { type Finished, standingsOf } from "./standings";

/** The game's own account of its end, or after a resignation a plain list. */
export function Summary({ finished }: { finished: Finished }) {
  const { play, table, outcome } = finished;
  if (play.Summary && !outcome.resigned) return <play.Summary table={table} />;
  return (
    <ol class="rows">
      {standingsOf(finished).map(({ seat, words }) => (
        <li key={seat}>
          <Avatar seat={seat} who={table.seats[seat] ?? { name: "" }} />
          <bdi class="grow">{table.seats[seat]?.name}</bdi>
          <span class="score">{words}</span>
        </li>
      ))}
    </ol>
  );
}
