import type { VNode } from "preact";
import { t } from "../../../platform/language";
import { momentOf } from "../../../ui/words";
import { type At, isSlow } from "../at";
import { Banner } from "./Banner";

export function closingBanner({ session, update }: At): VNode | undefined {
  const closes = session.closes.value;
  if (!closes) return undefined;
  const when = momentOf(closes);
  return (
    <Banner
      text={
        isSlow(update)
          ? t("This table closes on {when}, unless someone plays.", { when })
          : t("This table closes on {when}.", { when })
      }
    />
  );
}
