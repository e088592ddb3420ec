/** The menu is only a list of sheets. They are all drawn here, whatever opens them. */

import type { ComponentChildren } from "preact";
import type { Aid } from "../../../games/game";
import { download } from "../../../platform/files";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { showSheet } from "../../../ui/history";
import { IconButton, type IconName } from "../../../ui/Icon";
import { Asked, Sheet } from "../../../ui/Sheet";
import { toast } from "../../../ui/toasts";
import { isolate } from "../../../ui/words";
import { NoticeKeeper, NoticeSwitch } from "../../notices/Notices";
import { Settings } from "../../settings/Settings";
import { RulesSheet } from "../../shared/RulesSheet";
import { explain } from "../../shared/refusals";
import { type At, order } from "../at";
import { ClaimSheet } from "../banners/Claims";
import { BookSheet } from "../kept/Book";
import { Call } from "../kept/Call";
import { KeepSheet } from "../kept/Keep";
import { offerOf } from "../offers";
import { Invitation } from "../people/Invitation";
import { Night } from "../people/Night";
import { People } from "../people/People";
import { PersonSheets } from "../people/PersonSheet";
import { Leaving } from "./Leaving";
import { MenuItem } from "./MenuItem";
import { mayArrange, TableOptions, termsOf } from "./TableOptions";

/** Starts the lesson, for this phone alone or for the room. */
export type Learn = (how: { teaching: boolean }) => void;

interface Props {
  at: At;
  learn?: Learn;
  /** The last few moves in words, oldest first. */
  told?(): string[];
  aid?: Aid | undefined;
}

export function Menu(props: Props) {
  return (
    <>
      <IconButton icon="menu" label={t("Table menu")} onClick={() => showSheet("menu")} />
      <Asked name="menu">{(close) => <Items {...props} close={close} />}</Asked>
      <Sheets {...props} />
    </>
  );
}

function Items({ at, told, aid, close }: Props & { close(): void }) {
  const { match, night, one_phone, table, title } = at.update;
  const item = (icon: IconName, label: string, act: () => unknown) => (
    <MenuItem icon={icon} label={label} act={act} />
  );
  const opener = (sheet: string, icon: IconName, label: string) =>
    item(icon, label, () => showSheet(sheet));
  const closing = (act: () => unknown) => () => {
    close();
    act();
  };
  // The lobby shows the people, the invitation, the options and the rules by itself.
  return (
    <Sheet
      title={
        title ? isolate(title) : one_phone ? t("This table") : t("Table {code}", { code: table })
      }
      onClose={close}
    >
      <div class="menu-items">
        {match && opener("rules", "book", t("How to play"))}
        {Boolean(told?.().length) && opener("moves", "list", t("Last moves"))}
        {match && !one_phone && opener("people", "person", t("Players"))}
        {match && !one_phone && opener("invitation", "plus", t("Invite"))}
        {match &&
          (mayArrange(at) || termsOf(at).length > 0) &&
          opener("options", "sliders", t("Options"))}
        {title
          ? opener("book", "cup", t("Standings"))
          : night && opener("night", "cup", t("Score"))}
        {!match &&
          offerOf(at.update, { type: "adjourn" }) &&
          item(
            "away",
            t("End the evening"),
            closing(() => order(at.session, { type: "adjourn" })),
          )}
        {match?.outcome && item("save", t("Save record"), () => saveRecord(at))}
        {aid && item("pause", aid.label, closing(aid.act))}
        {opener("settings", "gear", t("Settings"))}
        {opener("leave", "door", t("Leave"))}
      </div>
      {aid && <p class="hint centred">{aid.about}</p>}
    </Sheet>
  );
}

function Sheets({ at, learn, told }: Props) {
  const { update, game } = at;
  const plain = (name: string, title: string, content: () => ComponentChildren) => (
    <Asked name={name}>
      {(close) => (
        <Sheet title={title} onClose={close}>
          {content()}
        </Sheet>
      )}
    </Asked>
  );
  return (
    <>
      <Asked name="rules">
        {(close) => (
          <RulesSheet
            game={game}
            seats={update.seats.length}
            mode={update.mode}
            learn={learn && (() => learn({ teaching: false }))}
            onClose={close}
          >
            {learn && offerOf(update, { type: "teach" }) && (
              <Button icon="television" onClick={() => learn({ teaching: true })}>
                {t("Teach everyone on the big screen")}
              </Button>
            )}
          </RulesSheet>
        )}
      </Asked>
      {plain("moves", t("Last moves"), () => (
        <ol class="rows">
          {told?.()
            .map((words, index) => <li key={index}>{words}</li>)
            .reverse()}
        </ol>
      ))}
      {plain("people", t("Players"), () => (
        <People at={at} />
      ))}
      {plain("invitation", t("Invite"), () => (
        <>
          <Invitation update={update} />
          {update.title && (
            <p class="hint">
              {t(
                "This table is on every member’s home screen, and its link goes on working. Share it in your group’s chat, for newcomers and new phones.",
              )}
            </p>
          )}
          <Call at={at} />
        </>
      ))}
      {plain("night", t("Score"), () => (
        <Night update={update} whole />
      ))}
      <Asked name="options">{(close) => <TableOptions at={at} onClose={close} />}</Asked>
      <Asked name="book">{(close) => <BookSheet at={at} onClose={close} />}</Asked>
      <Asked name="keep">{(close) => <KeepSheet at={at} onClose={close} />}</Asked>
      <Asked name="settings">
        {(close) => <Settings onClose={close} switches={<NoticeSwitch at={at} />} />}
      </Asked>
      <Asked name="leave">{(close) => <Leaving at={at} onClose={close} />}</Asked>
      <Asked name="claim">{(close) => <ClaimSheet at={at} onClose={close} />}</Asked>
      <PersonSheets at={at} />
      <NoticeKeeper at={at} />
    </>
  );
}

async function saveRecord({ session, update }: At): Promise<void> {
  const answer = await session.command({ type: "get_record" });
  if (answer.type === "refused") toast(explain(answer));
  if (answer.type !== "record") return;
  const name = `${update.game}-${update.table}-${update.match?.number}.json`;
  download(new File([JSON.stringify(answer.record)], name, { type: "application/json" }));
}
