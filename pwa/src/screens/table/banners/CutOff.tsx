import { useEffect, useState } from "preact/hooks";
import { t } from "../../../platform/language";
import { whyCutOff } from "../../outage/OutagePage";
import { PackOffer } from "../../pack/Offer";
import type { At } from "../at";
import { Banner } from "./Banner";

/** The wait is between this and twice this, at random, so that nobody can tell the time by it. */
const PATIENCE_MS = 6000;

/** The connection is lost. If it stays so, a game that can do without one offers that. */
export function CutOff({ at: { session, game } }: { at: At }) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLasting, PATIENCE_MS * (1 + Math.random()), true);
    return () => clearTimeout(timer);
  }, []);
  const text = whyCutOff(session) ?? t("Reconnecting… Taps do not count until then.");
  return lasting && game.pack ? (
    <Banner text={text}>
      <PackOffer game={game} />
    </Banner>
  ) : (
    <p class="offline" role="status">
      {text}
    </p>
  );
}
