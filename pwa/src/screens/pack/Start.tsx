import { useState } from "preact/hooks";
import { type Game, modeOptions } from "../../games/catalogue";
import { cleaned } from "../../net/codes";
import { t } from "../../platform/language";
import { Button, Choice } from "../../ui/controls";
import { once } from "../../ui/taps";
import { PackInPlay } from "../home/PackInPlay";
import { Art } from "../shared/GameFace";
import { Page } from "../shared/Page";
import { type Fault, readDeal, seatCounts } from "./code";
import { deal, openDeal } from "./dealing";

interface Props {
  game: Game;
  /** The code in the page's address, and what is wrong with it. */
  refused?: { address: string; fault: Fault };
}

/** One phone deals, and the others take its code. */
export function Start({ game, refused }: Props) {
  const [seats, setSeats] = useState(game.min_seats);
  const [mode, setMode] = useState(game.modes[0] ?? "");
  return (
    <Page title={t("With no signal")}>
      <section class="pack-about">
        <Art game={game} />
        <p>{t("Your phones are the cards, and you are the referees. One of you deals.")}</p>
      </section>
      <TakeCode game={game} refused={refused} />
      <PackInPlay within={Number.POSITIVE_INFINITY} />
      <section class="stack pack-deal">
        <Choice
          legend={t("Players")}
          value={seats}
          onChange={setSeats}
          options={seatCounts(game).map((value) => ({ value, label: String(value) }))}
        />
        <Choice legend={t("Mode")} value={mode} onChange={setMode} options={modeOptions(game)} />
        <Button kind="primary" onClick={once(() => deal(game, seats, mode))}>
          {t("Deal")}
        </Button>
      </section>
    </Page>
  );
}

const faults = (): Record<Fault, string> => ({
  table: t("Five letters are a table’s code, which needs a connection. A deal code has eight."),
  several: t("That has links to several deals. Paste just one."),
  shape: t("A deal code is eight letters, with no vowels and no L or Y."),
  mistyped: t("A letter is wrong. Compare it with the dealer’s phone."),
  newer: t("That deal is from a newer Tacit. Deal from this phone instead."),
});

function TakeCode({ game, refused }: Props) {
  const [typed, setTyped] = useState(cleaned(refused?.address ?? "")[0] ?? "");
  const [fault, setFault] = useState(refused?.fault);
  const take = (event: Event) => {
    event.preventDefault();
    const read = readDeal(game, typed);
    if (typeof read === "string") setFault(read);
    else openDeal(read.code);
  };
  return (
    <form onSubmit={take}>
      <label class="label" for="deal-code">
        {t("The dealer’s code")}
      </label>
      <div class="row join">
        <input
          id="deal-code"
          class="field"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(fault)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setFault(undefined);
          }}
        />
        <Button>{t("Join")}</Button>
      </div>
      {fault && (
        <p class="error field-error" role="alert">
          {faults()[fault]}
        </p>
      )}
    </form>
  );
}
