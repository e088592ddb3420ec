import type { Update } from "../../../generated/protocol";
import { invitation } from "../../../net/config";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { useLoaded } from "../../../ui/hooks";
import { share } from "../../shared/share";
import "./people.css";

const loadQr = () => import("./qr");

export function Code({ code }: { code: string }) {
  return (
    <span class="code" translate={false}>
      {code}
    </span>
  );
}

export function Qr({ url }: { url: string }) {
  const qr = useLoaded(loadQr)?.drawQr(url);
  return (
    <svg class="qr" viewBox={qr?.viewBox} role="img" aria-label={t("QR code of the link")}>
      <path d={qr?.path} />
    </svg>
  );
}

/** A display's cannot be shared, so it says where to type the code. */
export function Invitation({ update }: { update: Update }) {
  const { table: code, key, title, display } = update;
  const url = invitation(code, key);
  return (
    <section class="invitation">
      <Qr url={url} />
      <div>
        <h2 class="label">{t("Table code")}</h2>
        <Code code={code} />
        <p class="hint link" translate={false}>
          {new URL(url).host}
        </p>
        {!display && (
          <Button
            icon="share"
            onClick={() => share({ link: { title: title ?? t("Join my table on Tacit"), url } })}
          >
            {t("Share")}
          </Button>
        )}
      </div>
    </section>
  );
}
