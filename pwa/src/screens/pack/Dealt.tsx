import { useCallback, useState } from "preact/hooks";
import type { Game } from "../../games/catalogue";
import type { Deal, PackView } from "../../games/game";
import { withWords } from "../../platform/language";
import { useWakeLock } from "../../platform/wakeLock";
import { keepPart, packs, takeSeat } from "../../storage/packs";
import { useLoaded } from "../../ui/hooks";
import { NotFetched } from "../shared/Page";
import { DEALER, deal as dealAfresh } from "./dealing";
import { Inviting, Seating } from "./Gathering";
import { PackMenu } from "./PackMenu";
import "../table/table.css";

/** A deal on this phone: first its seat, and then the game's own screen. */
export function Dealt({ game, deal }: { game: Game; deal: Deal }) {
  const { code, seats } = deal;
  const loaded = useLoaded(useCallback(async () => game.pack && withWords(game.pack()), [game]));
  const stored = packs.current.value[code];
  const part = stored && stored.seat <= seats ? stored : undefined;
  const [gathering, setGathering] = useState(!part || part.seat === DEALER);
  useWakeLock(!part?.over);
  if (loaded === null) return <NotFetched />;

  if (!part || (gathering && !part.shown)) {
    const sit = (seat: number) => {
      takeSeat(deal, seat);
      setGathering(false);
    };
    return part?.seat === DEALER ? (
      <Inviting game={game} deal={deal} onDone={() => setGathering(false)} />
    ) : (
      <Seating game={game} deal={deal} onSeat={sit} />
    );
  }
  const mayMove = !part.shown && part.seat !== DEALER && seats > DEALER + 1;
  const pack: PackView = {
    ...deal,
    seat: part.seat,
    steps: part.steps,
    keep: (steps, state) => keepPart(code, { steps, ...state }),
    changeSeat: mayMove ? () => setGathering(true) : undefined,
    dealAgain: (mode, steps) => dealAfresh(game, seats, mode, steps),
  };
  return (
    loaded && (
      <main class="table">
        <div class="stage">
          <div class="screen">
            <loaded.Screen pack={pack} />
          </div>
          <PackMenu game={game} deal={deal} aids={loaded.aids(pack)} />
        </div>
      </main>
    )
  );
}
