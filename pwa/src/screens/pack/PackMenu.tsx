import type { Game } from "../../games/catalogue";
import type { Deal, Pack } from "../../games/game";
import { t } from "../../platform/language";
import { keepPart } from "../../storage/packs";
import { go, goHome, showSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { Asked, Sheet } from "../../ui/Sheet";
import { Settings } from "../settings/Settings";
import { RulesSheet } from "../shared/RulesSheet";
import { MenuItem } from "../table/menu/MenuItem";
import { DealCode } from "./Gathering";

interface Props {
  game: Game;
  deal: Deal;
  aids: ReturnType<Pack["aids"]>;
}

export function PackMenu({ game, deal, aids }: Props) {
  const leave = () => {
    keepPart(deal.code, { over: true });
    go("/pack");
  };
  return (
    <div class="menu">
      <IconButton icon="menu" label={t("Menu")} onClick={() => showSheet("menu")} />
      <Asked name="menu">
        {(close) => (
          <Sheet title={t("With no signal")} onClose={close}>
            <div class="menu-items">
              {aids.map(({ icon, label, act }) => (
                <MenuItem
                  key={icon}
                  icon={icon}
                  label={label}
                  act={() => {
                    close();
                    act();
                  }}
                />
              ))}
              <MenuItem icon="plus" label={t("Deal code")} act={() => showSheet("code")} />
              <MenuItem icon="book" label={t("How to play")} act={() => showSheet("rules")} />
              <MenuItem icon="gear" label={t("Settings")} act={() => showSheet("settings")} />
              <MenuItem icon="away" label={t("Go on later")} act={goHome} />
              <MenuItem icon="door" label={t("Leave")} act={leave} />
            </div>
          </Sheet>
        )}
      </Asked>
      <Asked name="code">
        {(close) => (
          <Sheet title={t("Deal code")} onClose={close}>
            <DealCode game={game} deal={deal} />
          </Sheet>
        )}
      </Asked>
      <Asked name="rules">
        {(close) => <RulesSheet game={game} seats={deal.seats} mode={deal.mode} onClose={close} />}
      </Asked>
      <Asked name="settings">{(close) => <Settings onClose={close} />}</Asked>
    </div>
  );
}
