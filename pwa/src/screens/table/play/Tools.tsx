/** What a player may want in the middle of a game, beside the board for as long as it applies. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Confirm } from "../../../ui/Confirm";
import { goHome, showSheet } from "../../../ui/history";
import { Icon, IconButton, type IconName } from "../../../ui/Icon";
import { Asked } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { type At, isSlow, order } from "../at";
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
  const takeBack = () => order(session, { type: "take_back", match: match.number });
  return (
    <div class="tools">
      {isSlow(update) && (
        <IconButton icon="back" label={t("Home", {}, "The first screen")} onClick={goHome} />
      )}
      <h1 class="unseen">{game.name}</h1>
      <p translate={false} aria-hidden="true">
        {game.name}
      </p>
      {match.may_take_back && <Tool icon="undo" label={t("Take back")} onClick={once(takeBack)} />}
      {!match.outcome && (
        <Kept shown={Boolean(askForHint)}>
          <Tool
            icon="bulb"
            label={t("Hint")}
            onClick={() => (match.hinted ? askForHint?.() : showSheet("hint"))}
          />
        </Kept>
      )}
      <Kept shown={Boolean(update.may_react && !update.one_phone)}>
        <button
          type="button"
          class="icon-button"
          aria-label={t("Reactions")}
          aria-expanded={reacting}
          onClick={() => setReacting(!reacting)}
        >
          <Icon name="smile" />
        </button>
      </Kept>
      {reacting && <Reactions at={at} onDone={() => setReacting(false)} />}
      {children}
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

export function Tool(props: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="tool" aria-label={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}

/** Once it has been shown it keeps its room, so that nothing else slides under a finger. */
function Kept({ shown, children }: { shown: boolean; children: ComponentChildren }) {
  const ever = useRef(false);
  ever.current ||= shown;
  return ever.current && <div style={{ visibility: shown ? "" : "hidden" }}>{children}</div>;
}
