import { FOR_PROGRAMMERS, REFUSALS } from "../../generated/refusals";
import type { Stop } from "../../net/session";
import { t } from "../../platform/language";
import { isolate } from "../../ui/words";

/** The sentence for a refusal or a dismissal. Every screen that shows one gets it here. */
export function explain({ code, key = code, values = {}, reason }: Stop): string {
  if (code === "no_connection")
    return t("No connection just now. Try again once the phone has reconnected.");
  if (FOR_PROGRAMMERS.includes(code))
    return t("The table did not understand the app. Reload, and try again.");
  const fenced = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? isolate(value) : value,
  ]);
  try {
    return REFUSALS[key]?.(Object.fromEntries(fenced)) ?? reason;
  } catch {
    // A server of another version may not send the values that this app's sentence takes.
    return reason;
  }
}
