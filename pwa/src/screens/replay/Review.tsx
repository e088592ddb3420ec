import { type Game, scoreInWords } from "../../games/catalogue";
import type { Recorded, Review, Slip } from "../../generated/study";
import { linkTo } from "../../net/config";
import { t } from "../../platform/language";
import { Button, Choice } from "../../ui/controls";
import { go } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { isolate } from "../../ui/words";
import { deckPage } from "../deck/daily";
import { share } from "../shared/share";
import "../history/history.css";

const costOf = ({ loss }: Slip): string =>
  t("Cost about {points, plural, one {# point} other {# points}}", { points: Math.round(loss) });

interface Props {
  game: Game;
  recorded: Recorded;
  deck: string;
  seat: number;
  setSeat(seat: number): void;
  findings: Review | undefined;
  show(slip: Slip): void;
  onClose(): void;
}

export function ReviewSheet({
  game,
  recorded,
  deck,
  seat,
  setSeat,
  findings,
  show,
  onClose,
}: Props) {
  const { names, movers, outcome } = recorded;
  const { slips = [], judged, bot_score, done = 0, total = 1 } = findings ?? {};
  const roundOf = ({ step }: Slip) => movers.slice(0, step).filter((by) => by === seat).length;
  const invitation = `${t("Try my deck of {game}", { game: game.name })}\n${linkTo(deckPage(game, deck))}`;
  const footer = (
    <Button kind="primary" onClick={() => go(deckPage(game, deck))}>
      {t("Play this deck again")}
    </Button>
  );
  return (
    <Sheet title={t("Review")} onClose={onClose} footer={footer}>
      {names.length > 1 && (
        <Choice
          legend={t("Whose game")}
          value={seat}
          onChange={setSeat}
          options={names.map((name, value) => ({ value, label: isolate(name) }))}
        />
      )}
      <dl class="review-scores">
        <div>
          <dt>{isolate(names[seat] ?? "")}</dt>
          <dd>{scoreInWords(game, outcome?.scores?.[seat] ?? 0)}</dd>
        </div>
        <div>
          <dt>{t("The expert, on this deck")}</dt>
          <dd>
            {bot_score === undefined ? (
              <progress aria-label={t("Thinking…")} max={total} value={done} />
            ) : (
              scoreInWords(game, bot_score)
            )}
          </dd>
        </div>
      </dl>
      <section class="games-played">
        <h3 class="label">{t("The costliest moves")}</h3>
        <ul class="rows">
          {slips.map((slip) => (
            <li key={slip.step}>
              <button type="button" onClick={() => show(slip)}>
                <span class="grow">{t("Round {round}", { round: roundOf(slip) })}</span>
                <span class="score">{costOf(slip)}</span>
                <Icon name="next" />
              </button>
            </li>
          ))}
        </ul>
        {!slips.length && (
          <p class="hint">{judged ? t("The expert found nothing to mend.") : t("Thinking…")}</p>
        )}
      </section>
      <Button icon="share" onClick={() => share({ text: invitation })}>
        {t("Send this deck to a friend")}
      </Button>
    </Sheet>
  );
}

/** Puts either the move that was made or the better one on the board. */
export function Comparison({
  slip,
  better,
  onChange,
}: {
  slip: Slip;
  better: boolean;
  onChange(better: boolean): void;
}) {
  return (
    <Choice
      legend={costOf(slip)}
      value={Number(better)}
      onChange={(value) => onChange(Boolean(value))}
      options={[
        { value: 0, label: t("As played") },
        { value: 1, label: t("The better move") },
      ]}
    />
  );
}
