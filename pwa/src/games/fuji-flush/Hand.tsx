import type { Play } from "../../generated/fuji-flush";
import { t } from "../../platform/language";
import { Finger } from "../../ui/board";
import { useIdleFocus } from "../../ui/hooks";
import { FujiCard } from "./FujiCard";

interface Props {
  cards: number[];
  plays: Play[];
  /** The place in the hand of the card that is being tried. */
  chosen: number | undefined;
  sent: boolean;
  pointed: number;
  enabled: boolean;
  choose(place: number): void;
  play(): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A tap tries a card on the table. The button beneath plays it, as does Enter on the card. */
export function Hand({ cards, plays, chosen, sent, pointed, enabled, choose, play }: Props) {
  const first = useIdleFocus(enabled);
  const onKeyDown = (event: KeyboardEvent, place: number) => {
    const step = STEPS[event.key];
    if (event.key === "Enter" && place === chosen) {
      event.preventDefault();
      if (!event.repeat) play();
    } else if (step) {
      const next = (place + step + cards.length) % cards.length;
      (event.currentTarget as Element).closest("ul")?.querySelectorAll("button")[next]?.focus();
      if (enabled) choose(next);
    }
  };
  return (
    <ul class="fuji-hand" aria-label={t("Your hand")} style={{ "--held": cards.length }}>
      {cards.map((card, place) => (
        <li
          key={`${card} ${place - cards.indexOf(card)}`}
          style={{ "--place": place - (cards.length - 1) / 2 }}
        >
          <button
            type="button"
            class={sent && place === chosen ? "sent" : ""}
            ref={place ? null : first}
            aria-pressed={place === chosen}
            aria-disabled={!enabled}
            onClick={() => choose(place)}
            onKeyDown={(event) => onKeyDown(event, place)}
          >
            <FujiCard value={card} />
            {plays.map(
              (play) =>
                play.card === card &&
                play.joined.length > 0 && (
                  <b key={card} class="fuji-joins" aria-hidden="true">
                    ={play.strength}
                  </b>
                ),
            )}
            {place === pointed && <Finger />}
          </button>
        </li>
      ))}
    </ul>
  );
}
