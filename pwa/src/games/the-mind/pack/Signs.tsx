import { t } from "../../../platform/language";
import { Numeral } from "../../../ui/Numeral";
import type { PackView } from "../../game";
import { type Picture, signOf } from "./sign";

const PATHS: Record<Picture, string> = {
  sun: "M24 14a10 10 0 1 0 .01 0zM24 3v5M24 40v5M3 24h5M40 24h5M9 9l3.5 3.5M35.5 35.5 39 39M9 39l3.5-3.5M35.5 12.5 39 9",
  moon: "M42 30A19 19 0 1 1 18 6a17 17 0 0 0 24 24z",
  drop: "M24 4c6 9 14 17 14 26a14 14 0 0 1-28 0c0-9 8-17 14-26z",
  fish: "M4 24c8-15 22-14 30-3l10-8v22l-10-8C26 38 12 39 4 24zM14 19a3.5 3.5 0 1 0 .01 0z",
  bolt: "M29 4 10 27h12l-3 17 19-24H26z",
  mountain: "M3 39 18 9l10 19 6-9 11 20z",
  key: "M13 14a10 10 0 1 0 9.8 12H34v7h3v-7h4v9h3V22H22.8A10 10 0 0 0 13 14zm0 5a5 5 0 1 1-.01 0z",
  bell: "M24 4v3c-16 0-9 20-17 28h34c-8-8-1-28-17-28M20 41q4 5 8 0z",
  tree: "M24 4 14 17h5L11 27h6L7 37h15v7h4v-7h15L31 27h6l-8-10h5z",
  cloud: "M12 36a8 8 0 0 1 0-16 12 12 0 0 1 23-2 9 9 0 0 1 0 18z",
  boat: "M26 4v24h14zM20 13 10 28h10zM5 34h38l-7 9H12z",
  house: "M24 5 4 24h6v18h9V29h10v13h9V24h6z",
};

const names = (): Record<Picture, string> => ({
  sun: t("Sun"),
  moon: t("Moon"),
  drop: t("Raindrop"),
  fish: t("Fish"),
  bolt: t("Lightning"),
  mountain: t("Mountain"),
  key: t("Key", {}, "For a door"),
  bell: t("Bell"),
  tree: t("Tree"),
  cloud: t("Cloud"),
  boat: t("Boat"),
  house: t("House"),
});

interface Props {
  pack: PackView;
  level: number;
}

/** The picture on its colour. */
export function Sign({ pack, level }: Props) {
  const { picture, colour } = signOf(pack.code, level);
  return (
    <svg
      class="pack-sign"
      style={{ background: colour }}
      viewBox="-6 -6 60 60"
      role="img"
      aria-label={names()[picture]}
    >
      <path d={PATHS[picture]} />
    </svg>
  );
}

/** A hand that is face down, to be held up beside the others. */
export function Placard({ pack, level }: Props) {
  return (
    <div class="pack-placard" style={{ background: signOf(pack.code, level).colour }}>
      <Sign pack={pack} level={level} />
      <div>
        <h1>{t("Level {level}", { level })}</h1>
        <p class="pack-seat">
          <span>{t("Seat")}</span>
          <Numeral value={pack.seat} />
        </p>
        <p class="pack-letters" translate={false}>
          {pack.code.slice(0, 4)} {pack.code.slice(4)}
        </p>
      </div>
    </div>
  );
}
