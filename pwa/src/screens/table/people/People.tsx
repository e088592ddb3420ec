import { useState } from "preact/hooks";
import type { SeatView, Update, WatcherView } from "../../../generated/protocol";
import type { TableCommandBody } from "../../../net/session";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { IconButton } from "../../../ui/Icon";
import { Avatar } from "../../../ui/Seat";
import { once } from "../../../ui/taps";
import { botInWords, StrengthChoice } from "../../shared/Strength";
import { type At, isSlow, order } from "../at";
import { type May, useMay } from "../offers";

type Labelled = [label: string, TableCommandBody];

interface Person {
  who: SeatView & WatcherView;
  you: boolean;
  seated: boolean;
  notes: (string | false | undefined)[];
}

function peopleAt(update: Update, graded: boolean): Person[] {
  const watchers = update.watchers ?? [];
  return [
    ...update.seats.map((who, seat) => ({
      who,
      you: seat === update.seat,
      seated: true,
      notes: [
        seat === update.host && t("host"),
        who.bot &&
          (who.resigned
            ? t("resigned")
            : who.reserved
              ? t("a bot is standing in")
              : botInWords(graded ? who.strength : undefined)),
        Boolean(who.nudged) && t("nudged"),
        who.resting && t("sits the next game out"),
      ],
    })),
    ...watchers.map((who, place) => ({
      who,
      you: place === update.watcher,
      seated: false,
      notes: [who.host && t("host"), who.queued ? t("waiting for a seat") : t("watching")],
    })),
  ];
}

/** What this phone can do about that person's place, each with its label. */
function choices(update: Update, may: May, { who, you, seated }: Person): Labelled[] {
  const { name } = who;
  const wanted = seated ? !who.resting : who.queued;
  const all: (Labelled | false | undefined)[] = [
    // A live table has a banner to offer it in.
    isSlow(update) && may({ type: "nudge", name }) && [t("Nudge"), { type: "nudge", name }],
    may({ type: "place", name }) &&
      !(you && seated) && [
        seated ? t("Have them sit out") : t("Give a seat"),
        { type: "place", name, playing: !seated },
      ],
    you &&
      may({ type: "sit_out" }) &&
      (wanted ? [t("Sit out"), { type: "sit_out" }] : [t("Play next"), { type: "sit" }]),
    !you &&
      !update.one_phone &&
      may({ type: "hand_over", name }) && [t("Make host"), { type: "hand_over", name }],
  ];
  return all.filter((choice) => !!choice);
}

/** Everyone at the table. Given `remove`, with what this phone can do about each. */
export function People({ at, remove }: { at: At; remove?(name: string): void }) {
  const { session, update, game } = at;
  const [opened, open] = useState<string>();
  const may = useMay(at);
  const screens = (remove && update.offers?.find((offer) => offer.display)?.display) ?? [];
  const choose = (body: TableCommandBody) => {
    open(undefined);
    order(session, body);
  };
  return (
    <ul class="rows people" aria-label={t("At the table")}>
      {peopleAt(update, game.turns).map((person, index) => {
        const { who, you, notes } = person;
        const offered = remove ? choices(update, may, person) : [];
        const gradable = remove && game.turns && may({ type: "set_strength", name: who.name });
        return (
          <li key={who.name}>
            <Avatar seat={index} who={who} />
            <span class="grow">
              <bdi>{who.name}</bdi>
              <small>
                {[you && t("you"), ...notes, who.away && t("away")].filter(Boolean).join(" · ")}
              </small>
            </span>
            {(offered.length > 0 || gradable) && (
              <IconButton
                icon="dots"
                label={t("More for {name}", { name: who.name })}
                onClick={() => open(opened === who.name ? undefined : who.name)}
              />
            )}
            {remove && may({ type: "remove", name: who.name }) && (
              <IconButton
                icon="close"
                label={t("Remove {name}", { name: who.name })}
                onClick={once(() => remove(who.name))}
              />
            )}
            {opened === who.name && (
              <div class="row choices">
                {gradable && (
                  <StrengthChoice
                    value={who.strength ?? "medium"}
                    onChange={(strength) =>
                      order(session, { type: "set_strength", name: who.name, strength })
                    }
                  />
                )}
                {offered.map(([label, body]) => (
                  <Button key={body.type} onClick={once(() => choose(body))}>
                    {label}
                  </Button>
                ))}
              </div>
            )}
          </li>
        );
      })}
      {screens.map((display) => {
        const name = t("Big screen {number}", { number: display });
        return (
          <li key={display}>
            <span class="grow">{name}</span>
            <IconButton
              icon="close"
              label={t("Remove {name}", { name })}
              onClick={once(() => order(session, { type: "remove", display }))}
            />
          </li>
        );
      })}
    </ul>
  );
}
