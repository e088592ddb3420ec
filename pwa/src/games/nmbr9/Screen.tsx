import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/language";
import { Caption, Commit, Finger, PassOn } from "../../ui/board";
import { Button } from "../../ui/controls";
import { useSize } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { toast } from "../../ui/toasts";
import { allNamed, who } from "../../ui/words";
import { Finale } from "./Finale";
import { Mat } from "./Mat";
import { BoardInWords, Players } from "./Players";
import { tellVerdict } from "./places";
import { Status, ToCome } from "./Status";
import { Picture } from "./Tiles";
import { isCrowded, lastPlaced, type NmbrTable } from "./table";
import { useMoments } from "./useMoments";
import { type Placing, usePlacing } from "./usePlacing";
import { suppose, tell } from "./words";

export function Screen({ table }: { table: NmbrTable }) {
  const { view, seats } = table;
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const { own, shown, show } = useShown(table);
  const mine = usePlacing(table, size);
  const placing = shown === own ? mine : undefined;
  const sent = placing?.sent;
  const board = view.boards[shown ?? -1];
  const label =
    shown === null
      ? ""
      : t("{who, select, you {Your board} other {{who}’s board}}", { who: who(table, shown) });
  const last = lastPlaced(table);
  const won = seats.length === 1 || Boolean(table.outcome?.winners.includes(shown ?? -1));
  const whyNot = () =>
    toast(
      shown === own ? t("A tile never moves once it is placed.") : t("This is not your board."),
    );
  const crowded = isCrowded(table);
  // Seven plates fit across the smallest phone, so in a crowd one's own score goes to the top bar.
  const apart = crowded ? own : null;
  const plates = seats.length - Number(apart !== null);
  const spread = crowded && !board;
  useMoments(table, Boolean(mine));
  return (
    <div
      class={`playfield nmbr ${spread ? "nmbr-spread" : crowded ? "nmbr-crowded" : ""}`}
      data-plates={plates}
    >
      <Status table={table} scored={seats.length === 1 ? 0 : apart} />
      {seats.length > 1 && (
        <Players table={table} shown={shown} show={show} without={apart} large={spread} />
      )}
      <ToCome cards={view.to_come} />
      <div class="nmbr-area" ref={area}>
        {board ? (
          <>
            <Mat
              key={shown}
              label={label}
              tiles={sent ? [...board.tiles, sent.tile] : board.tiles}
              size={size}
              placing={sent ? undefined : placing}
              gain={(sent ?? lastPlaced(table, shown))?.points}
              onIdleTap={whyNot}
            />
            {table.outcome && <Finale score={board.score} won={won} />}
            {seats.length > 1 && (shown !== table.seat || table.onePhone) && (
              <p class="nmbr-whose">{label}</p>
            )}
            <BoardInWords board={board} />
          </>
        ) : (
          !spread && <Overview table={table} />
        )}
      </div>
      <Caption told={last && (table.replay?.supposed ? suppose(last) : tell(table, last))}>
        <Prompt table={table} placing={placing} shown={shown} />
      </Caption>
      <div class="nmbr-controls">
        {placing && <Controls placing={placing} />}
        {shown === own && <PassOn table={table} />}
        {shown !== own && (
          <Button kind={mine && "primary"} icon="back" onClick={() => show(own)}>
            {own === null
              ? t("All boards")
              : t("{who, select, you {Back to your board} other {Back to {who}’s board}}", {
                  who: who(table, own),
                })}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Whose board is large: your own, unless you ask for another. A watcher starts with them all. */
function useShown({ onePhone, view, hint, replay, ...table }: NmbrTable) {
  const seat = replay?.seat ?? table.seat;
  // A shared phone loses its seat as the tile lands, and should go on showing that board.
  const own = useRef(seat);
  if (seat !== null || !onePhone) own.current = seat;
  const [asked, ask] = useState<{ by: number | null; seat: number | null }>();
  // A new tile calls its player back, as does a bot's advice. A watcher is left where they are.
  const round = seat !== null && !replay && view.round;
  useEffect(() => ask(undefined), [seat, round, hint, replay?.supposed]);
  const shown = asked?.by === own.current ? asked.seat : own.current;
  const show = (other: number | null) =>
    ask(other === shown ? undefined : { by: own.current, seat: other });
  return { own: own.current, shown, show };
}

function Overview({ table }: { table: NmbrTable }) {
  return (
    <div class="nmbr-overview">
      {table.view.boards.map(({ tiles }, seat) => (
        <figure key={seat}>
          <Picture tiles={tiles} />
          <figcaption>
            <Name name={table.seats[seat]?.name ?? ""} among={table.seats} />
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

/** More names than this would take a line from the mat. */
const MOST_NAMED = 3;

function stillPlacing(table: NmbrTable): string {
  const count = table.awaited.length;
  // In a replay, those who are awaited may be on the round after the one that it shows.
  if (table.replay || !count) return "";
  return count > MOST_NAMED
    ? t("{count, plural, one {# player is} other {# players are}} still placing.", { count })
    : t("Still placing: {names}", { names: allNamed(table, table.awaited) });
}

interface PromptProps {
  table: NmbrTable;
  placing: Placing | undefined;
  shown: number | null;
}

function Prompt({ table, placing, shown }: PromptProps) {
  const verdict = placing?.verdict;
  let words = stillPlacing(table);
  if (placing) {
    const { number } = placing.tile;
    words = verdict
      ? tellVerdict(verdict, number)
      : t("Drag the {number} into place. Tap it to turn it.", { number });
    if (table.view.round === 1) words = t("The first tile can go anywhere. Tap it to turn it.");
  }
  const { tiles = [] } = table.view.boards[shown ?? -1] ?? {};
  if ((table.view.progress?.[shown ?? -1] ?? 0) > tiles.length)
    words = t("This stack is further on. You see it only as far as you have got.");
  const fault = verdict?.fault !== undefined;
  return (
    <p class={`nmbr-prompt ${verdict ? (fault ? "misfit" : "fits") : ""}`}>
      {verdict && <Icon name={fault ? "close" : "check"} />}
      <span>{words}</span>
    </p>
  );
}

function Controls({ placing }: { placing: Placing }) {
  return (
    <>
      <button type="button" class="nmbr-tool nmbr-turn" onClick={placing.turn}>
        <Icon name="turn" />
        {t("Turn", {}, "Rotate the tile")}
        {placing.pointed === "turn" && <Finger />}
      </button>
      <Commit
        class={`button nmbr-place ${placing.ready ? "primary" : ""}`}
        aria-disabled={!placing.ready}
        onClick={placing.place}
      >
        {t("Place")}
        {placing.pointed === "place" && <Finger />}
      </Commit>
      <button type="button" class="nmbr-tool nmbr-skip" onClick={placing.skip}>
        <Icon name="next" />
        {t("Next fit")}
        {placing.pointed === "skip" && <Finger />}
      </button>
    </>
  );
}
