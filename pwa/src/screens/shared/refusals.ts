import type { Stop } from "../../net/session";

/** The sentence for a refusal or a dismissal. Every screen that shows one gets it here. */
export const explain = (refusal: Stop): string => refusal.reason;
