import type { ComponentChildren } from "preact";
import type { SeatView } from "../generated/protocol";
import { t } from "../platform/language";
import { still } from "./board/still";
import { Icon } from "./Icon";
import { Name } from "./Name";
import { type Company, isYou } from "./words";

const COLOURS = [
  "#f0c987",
  "#86d0e0",
  "#f2a0b5",
  "#a8dc9c",
  "#c3aef5",
  "#f5a878",
  "#9db8fa",
  "#dcdcd0",
];

export const seatColour = (seat: number): string => COLOURS[seat % COLOURS.length] as string;

export function Avatar({ seat, who }: { seat: number; who: SeatView }) {
  return (
    <span
      class={`avatar ${who.away ? "away" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      aria-hidden="true"
      translate={false}
    >
      {who.bot ? (
        <Icon name="bot" />
      ) : who.away ? (
        <Icon name="away" />
      ) : (
        [...who.name][0]?.toUpperCase()
      )}
    </span>
  );
}

interface Props {
  table: Company;
  seat: number;
  /** The game is waiting for this seat. */
  active?: boolean;
  /** It has answered, and this is the word for that: "ready", say. */
  done?: string | false;
  /** How many cards it holds. */
  count?: number | undefined;
  /** Whatever lies in front of it. */
  children?: ComponentChildren;
}

/** A player at the table. Goes in a `<ul class="seats">`. */
export function Seat({ table, seat, children, ...state }: Props) {
  return (
    <li
      class={`seat ${state.active ? "active" : ""}`}
      data-seat={seat}
      style={{ "--seat": seatColour(seat) }}
    >
      <Plate seat={seat} among={table.seats} you={isYou(table, seat)} {...state} />
      {children}
    </li>
  );
}

type PlateProps = Omit<Props, "table" | "children"> & { among: SeatView[]; you: boolean };

const Plate = still(({ seat, among, you, active, done, count }: PlateProps) => {
  const who = among[seat] ?? { name: "" };
  const states = [
    who.away && t("away"),
    who.bot && t("played by a bot"),
    active && t("to move"),
    done,
  ];
  return (
    <>
      <span class="seat-face">
        <Avatar seat={seat} who={who} />
        {done && (
          <span class="seat-done">
            <Icon name="check" />
          </span>
        )}
        {count !== undefined && (
          <span class={`seat-count ${count ? "" : "none"}`}>
            <span aria-hidden="true">{count}</span>
            <span class="unseen">{t("{count} in hand", { count })},</span>
          </span>
        )}
      </span>
      <span class="seat-name">{you ? t("You") : <Name name={who.name} among={among} />}</span>
      <span class="unseen">{states.filter(Boolean).join(", ")}</span>
    </>
  );
});

/** The selector of a seat's avatar, for a piece to fly from. */
export const avatarOf = (seat: number): string => `[data-seat="${seat}"] .avatar`;
