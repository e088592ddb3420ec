import type { Board } from "../../generated/nmbr9";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { seatColour } from "../../ui/Seat";
import { counted, isYou } from "../../ui/words";
import { Picture } from "./Tiles";
import type { NmbrTable } from "./table";

interface Props {
  table: NmbrTable;
  /** The seat whose board is the large one. */
  shown: number | null;
  show(seat: number): void;
}

/** Everyone's board in small, with their score and whether they are still placing. */
export function Players({ table, shown, show }: Props) {
  const { view, seats } = table;
  return (
    <ul class="nmbr-players" aria-label="Players and their boards" data-seats={seats.length}>
      {view.boards.map(({ tiles, score }, seat) => {
        const who = seats[seat];
        const placed = view.placed[seat];
        return (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <button type="button" aria-pressed={seat === shown} onClick={() => show(seat)}>
              <Picture tiles={tiles} plain />
              <span class="nmbr-who">
                {(who?.bot || who?.away) && <Icon name={who.bot ? "bot" : "away"} />}
                {isYou(table, seat) ? "You" : <Name name={who?.name ?? ""} among={seats} />}
              </span>
              <b key={score}>
                {score}
                <span class="unseen"> points,</span>
              </b>
              <span class={`nmbr-state ${placed ? "placed" : ""}`}>
                <Icon name={placed ? "check" : "dots"} />
                <span class="unseen">
                  {placed ? "has placed" : "still placing"}
                  {who?.away && ", away"}
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** What a screen reader has in place of the picture. */
export function BoardInWords({ board: { tiles, score } }: { board: Board }) {
  return (
    <div class="unseen">
      <p>
        {counted(tiles.length, "tile")}, {counted(score, "point")}.
      </p>
      {tiles.map(({ number, level, row, column, turns }, index) => (
        <p key={index}>
          A {number} on level {level}, at row {row}, column {column}, with{" "}
          {counted(turns, "quarter turn")}.
        </p>
      ))}
    </div>
  );
}
