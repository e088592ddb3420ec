import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, scoreInWords } from "../../games/catalogue";
import { t } from "../../platform/language";
import { myName } from "../../storage/items";
import { keyOf, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { go, useSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { startLesson } from "../lesson/address";
import { Failure, type Opening } from "../setup/Opening";
import { Passphrase } from "../setup/Passphrase";
import { NameField } from "../shared/NameField";
import { Message, Page } from "../shared/Page";
import { RulesSheet } from "../shared/RulesSheet";
import { explain } from "../shared/refusals";
import { readAddress } from "./address";
import { Leaf } from "./DailyTiles";
import { DeckNews } from "./DeckNews";
import { dayInWords, dayOf, firstOn, isDay } from "./daily";
import { unfinished } from "./unfinished";

export function DeckPage({ address, opening }: { address: string; opening: Opening }) {
  const read = readAddress(address);
  if (!read)
    return (
      <Message
        title={t("No such deck")}
        text={t("That is not the name of a deck. Part of its link may be missing or mistyped.")}
      />
    );
  // Tomorrow's is allowed, since it is already today for a friend further east.
  if (isDay(read.deck) && read.deck > dayOf(Date.now(), 1))
    return (
      <Message
        title={t("The daily deck")}
        text={t("This deck is dealt on {day}.", { day: dayInWords(read.deck) })}
      />
    );
  return <Offer {...read} opening={opening} />;
}

function Offer({ game, deck, opening }: { game: Game; deck: string; opening: Opening }) {
  const [name, setName] = useState(myName.current.peek());
  const rules = useSheet("rules");
  const { stop, busy } = opening;
  useLayoutEffect(() => opening.prepare(true), []);
  const played = firstOn(results.current.value, game.id, deck);
  // The game that is being set up is unfinished too, a moment before the page goes to it.
  const begun = busy ? undefined : unfinished(game.id, deck);
  const start = played ? t("Play this deck again") : t("Start");
  const submit = (event: Event) => {
    event.preventDefault();
    if (begun) go(begun, { replace: true });
    else opening.open({ game: game.id, name, one_phone: true, deck });
  };
  const badName = stop?.code === "bad_name" ? explain(stop) : undefined;
  return (
    <Page
      title={game.name}
      action={<IconButton icon="book" label={t("How to play")} onClick={rules.show} />}
    >
      <div class="deck-lead">
        {isDay(deck) ? (
          <Leaf day={deck} />
        ) : (
          <span class="tile-art" aria-hidden="true">
            <game.Art />
          </span>
        )}
        <h2>{isDay(deck) ? t("The daily deck") : t("A deck to try")}</h2>
        <p class="hint">
          {played
            ? t("You scored {score}", { score: scoreInWords(game, played.score ?? 0) })
            : `${t("Everyone who plays it gets the same cards in the same order.")} ${game.goal}`}
        </p>
      </div>
      {played && <DeckNews game={game} result={played} />}
      {played && (
        <Button onClick={() => go(`/replay/${keyOf(played)}`)}>{t("Review this game")}</Button>
      )}
      <form class="stack grow" onSubmit={submit}>
        {!begun && (!myName.current.value || badName) && (
          <NameField label={t("Your name")} value={name} error={badName} onInput={setName} />
        )}
        <div class="page-foot">
          {played && <p class="hint">{t("A deck that you have played before sets no best.")}</p>}
          <Failure opening={opening} onePhone />
          <Button kind="primary" disabled={busy}>
            {busy
              ? t("Setting the table…")
              : begun
                ? t("Continue", {}, "Go back to a game that was begun")
                : start}
          </Button>
        </div>
      </form>
      <Passphrase opening={opening} />
      {rules.open && (
        <RulesSheet
          game={game}
          seats={1}
          learn={() => startLesson(`/new/${game.id}`)}
          onClose={rules.close}
        />
      )}
    </Page>
  );
}
