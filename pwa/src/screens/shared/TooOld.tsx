import { useEffect } from "preact/hooks";
import { updateNow, useWelcomeUpdate } from "../../platform/updates";
import { Message, Reload } from "./Page";

export function TooOld() {
  useWelcomeUpdate();
  useEffect(() => void updateNow(), []);
  return (
    <Message
      title="Time for an update"
      text="This version of the app is too old for the table. It is fetching the new one, and your seat is kept."
    >
      <Reload />
    </Message>
  );
}
