import type { Played } from "../../generated/tower";
import { still } from "../../ui/board";
import { Icon } from "../../ui/Icon";
import { Climber } from "./Climber";
import { Burst } from "./Marks";
import { TowerCard } from "./TowerCard";

/** The latest moves in pictures. The caption and the menu have them in words. */
export const Round = still(({ past }: { past: Played[] }) => (
  <div class="tower-round tower-small" aria-hidden="true">
    {past.map(({ seat, card, moved: [way], knocked }) => (
      <span key={`${seat} ${card} ${way?.end}`}>
        <Climber seat={seat} />
        <TowerCard card={card} seat={seat} />
        {way && (
          <b>
            {way.start}
            <Icon name="next" />
            {way.end}
          </b>
        )}
        {knocked.length > 0 && <Burst />}
      </span>
    ))}
  </div>
));
