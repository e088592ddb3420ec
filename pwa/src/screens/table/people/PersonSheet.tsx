import { useState } from "preact/hooks";
import type { TableCommandBody } from "../../../net/session";
import { t } from "../../../platform/language";
import { Confirm } from "../../../ui/Confirm";
import { Button } from "../../../ui/controls";
import { Avatar } from "../../../ui/Seat";
import { Asked, Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { isolate } from "../../../ui/words";
import { StrengthChoice } from "../../shared/Strength";
import { type At, isPerson, isSlow, order } from "../at";
import { removing } from "../doubts";
import { type May, useMay } from "../offers";
import { type Person, peopleAt, sheetOf } from "./People";

type Labelled = [label: string, TableCommandBody];

/** One for each person, so that a sheet goes when its person does. */
export function PersonSheets({ at }: { at: At }) {
  return peopleAt(at).map((person) => (
    <Asked key={person.who.name} name={sheetOf(person.who.name)}>
      {(close) => <PersonSheet at={at} person={person} close={close} />}
    </Asked>
  ));
}

/** What this phone can do about that person's place, each with its label. */
function choices({ update }: At, may: May, { who, you, seated }: Person): Labelled[] {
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
    isPerson(who) &&
      may({ type: "claim", name }) && [t("That’s me, on another phone"), { type: "claim", name }],
  ];
  return all.filter((choice) => !!choice);
}

function PersonSheet({ at, person, close }: { at: At; person: Person; close(): void }) {
  const { who, index, notes } = person;
  const { name } = who;
  const [doubting, setDoubting] = useState(false);
  const may = useMay(at);
  const choose = (body: TableCommandBody) => {
    close();
    order(at.session, body);
  };
  if (doubting)
    return <Confirm doubt={removing(at, name, close)} onCancel={() => setDoubting(false)} />;
  return (
    <Sheet title={isolate(name)} onClose={close}>
      <p class="row hint">
        <Avatar seat={index} who={who} />
        {notes.join(" · ") || t("has a seat")}
      </p>
      {at.game.turns && may({ type: "set_strength", name }) && (
        <StrengthChoice
          value={who.strength ?? "medium"}
          onChange={(strength) => order(at.session, { type: "set_strength", name, strength })}
        />
      )}
      {choices(at, may, person).map(([label, body]) => (
        <Button
          key={body.type}
          {...(body.type === "claim" && { kind: "quiet" })}
          onClick={once(() => choose(body))}
        >
          {label}
        </Button>
      ))}
      {may({ type: "remove", name }) && (
        <Button kind="danger" onClick={once(() => setDoubting(true))}>
          {t("Remove {name}", { name: isolate(name) })}
        </Button>
      )}
    </Sheet>
  );
}
