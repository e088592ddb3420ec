import { useState } from "preact/hooks";
import type { Aid } from "../../../games/game";
import { canVibrate } from "../../../platform/feedback";
import { t } from "../../../platform/language";
import { soundOn, tipsOn, vibrationOn } from "../../../storage/items";
import { Confirm, type Doubt } from "../../../ui/Confirm";
import { Button, Switch } from "../../../ui/controls";
import { goHome, showSheet, useSheet } from "../../../ui/history";
import { IconButton } from "../../../ui/Icon";
import { LanguageChoice } from "../../../ui/LanguageChoice";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { NoticeKeeper, NoticeSwitch } from "../../notices/Notices";
import { Options } from "../../shared/Options";
import { RulesSheet } from "../../shared/RulesSheet";
import { type At, isPlaying, isSlow, order } from "../at";
import { ClaimSheet, claimable } from "../banners/Claims";
import { useMay } from "../offers";
import { Invitation } from "../people/Invitation";
import { People } from "../people/People";
import { Reactions } from "../play/Reactions";
import { Pace } from "./Days";
import { ending, leaving, removing, resigning, slowing } from "./doubts";
import { LastMoves } from "./LastMoves";
import { Settings } from "./Settings";

/** `told` puts the last few moves in words. */
export function Menu({
  at,
  told = () => [],
  askForHint,
  aid,
}: {
  at: At;
  told?: () => string[];
  askForHint?: (() => void) | undefined;
  aid?: Aid | undefined;
}) {
  const { update, game } = at;
  const menu = useSheet("menu");
  const rules = useSheet("rules");
  const moves = useSheet("moves");
  const claim = useSheet("claim");
  return (
    <div class="menu">
      <IconButton icon="menu" label={t("Table menu")} onClick={menu.show} />
      {menu.open && (
        <MenuSheet
          at={at}
          close={menu.close}
          askForHint={askForHint}
          aid={aid}
          showRules={rules.show}
          showMoves={told().length ? moves.show : undefined}
        />
      )}
      <NoticeKeeper at={at} />
      {moves.open && <LastMoves told={told()} onClose={moves.close} />}
      {claim.open && <ClaimSheet at={at} onClose={claim.close} />}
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

interface SheetProps {
  at: At;
  close(): void;
  askForHint: (() => void) | undefined;
  aid: Aid | undefined;
  showRules(): void;
  showMoves: (() => void) | undefined;
}

function MenuSheet({ at, close, askForHint, aid, showRules, showMoves }: SheetProps) {
  const { session, update, game } = at;
  const { match, table } = update;
  const [doubt, setDoubt] = useState<Doubt>();
  const may = useMay(at);
  const back = () => setDoubt(undefined);

  if (doubt) return <Confirm doubt={doubt} onCancel={back} />;
  return (
    <Sheet
      title={update.one_phone ? t("This table") : t("Table {code}", { code: table })}
      onClose={close}
    >
      <div class="row">
        <Button icon="book" onClick={showRules}>
          {t("How to play")}
        </Button>
        {showMoves && <Button onClick={showMoves}>{t("Last moves")}</Button>}
      </div>
      {aid && (
        <>
          <Button
            onClick={once(() => {
              close();
              aid.act();
            })}
          >
            {aid.label}
          </Button>
          <p class="hint centred">{aid.about}</p>
        </>
      )}
      {askForHint && (
        <>
          <Button
            icon="bulb"
            onClick={once(() => {
              close();
              askForHint();
            })}
          >
            {t("Show me a hint")}
          </Button>
          {!match?.hinted && <p class="hint centred">{t("A game with hints sets no best.")}</p>}
        </>
      )}
      {match?.may_take_back && (
        <Button
          icon="back"
          onClick={once(() => {
            close();
            order(session, { type: "take_back", match: match.number });
          })}
        >
          {t("Take back my move")}
        </Button>
      )}
      <Reactions at={at} onSent={close} />
      {match && (
        <Options game={game} chosen={update.options ?? {}} onePhone={Boolean(update.one_phone)} />
      )}
      <div>
        <LanguageChoice />
        <NoticeSwitch at={at} />
        <Switch label={t("Sound")} on={soundOn.current.value} onChange={(on) => soundOn.set(on)} />
        {canVibrate && (
          <Switch
            label={t("Vibration")}
            on={vibrationOn.current.value}
            onChange={(on) => vibrationOn.set(on)}
          />
        )}
        <Switch label={t("Tips")} on={tipsOn.current.value} onChange={(on) => tipsOn.set(on)} />
        {may({ type: "lock" }) && !update.one_phone && (
          <Switch
            label={t("Lock the table to newcomers")}
            on={Boolean(update.locked)}
            onChange={(locked) => order(session, { type: "lock", locked })}
          />
        )}
      </div>
      {match && <Pace at={at} />}
      {isPlaying(update) && !isSlow(update) && may({ type: "configure", pace: "days" }) && (
        <Button onClick={once(() => setDoubt(slowing(at, close)))}>
          {t("Continue over days")}
        </Button>
      )}
      {match && <Settings at={at} />}
      {match && !update.one_phone && (
        <People at={at} remove={(name) => setDoubt(removing(at, name, back))} />
      )}
      {claimable(update).length > 0 && (
        <Button onClick={() => showSheet("claim")}>{t("Move my seat to this phone")}</Button>
      )}
      <div class="row">
        {may({ type: "resign" }) && (
          <Button kind="danger" onClick={once(() => setDoubt(resigning(at, close)))}>
            {t("Resign")}
          </Button>
        )}
        {may({ type: "end" }) && (
          <Button kind="danger" onClick={once(() => setDoubt(ending(at, close)))}>
            {t("End game")}
          </Button>
        )}
        <Button kind="danger" onClick={once(() => setDoubt(leaving(at)))}>
          {t("Leave table")}
        </Button>
      </div>
      {match && (
        <Button kind="quiet" onClick={goHome}>
          {t("Home, keeping my place")}
        </Button>
      )}
      {match && !update.one_phone && <Invitation code={table} />}
    </Sheet>
  );
}
