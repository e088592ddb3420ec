import { invitation } from "../../net/config";
import { t } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { toast } from "../../ui/notices";

const loadQr = () => import("./qr");

export function Invitation({ code }: { code: string }) {
  const url = invitation(code);
  const qr = useLoaded(loadQr)?.drawQr(url);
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
        <Button icon="copy" onClick={() => copy(url)}>
          {t("Copy link")}
        </Button>
      </div>
    </section>
  );
}

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // Plain http has no clipboard, but can still copy a selection.
    const link = document.querySelector(".invitation .link");
    if (link) getSelection()?.selectAllChildren(link);
    if (!document.execCommand("copy"))
      return toast(t("The link is selected. Press and hold it to copy."));
  }
  toast(t("Link copied."));
}
