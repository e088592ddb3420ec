import { useEffect } from "preact/hooks";
import { t } from "../../platform/language";
import { updateNow, useWelcomeUpdate } from "../../platform/updates";
import { Message, Reload } from "./Page";

export function TooOld() {
  useWelcomeUpdate();
  useEffect(() => void updateNow(), []);
  return (
    <Message
      title={t("Time for an update")}
      text={t(`This version of the app is too old for the table. It is fetching the new one, and
          your seat is kept.`)}
    >
      <Reload />
    </Message>
  );
}
