import { useState } from "preact/hooks";
import { forgetPlace } from "../../net/places";
import { canVibrate, soundOn, vibrationOn } from "../../platform/feedback";
import { Button, Switch } from "../../ui/controls";
import { goHome, useSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { isolate } from "../../ui/words";
import { RulesSheet } from "../shared/RulesSheet";
import { type At, isHost, isPlayer, order } from "./at";
import { Invitation } from "./Invitation";
import { People } from "./People";

interface Doubt {
  title: string;
  text: string;
  yes: string;
  act(): void;
}

export function Menu({ at }: { at: At }) {
  const { update, game } = at;
  const menu = useSheet("menu");
  const rules = useSheet("rules");
  return (
    <div class="menu">
      <IconButton icon="menu" label="Table menu" onClick={menu.show} />
      {menu.open && <MenuSheet at={at} close={menu.close} showRules={rules.show} />}
      {rules.open && (
        <RulesSheet
          game={game}
          seats={update.seats.length}
          mode={update.mode}
          onClose={rules.close}
        />
      )}
    </div>
  );
}

function MenuSheet({ at, close, showRules }: { at: At; close(): void; showRules(): void }) {
  const { session, update } = at;
  const { match, table } = update;
  const [doubt, setDoubt] = useState<Doubt>();
  const playing = match && !match.outcome;
  const mayEnd =
    playing &&
    (isHost(update) || (isPlayer(update) && update.seats.some((who) => who.away && !who.bot)));

  const leave = async () => {
    if (!(await order(session, { type: "leave" }))) return;
    session.close();
    forgetPlace(table);
    goHome();
  };
  const askToLeave = () =>
    setDoubt({
      title: "Leave for good?",
      text:
        playing && update.seat !== undefined && !update.one_phone
          ? "A bot will play out your seat, and you cannot take it back."
          : "You give up your place at this table.",
      yes: "Leave",
      act: leave,
    });
  const askToEnd = () =>
    setDoubt({
      title: "End this game?",
      text: "It ends for everyone, with no result. You all keep your seats.",
      yes: "End it",
      act: () => {
        close();
        order(session, { type: "end", match: match?.number ?? 0 });
      },
    });
  const askToRemove = (name: string) =>
    setDoubt({
      title: `Remove ${isolate(name)}?`,
      text: "They lose their place. A bot plays out any seat that they have in this game.",
      yes: "Remove",
      act: () => order(session, { type: "remove", name }).then(() => setDoubt(undefined)),
    });

  if (doubt) {
    return (
      <Sheet key="doubt" title={doubt.title} onClose={close}>
        <p>{doubt.text}</p>
        <div class="row">
          <Button onClick={() => setDoubt(undefined)}>Cancel</Button>
          <Button kind="danger" onClick={doubt.act}>
            {doubt.yes}
          </Button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet key="menu" title={update.one_phone ? "This table" : `Table ${table}`} onClose={close}>
      <Button icon="book" onClick={showRules}>
        How to play
      </Button>
      <div>
        <Switch
          label="Sound"
          on={soundOn.current.value}
          onChange={(on) => soundOn.change(() => on)}
        />
        {canVibrate && (
          <Switch
            label="Vibration"
            on={vibrationOn.current.value}
            onChange={(on) => vibrationOn.change(() => on)}
          />
        )}
        {isHost(update) && !update.one_phone && (
          <Switch
            label="Lock the table to newcomers"
            on={Boolean(update.locked)}
            onChange={(locked) => order(session, { type: "lock", locked })}
          />
        )}
      </div>
      {match && !update.one_phone && <People at={at} remove={askToRemove} />}
      <div class="row">
        {mayEnd && (
          <Button kind="danger" onClick={askToEnd}>
            End game
          </Button>
        )}
        <Button kind="danger" onClick={askToLeave}>
          Leave table
        </Button>
      </div>
      {match && (
        <Button kind="quiet" onClick={goHome}>
          Home, keeping my place
        </Button>
      )}
      {match && !update.one_phone && <Invitation code={table} />}
    </Sheet>
  );
}
