import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../../generated/tower";
import { t } from "../../platform/language";
import { Commit, Finger } from "../../ui/board";
import { Icon } from "../../ui/Icon";
import { who } from "../../ui/words";
import { Climber } from "./Climber";
import { Burst } from "./Marks";
import type { TowerTable } from "./table";
import type { Choice } from "./useChoice";
import { offer, storyOf } from "./words";

/** More buttons than this fit across a small phone only in two short lines. */
const MOST_WIDE = 4;

/** What can be done with the chosen card, highest first. */
export function Choices({ table, choice }: { table: TowerTable; choice: Choice }) {
  const { options, able, named, eyed, eye } = choice;
  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) list.current?.querySelector("button")?.focus();
  }, [named]);
  const height = ({ moved: [way] }: Option) => (way ? way.end * 100 + way.start : 0);
  const narrow = !options.length || options.length > MOST_WIDE;
  return (
    <fieldset
      ref={list}
      class={`tower-choices ${narrow ? "narrow" : ""}`}
      aria-label={t("Choices")}
    >
      {options
        .toSorted((a, b) => height(b) - height(a))
        .map((option) => (
          <Commit
            key={option.move.join()}
            class={`move ${option === eyed ? "eyed" : ""} ${options.length === 1 ? "only" : ""}`}
            data-move={option.move.join()}
            onClick={() => choice.play(option)}
            onPointerEnter={(event) => event.pointerType === "mouse" && eye(option)}
            onPointerLeave={() => eye(undefined)}
            onKeyUp={() => eye(option)}
            onBlur={() => eye(undefined)}
          >
            <span class="unseen">{offer(table, option)}</span>
            {options.length === 1 && <Icon name="check" />}
            <span class="sum" aria-hidden="true">
              <Summed option={option} />
            </span>
            {!option.moved.length && option === choice.pointed && <Finger />}
          </Commit>
        ))}
      {!options.length &&
        able
          .toSorted((a, b) => b.start - a.start)
          .map((stand) => (
            <button
              key={`${stand.seat} ${stand.start}`}
              type="button"
              data-stand={`${stand.seat}@${stand.start}`}
              onClick={() => choice.name(stand)}
            >
              <Climber seat={stand.seat} />
              <span class="unseen">
                {t(
                  `{who, select, you {Your climber} other {{who}’s climber}} on
                  {story, select, ground {the ground} other {{story}}}`,
                  { who: who(table, stand.seat), story: storyOf(stand.start) },
                )}
              </span>
              <b aria-hidden="true">{stand.start}</b>
            </button>
          ))}
      {named && able.length > 1 && (
        <button
          type="button"
          class="back"
          aria-label={t("Another climber")}
          onClick={() => choice.name(undefined)}
        >
          <Icon name="back" />
        </button>
      )}
    </fieldset>
  );
}

function Summed({ option: { moved, knocked } }: { option: Option }) {
  const [way, other] = moved;
  if (!way) return <b>{t("Discard")}</b>;
  return (
    <>
      <span class="start">
        <Climber seat={way.seat} />
        {way.start}
      </span>
      <b>
        <Icon name="next" />
        {way.end}
      </b>
      {(other || knocked.length > 0) && (
        <small>
          {other ? <Icon name="turn" /> : <Burst />}
          {(other ? [other] : knocked).map(({ seat, start }) => (
            <Climber key={`${seat} ${start}`} seat={seat} />
          ))}
        </small>
      )}
    </>
  );
}
