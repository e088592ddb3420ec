import type { View } from "../../generated/the-mind";
import { t } from "../../platform/language";
import { Caption } from "../../ui/board";
import { useSheet } from "../../ui/history";
import { Icon } from "../../ui/Icon";
import { Seat } from "../../ui/Seat";
import { rich } from "../../ui/words";
import { Between } from "./Between";
import { useBeat } from "./beats";
import { Controls } from "./Controls";
import { LinkSign } from "./LinkSign";
import { Chip, Pile, PileSheet } from "./Pile";
import { Prompt } from "./Prompt";
import { Sunrise } from "./Sunrise";
import { useSounds } from "./sounds";
import { allThumbsDown, concentrating, type MindTable, offers, REWARD_ICONS } from "./table";
import { useHand } from "./useHand";
import { useThumb } from "./useThumb";
import { useTips } from "./useTips";

export function Screen({ table }: { table: MindTable }) {
  const beat = useBeat(table);
  const hand = useHand(table);
  const sheet = useSheet("pile");
  const view = beat?.view ?? table.view;
  const between = view.phase === "ready";
  // A replay heads a level's last move with that level, though the next is waiting.
  const cleared = table.replay && table.recent.at(-1)?.find((event) => event.type === "cleared");
  useTips(view);
  useSounds(table);
  const thumb = useThumb(table, hand, !beat);
  const answered = view.agreed ?? [...(view.ready ?? []), ...(view.resting ?? [])];
  // Before a deal the recap may need scrolling, until this player has said Ready.
  const padded =
    table.seat !== null && !table.outcome && !table.replay && !(between && offers(table, "ready"));
  const asking = !between && (offers(table, "vote") || offers(table, "ready"));
  return (
    <div
      class={`playfield mind ${asking ? "asking" : ""}`}
      data-phase={view.phase}
      data-beat={beat?.kind}
      data-go={hand.go}
      data-thumbs={concentrating(table) && (allThumbsDown(table) ? "down" : "awaited")}
      {...thumb}
    >
      {beat?.kind === "won" && <Sunrise />}
      {padded && <div class="mind-pad" />}
      <Status view={cleared ? { ...view, level: cleared.level } : view} />
      <ul class="seats" aria-label={t("Players")}>
        {table.seats.map((who, seat) => (
          <Seat
            key={seat}
            table={table}
            seat={seat}
            done={answered.includes(seat) && (view.agreed ? t("agreed") : t("ready"))}
            count={between ? undefined : seat === table.seat ? hand.cards.length : view.cards[seat]}
          >
            <span class="mind-face-up">
              {!between && who.link && <LinkSign link={who.link} />}
              {!between &&
                view.face_up?.map(
                  ([holder, card, why]) =>
                    holder === seat && <Chip key={card} card={card} why={why} />,
                )}
            </span>
          </Seat>
        ))}
      </ul>
      <div class="mind-centre">
        <p class="mind-goal">{goalOf(table, between)}</p>
        {between ? (
          <>
            <Between table={table} showPile={sheet.show} />
            <Caption class="mind-tip" />
          </>
        ) : (
          <>
            <Pile table={table} view={view} hand={hand} beat={beat} onClick={sheet.show} />
            <Prompt table={table} beat={beat} hand={hand} />
          </>
        )}
      </div>
      <Controls table={table} hand={hand} between={between} />
      {sheet.open && <PileSheet table={table} view={view} onClose={sheet.close} />}
    </div>
  );
}

/** Before a deal, a team that has a best is told what it is up against. */
function goalOf({ view: { level, levels, practice }, best }: MindTable, between: boolean): string {
  if (!between || !best || practice || best >= levels)
    return t("Together, play every card from low to high.");
  if (level <= best)
    return t("To beat: this team’s {best, plural, one {# level} other {# levels}}.", { best });
  return level > best + 1
    ? t("Already a new best for this team!")
    : t("Clear this level for a new best.");
}

function Status({
  view: { level, levels, lives, shurikens, next_reward: reward, blind },
}: {
  view: View;
}) {
  return (
    <div class="top-bar mind-status">
      <p class="grow">
        {rich("<b>Level {level}</b> of {levels}", { level, levels })}
        <small>
          {blind && `${t("Extreme")} · `}
          {reward ? (
            <>
              <Icon name={REWARD_ICONS[reward[1]]} />
              <span aria-hidden="true">
                {" "}
                {t("after level {level}", { level: reward[0] }, "Beside a picture of the reward")}
              </span>
              <span class="unseen">
                {reward[1] === "life"
                  ? t("A life after level {level}", { level: reward[0] })
                  : t("A shuriken after level {level}", { level: reward[0] })}
              </span>
            </>
          ) : (
            t("No more rewards")
          )}
        </small>
      </p>
      <span
        class="mind-tally lives"
        key={`lives ${lives}`}
        role="img"
        aria-label={t("{lives, plural, one {# life} other {# lives}}", { lives })}
      >
        <Icon name="heart" />
        {lives}
      </span>
      <span
        class="mind-tally"
        key={`shurikens ${shurikens}`}
        role="img"
        aria-label={t("{shurikens, plural, one {# shuriken} other {# shurikens}}", { shurikens })}
      >
        <Icon name="star" />
        {shurikens}
      </span>
    </div>
  );
}
