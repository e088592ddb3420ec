import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../../generated/tower";
import { t } from "../../platform/language";
import { Icon } from "../../ui/Icon";
import { who } from "../../ui/words";
import { Climber } from "./Climber";
import { Burst, Finger } from "./Marks";
import type { TowerTable } from "./table";
import type { Choice } from "./useChoice";
import { offer, storyOf } from "./words";

/** More buttons than this fit across a small phone only without their words. */
const MOST_WIDE = 4;

interface Props {
  table: TowerTable;
  choice: Choice;
  /** The move under the pointer or the keyboard, for the tower to show alone. */
  eyed: Option | undefined;
  onEye(option: Option | undefined): void;
}

/** What can be done with the chosen card, highest first. */
export function Choices({ table, choice, eyed, onEye }: Props) {
  const { options, able, named } = choice;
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
          <button
            key={option.move.join()}
            type="button"
            class={`move ${option === eyed ? "eyed" : ""} ${options.length === 1 ? "only" : ""}`}
            data-move={option.move.join()}
            onClick={() => choice.play(option)}
            onPointerEnter={(event) => event.pointerType === "mouse" && onEye(option)}
            onPointerLeave={() => onEye(undefined)}
            onKeyUp={() => onEye(option)}
            onBlur={() => onEye(undefined)}
          >
            <span class="unseen">{offer(table, option)}</span>
            {options.length === 1 && <Icon name="check" />}
            <span aria-hidden="true">
              <Summed option={option} />
            </span>
            {!option.moved.length && <Finger />}
          </button>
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
      <b>
        <span class="start">
          <Climber seat={way.seat} />
          {way.start}
          <Icon name="next" />
        </span>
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
