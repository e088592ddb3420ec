import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, scoreInWords } from "../../games/catalogue";
import { t } from "../../platform/language";
import { isLate } from "../../storage/days";
import { myName } from "../../storage/items";
import { keyOf, results } from "../../storage/results";
import { offsetHere } from "../../storage/zones";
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
import { share } from "../shared/share";
import { CALENDAR, calendarIn, readAddress } from "./address";
import { Calendar } from "./Calendar";
import { Leaf } from "./DailyTiles";
import { DeckNews, tooLate } from "./DeckNews";
import { dayInWords, dayOf, deckPage, firstOn, isDay } from "./daily";
import { deckInWords } from "./sharing";
import { unfinished } from "./unfinished";
import { usePars } from "./usePars";

export function DeckPage({ address, opening }: { address: string; opening: Opening }) {
  const [read, calendar] = [readAddress(address), calendarIn(address)];
  if (calendar) return <Calendar game={calendar} />;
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
  // Asked for now, so that it is ready when the game ends, and shown only then.
  usePars(game.id, played ? [] : [deck]);
  // A share sheet must open soon after its tap, and the pattern is in this part of the game.
  useLayoutEffect(() => void (played && game.play().catch(() => {})), [Boolean(played)]);
  const late = isLate({ deck, when: Date.now(), offset: offsetHere(Date.now()) });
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
      <div class={played ? "deck-lead played" : "deck-lead"}>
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
      {played && <DeckNews game={game} result={played} day={deck} />}
      {played && (
        <Button
          icon="share"
          onClick={async () => share({ text: await deckInWords(game, played, deck) })}
        >
          {t("Share")}
        </Button>
      )}
      <div class="row">
        {played && (
          <Button kind="quiet" onClick={() => go(`/replay/${keyOf(played)}`)}>
            {t("Review this game")}
          </Button>
        )}
        {isDay(deck) && (
          <Button kind="quiet" onClick={() => go(deckPage(game, CALENDAR))}>
            {t("Calendar")}
          </Button>
        )}
      </div>
      <form class="stack grow" onSubmit={submit}>
        {!begun && (!myName.current.value || badName) && (
          <NameField label={t("Your name")} value={name} error={badName} onInput={setName} />
        )}
        <div class="page-foot">
          {played && <p class="hint">{t("A deck that you have played before sets no best.")}</p>}
          {!played && late && <p class="hint">{tooLate()}</p>}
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
