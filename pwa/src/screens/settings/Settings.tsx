import type { ComponentChildren } from "preact";
import { canVibrate } from "../../platform/feedback";
import { t } from "../../platform/language";
import { unlock, voice } from "../../platform/voice";
import type { Item } from "../../storage/item";
import { soundOn, tipsOn, vibrationOn, voiceOn } from "../../storage/items";
import { Switch } from "../../ui/controls";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Sheet } from "../../ui/Sheet";

interface Props {
  /** What only one page can offer: beside the other switches, and beneath them. */
  switches?: ComponentChildren;
  children?: ComponentChildren;
  onClose(): void;
}

/** The one place for the phone's own settings. */
export function Settings({ switches, children, onClose }: Props) {
  return (
    <Sheet title={t("Settings")} onClose={onClose}>
      <div>
        <LanguageChoice />
        <Setting label={t("Sound")} item={soundOn} />
        {canVibrate && <Setting label={t("Vibration")} item={vibrationOn} />}
        {voice.value && (
          <Switch
            label={t("Say The Mind’s numbers aloud")}
            on={voiceOn.current.value}
            onChange={(on) => {
              if (on) unlock();
              voiceOn.set(on);
            }}
          />
        )}
        <Setting label={t("Tips")} item={tipsOn} />
        {switches}
      </div>
      {children}
    </Sheet>
  );
}

const Setting = ({ label, item }: { label: string; item: Item<boolean> }) => (
  <Switch label={label} on={item.current.value} onChange={item.set} />
);
