import { invitation } from "../../../net/config";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { useLoaded } from "../../../ui/hooks";
import { copy } from "../../shared/copy";

const loadQr = () => import("./qr");

export function Invitation({ code }: { code: string }) {
  const url = invitation(code);
  const qr = useLoaded(loadQr)?.drawQr(url);
  const copyLink = () =>
    copy(url, ".invitation .link", {
      copied: t("Link copied."),
      selected: t("The link is selected. Press and hold it to copy."),
    });
  return (
    <section class="invitation">
      <div>
        <h2 class="label">{t("Table code")}</h2>
        <p class="code" translate={false}>
          {code}
        </p>
      </div>
      <svg class="qr" viewBox={qr?.viewBox} role="img" aria-label={t("QR code of the link")}>
        <path d={qr?.path} />
      </svg>
      <p class="hint link" translate={false}>
        {url}
      </p>
      <div class="row">
        {"share" in navigator && (
          <Button
            icon="share"
            onClick={() =>
              navigator.share({ title: t("Join my table on Tacit"), url }).catch(() => {})
            }
          >
            {t("Share")}
          </Button>
        )}
        <Button icon="copy" onClick={copyLink}>
          {t("Copy link")}
        </Button>
      </div>
    </section>
  );
}
