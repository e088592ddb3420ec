/** What a player may want in the middle of a game, beside the board for as long as it applies. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Confirm } from "../../../ui/Confirm";
import { showSheet } from "../../../ui/history";
import { Icon, type IconName } from "../../../ui/Icon";
import { Asked } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { Homeward } from "../../shared/Page";
import { type At, hasWayHome, order } from "../at";
import { Reactions } from "./Reactions";

interface Props {
  at: At;
  match: MatchView;
  askForHint: (() => void) | undefined;
  /** The last things in the bar. */
  children: ComponentChildren;
}

export function Tools({ at, match, askForHint, children }: Props) {
  const { session, update, game } = at;
  const [reacting, setReacting] = useState(false);
  const hints = useEver(Boolean(askForHint));
  const reactions = useEver(Boolean(update.may_react && !update.one_phone));
  const takeBack = () => order(session, { type: "take_back", match: match.number });
  return (
    <div class="tools">
      {hasWayHome(update) && <Homeward />}
      <h1 class="unseen">{game.name}</h1>
      {match.may_take_back && <Tool icon="undo" label={t("Take back")} onClick={once(takeBack)} />}
      {hints && !match.outcome && (
        <Tool
          icon="bulb"
          label={t("Hint")}
          idle={!askForHint}
          onClick={() => (match.hinted ? askForHint?.() : showSheet("hint"))}
        />
      )}
      {reactions && (
        <button
          type="button"
          class={`icon-button ${update.may_react ? "" : "idle"}`}
          aria-label={t("Reactions")}
          aria-expanded={reacting}
          onClick={() => setReacting(!reacting)}
        >
          <Icon name="smile" />
        </button>
      )}
      {reacting && <Reactions at={at} onDone={() => setReacting(false)} />}
      {children}
      <p translate={false} aria-hidden="true">
        {game.name}
      </p>
      <Asked name="hint">
        {(close) => (
          <Confirm
            doubt={{
              title: t("Show a hint?"),
              text: t("A game with hints sets no best."),
              yes: t("Show me a hint"),
              harmless: true,
              act() {
                close();
                askForHint?.();
              },
            }}
            onCancel={close}
          />
        )}
      </Asked>
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  idle?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, idle, onClick }: ToolProps) {
  return (
    <button type="button" class={`tool ${idle ? "idle" : ""}`} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** A tool that has once applied keeps its room while it is idle, so that none slides under a finger. */
function useEver(applies: boolean): boolean {
  const ever = useRef(false);
  ever.current ||= applies;
  return ever.current;
}
