/** Phones as a pack of cards, with no connection. docs/code/the-mind.md is the guide. */

import { Rename } from "../shared/Page";
import { readDeal } from "./code";
import { Dealt } from "./Dealt";
import { PACK_GAME } from "./Offer";
import { Start } from "./Start";
import "./pack.css";

export function PackPage({ address }: { address: string }) {
  const game = PACK_GAME;
  if (!game) return <Rename to="/" />;
  if (!address) return <Start game={game} />;
  const linked = readDeal(game, `/pack/${address}`);
  const deal = linked === "shape" ? readDeal(game, address) : linked;
  if (typeof deal === "string") return <Start game={game} refused={{ address, fault: deal }} />;
  if (address !== deal.code) return <Rename to={`/pack/${deal.code}`} />;
  return <Dealt game={game} deal={deal} />;
}
