import { type Closed, FACTS } from "../../generated/link-o";
import { t } from "../../platform/language";
import { still } from "../../ui/board";
import { Numeral } from "../../ui/Numeral";
import { Avatar } from "../../ui/Seat";
import { type Company, listed, who } from "../../ui/words";
import type { Lying } from "./table";
import { colourOf, ringContents } from "./words";

interface HubProps {
  table: Company;
  ring: string;
  board: Lying[];
  closed: Closed | undefined;
  close: boolean;
}

/** The middle of a ring: how full it is or who closed it, and the way to a closer look. */
export const Hub = still(({ table, ring, board, closed, close }: HubProps) => {
  const tiles = ringContents(ring, board);
  const closer = closed && table.seats[closed.seat];
  const [colour, count] = [colourOf(ring), FACTS.spaces - tiles.length];
  const state = closed
    ? t(
        "{who, select, you {The {colour} ring, closed by you.} other {The {colour} ring, closed by {who}.}}",
        { who: who(table, closed.seat), colour },
      )
    : t("The {colour} ring, {count, plural, one {# space} other {# spaces}} left.", {
        colour,
        count,
      });
  const face = (
    <span class={`face ${closed ? "closed" : ""}`} aria-hidden="true">
      {closed && closer ? (
        <>
          <Avatar seat={closed.seat} who={closer} />
          <b>+{closed.points}</b>
        </>
      ) : (
        <>
          <Numeral value={count} />
          <small>{t("left", {}, "Under the number of empty spaces in a ring")}</small>
        </>
      )}
    </span>
  );
  return (
    <>
      {face}
      <span class="unseen">
        {state} {close ? t("Zoom out.") : t("Zoom in.")}{" "}
        {tiles.length > 0 && t("Anticlockwise: {tiles}.", { tiles: listed(tiles) })}
      </span>
    </>
  );
});
