import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Update } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { toast } from "../../../ui/toasts";
import { allNamed, type Company, named, who } from "../../../ui/words";
import type { At } from "../at";
import { Order } from "../Order";
import { offerOf } from "../offers";
import { Banner } from "./Banner";

const companyOf = ({ seat, seats }: Update): Company => ({ seat: seat ?? null, seats });

export function takeBackBanner(at: At): VNode | undefined {
  const { update } = at;
  const { take_back: asked, number: match = 0 } = update.match ?? {};
  if (asked?.state !== "asked") return undefined;
  const company = companyOf(update);
  if (asked.seat === update.seat)
    return (
      <Banner text={t("Waiting for {names}.", { names: allNamed(company, asked.awaited ?? []) })}>
        <Order at={at} body={{ type: "take_back", match, allow: false }}>
          {t("Keep my move")}
        </Order>
      </Banner>
    );
  if (!offerOf(update, { type: "take_back", allow: true })) return undefined;
  return (
    <Banner
      text={t("{name} asks to take the last move back.", { name: named(company, asked.seat) })}
    >
      <Order at={at} body={{ type: "take_back", match, allow: true }}>
        {t("Allow")}
      </Order>
      <Order at={at} body={{ type: "take_back", match, allow: false }}>
        {t("Refuse")}
      </Order>
    </Banner>
  );
}

/** Says how each request ended, even if the next move simply overtook it. */
export function useTakeBackNews({ session }: At): void {
  useEffect(() => {
    let before = session.update.peek()?.match?.take_back;
    return session.onUpdate((update) => {
      const now = update.match?.take_back;
      if (now?.state === "done" && before?.state !== "done")
        toast(
          t("{who, select, you {You took a move back.} other {{who} took a move back.}}", {
            who: who(companyOf(update), now.seat),
          }),
        );
      else if (before?.state === "asked" && before.seat === update.seat && now?.state !== "asked")
        toast(t("Your move stands."));
      before = now;
    });
  }, [session]);
}
