/** Before the first hand: the dealer shows the code, and the others take seats. */

import { type Game, modeName } from "../../games/catalogue";
import type { Deal } from "../../games/game";
import { linkTo } from "../../net/config";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { Numeral } from "../../ui/Numeral";
import { once } from "../../ui/taps";
import { Page } from "../shared/Page";
import { Qr } from "../table/people/Invitation";
import { spaced } from "./code";
import { DEALER } from "./dealing";

interface Props {
  game: Game;
  deal: Deal;
}

function Terms({ game, deal: { seats, mode } }: Props) {
  return (
    <p class="hint centred">
      {t("{seats, plural, one {# player} other {# players}}", { seats })} · {modeName(game, mode)}
    </p>
  );
}

export function DealCode({ game, deal }: Props) {
  return (
    <section class="pack-code">
      <Qr url={linkTo(`/pack/${deal.code}`)} />
      <div>
        <p class="code" translate={false}>
          {spaced(deal.code)}
        </p>
        <Terms game={game} deal={deal} />
        <p>{t("The others scan this, or type it on Tacit’s home screen.")}</p>
      </div>
    </section>
  );
}

export function Inviting({ onDone, ...props }: Props & { onDone(): void }) {
  return (
    <Page title={t("Deal code")}>
      <DealCode {...props} />
      <div class="page-foot">
        <Button kind="primary" onClick={once(onDone)}>
          {t("Everyone has it")}
        </Button>
      </div>
    </Page>
  );
}

export function Seating({ onSeat, ...props }: Props & { onSeat(seat: number): void }) {
  const seats = Array.from({ length: props.deal.seats - DEALER }, (_, n) => DEALER + 1 + n);
  return (
    <Page title={t("Take a seat")}>
      <Terms {...props} />
      <div class="stack pack-seating">
        <p>{t("The dealer has seat 1. Count on round the table, to the left.")}</p>
        <div>
          {seats.map((seat) => (
            <button
              type="button"
              key={seat}
              aria-label={t("Seat {seat}", { seat })}
              onClick={once(() => onSeat(seat))}
            >
              <Numeral value={seat} />
            </button>
          ))}
        </div>
      </div>
    </Page>
  );
}
