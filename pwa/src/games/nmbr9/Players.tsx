import { type Board, FACTS } from "../../generated/nmbr9";
import { t } from "../../platform/language";
import { still } from "../../ui/board";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { seatColour } from "../../ui/Seat";
import { isYou, pointsInWords } from "../../ui/words";
import { Picture } from "./Tiles";
import { isCrowded, lastPlaced, type NmbrTable } from "./table";

interface Props {
  table: NmbrTable;
  /** The seat whose board is the large one. */
  shown: number | null;
  show(seat: number): void;
  /** A seat to leave out. */
  without: number | null;
  /** They have the mat's room, and so show their tiles in full. */
  large: boolean;
}

/** Everyone's board in small, with their score and whether they are still placing. */
export function Players({ table, shown, show, without, large }: Props) {
  const { view, seats, outcome } = table;
  const crowded = isCrowded(table);
  return (
    <ul
      class={`nmbr-players ${crowded ? "nmbr-crowd" : ""}`}
      aria-label={t("Players and their boards")}
      data-seats={seats.length}
    >
      {view.boards.map(({ tiles, score }, seat) => {
        if (seat === without) return null;
        const who = seats[seat];
        const placed = view.placed[seat];
        const laid = view.progress?.[seat];
        const unfinished = laid !== undefined && laid < FACTS.rounds;
        const gain = (large || !crowded) && lastPlaced(table, seat)?.points;
        const state = outcome?.winners.includes(seat)
          ? "won"
          : placed && !unfinished
            ? "placed"
            : "awaited";
        return (
          <li key={seat} data-state={state} style={{ "--seat": seatColour(seat) }}>
            <button type="button" aria-pressed={seat === shown} onClick={() => show(seat)}>
              <Picture tiles={tiles} plain={!large} />
              <Who table={table} seat={seat} />
              <b key={score}>
                <span aria-hidden="true">{score}</span>
                <span class="unseen">{pointsInWords(score)},</span>
                {Boolean(gain) && <small aria-hidden="true">+{gain}</small>}
              </b>
              {unfinished ? (
                <span class="nmbr-progress">
                  <span aria-hidden="true">{`${laid}/${FACTS.rounds}`}</span>
                  <span class="unseen">
                    {t("{laid} of {rounds} tiles placed", { laid, rounds: FACTS.rounds })}
                  </span>
                </span>
              ) : (
                <span class={`nmbr-state ${placed ? "placed" : ""}`}>
                  <Icon name={placed ? "check" : "dots"} />
                  <span class="unseen">
                    {placed ? t("has placed") : t("still placing")}
                    {who?.away && `, ${t("away")}`}
                  </span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Who({ table, seat }: { table: NmbrTable; seat: number }) {
  const who = table.seats[seat];
  return (
    <span class="nmbr-who">
      {(who?.bot || who?.away) && <Icon name={who.bot ? "bot" : "away"} />}
      {isYou(table, seat) ? t("You") : <Name name={who?.name ?? ""} among={table.seats} />}
    </span>
  );
}

/** What a screen reader has in place of the picture. */
export const BoardInWords = still(({ board: { tiles, score } }: { board: Board }) => (
  <div class="unseen">
    <p>
      {t("{count, plural, one {# tile} other {# tiles}}, {score}.", {
        count: tiles.length,
        score: pointsInWords(score),
      })}
    </p>
    {tiles.map(({ number, level, row, column, turns }, index) => (
      <p key={index}>
        {t(
          `A {number} on level {level}, at row {row}, column {column}, with
            {turns, plural, one {# quarter turn} other {# quarter turns}}.`,
          { number, level, row, column, turns },
        )}
      </p>
    ))}
  </div>
));
