import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../../../games/game";
import type { Cover as CoverView } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { useIdleFocus } from "../../../ui/hooks";
import { Avatar } from "../../../ui/Seat";
import { announce, hush, useCoversBoard } from "../../../ui/toasts";
import { isolate, rich } from "../../../ui/words";
import type { At } from "../at";
import { order } from "../at";

/** Between turns on a phone passed round. The hand is still on the server, not under this. */
export function Cover({
  at: { session, update },
  cover: { seat, events = [] },
  retell,
  Piece,
}: {
  at: At;
  cover: CoverView;
  retell(events: unknown[]): string | undefined;
  Piece: Play["Piece"];
}) {
  const since = events.map((event) => retell([event])).filter(Boolean);
  const who = update.seats[seat] ?? { name: "" };
  const name = isolate(who.name);
  const live = session.takesTaps;
  const news = useRef<HTMLOListElement>(null);
  useCoversBoard();
  useLayoutEffect(() => {
    hush(); // What was said to the last player may name their cards.
    announce(t("Pass the phone to {name}.", { name }));
  }, [name]);
  useLayoutEffect(() => news.current?.scrollTo(0, news.current.scrollHeight), [since.length]);
  return (
    <section class="cover stack">
      {Piece ? <Piece seat={seat} /> : <Avatar seat={seat} who={who} />}
      <h2>{rich("Pass the phone to <b>{name}</b>", { name })}</h2>
      {since.length > 0 && (
        <>
          <h3 class="label" id="since">
            {t("While you waited")}
          </h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <ol tabIndex={0} aria-labelledby="since" ref={news}>
            {since.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </>
      )}
      <button
        type="button"
        class="button primary"
        ref={useIdleFocus(live)}
        disabled={!live}
        onClick={() => order(session, { type: "uncover", seat })}
      >
        {t("I’m {name}", { name })}
      </button>
    </section>
  );
}
