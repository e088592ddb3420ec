import { Icon, type IconName } from "../../ui/Icon";
import { MindCard } from "./MindCard";

interface Group {
  label: string;
  cards?: (number | null)[];
  /** Out of play. */
  aside?: boolean;
  icon?: IconName;
}

/** A rule as a picture. The words beside it say the same, so a screen reader skips it. */
export function Example({ groups }: { groups: Group[] }) {
  return (
    <div class="mind-example" aria-hidden="true">
      {groups.map(({ label, cards, aside, icon }) => (
        <div key={label}>
          <span class={`mind-example-cards ${aside ? "aside" : ""}`}>
            {icon && <Icon name={icon} />}
            {cards?.map((card, index) => (
              <MindCard key={index} value={card} />
            ))}
          </span>
          <small>{label}</small>
        </div>
      ))}
    </div>
  );
}
