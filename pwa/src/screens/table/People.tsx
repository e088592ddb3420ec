import { useState } from "preact/hooks";
import type { SeatView, Update, WatcherView } from "../../generated/protocol";
import type { TableCommandBody } from "../../net/session";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { IconButton } from "../../ui/Icon";
import { Avatar } from "../../ui/Seat";
import { once } from "../../ui/taps";
import { botInWords, StrengthChoice } from "../shared/Strength";
import { type At, isHost, isPlayer, isPlaying, isSlow, order } from "./at";
import { nudgeFor } from "./missing";

interface Person {
  who: SeatView & WatcherView;
  you: boolean;
  seated: boolean;
  notes: (string | false | undefined)[];
}

function peopleAt(update: Update, graded: boolean): Person[] {
  const watchers = update.watchers ?? [];
  const hostWatches = watchers.some((who) => who.host && !who.away);
  return [
    ...update.seats.map((who, seat) => ({
      who,
      you: seat === update.seat,
      seated: true,
      notes: [
        seat === update.host && !hostWatches && t("host"),
        who.bot &&
          (who.reserved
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
function choices(update: Update, { who, you, seated }: Person): [string, TableCommandBody][] {
  const { name } = who;
  if (update.one_phone || (who.bot && !who.reserved)) return [];
  const placing = isHost(update) && !update.match;
  const seating: [string, TableCommandBody] = [
    t("Give a seat"),
    { type: "place", name, playing: true },
  ];
  if (you) {
    const wanted = seated ? !who.resting : who.queued;
    return [
      ...(placing && !seated ? [seating] : []),
      wanted ? [t("Sit out"), { type: "sit_out" }] : [t("Play next"), { type: "sit" }],
    ];
  }
  if (!isHost(update)) return [];
  const benching: typeof seating = [
    t("Have them sit out"),
    { type: "place", name, playing: false },
  ];
  return [
    ...(placing ? [seated ? benching : seating] : []),
    [t("Make host"), { type: "hand_over", name }],
  ];
}

/** Everyone at the table. Given `remove`, with what this phone can do about each. */
export function People({
  at: { session, update, game },
  remove,
}: {
  at: At;
  remove?(name: string): void;
}) {
  const [opened, open] = useState<string>();
  const now = session.clock.at();
  const removable = ({ who, you }: Person) =>
    !you &&
    isHost(update) &&
    (isPlayer(update) || !isPlaying(update)) &&
    !(update.match && who.bot && !who.reserved);
  const choose = (body: TableCommandBody) => {
    open(undefined);
    order(session, body);
  };
  return (
    <ul class="rows people" aria-label={t("At the table")}>
      {peopleAt(update, game.turns).map((person, index) => {
        const { who, you, notes } = person;
        const offered = remove ? choices(update, person) : [];
        // A slow table has no banner to offer it in.
        if (remove && !you && isSlow(update) && nudgeFor(update, who, now) === "offered")
          offered.unshift([t("Nudge"), { type: "nudge", name: who.name }]);
        const gradable =
          remove && game.turns && who.bot && !who.reserved && isHost(update) && !isPlaying(update);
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
            {remove && removable(person) && (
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
    </ul>
  );
}
