import { FACTS } from "../../generated/link-o";
import { Numeral } from "../../ui/Numeral";
import { Avatar } from "../../ui/Seat";
import { Tile } from "./Tile";
import type { LinkTable } from "./table";
import "./trophy.css";

const SPARKS = 18;

/** A burst from the middle of its parent, as far as the CSS variable `--reach`. */
export function Sparks() {
  return (
    <span class="link-party">
      {Array.from({ length: SPARKS }, (_, spark) => (
        <i key={spark} style={{ "--turn": `${spark / SPARKS}turn` }} />
      ))}
    </span>
  );
}

interface Props {
  table: LinkTable;
  winners: number[];
  points: number;
}

/** The winners and their points, under an arch of wilds. The words beside it say the same. */
export function Trophy({ table, winners, points }: Props) {
  return (
    <div class="link-trophy link-wood" aria-hidden="true">
      <Sparks />
      {FACTS.rings.map((ring, place) => (
        <span key={ring} class="wild" style={{ "--place": place - 1.5 }}>
          <Tile tile={`${ring}**`} />
        </span>
      ))}
      <p>
        {table.seats.map(
          (who, seat) => winners.includes(seat) && <Avatar key={seat} seat={seat} who={who} />,
        )}
        <Numeral value={points} />
      </p>
    </div>
  );
}
