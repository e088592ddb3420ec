import type { Game } from "../../games/catalogue";
import { t } from "../../platform/language";
import { isLate } from "../../storage/days";
import type { Result } from "../../storage/results";
import { streakAt, streakInWords } from "./daily";
import { Friends } from "./Friends";
import { Par } from "./Par";

export const tooLate = (): string =>
  t("Played after its day, a deck counts toward no streak, best or average.");

/** What a finished game on a day's deck is worth, and the streak as that game left it. */
export function DeckNews(props: { game: Game; result: Result; day?: string }) {
  const { result } = props;
  const days = streakAt(result);
  return (
    <>
      {days > 0 && <p class="centred players">{streakInWords(days)}</p>}
      {isLate(result) && !result.again && !result.hinted && <p class="centred hint">{tooLate()}</p>}
      <Par {...props} />
      <Friends game={props.game} result={result} />
    </>
  );
}
