import { invitation } from "../../net/config";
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
        <h2 class="label">Table code</h2>
        <p class="code">{code}</p>
      </div>
      <svg class="qr" viewBox={qr?.viewBox} role="img" aria-label="QR code of the link">
        <path d={qr?.path} />
      </svg>
      <p class="hint link">{url}</p>
      <div class="row">
        {"share" in navigator && (
          <Button
            icon="share"
            onClick={() =>
              navigator.share({ title: "Join my table on Tacit", url }).catch(() => {})
            }
          >
            Share
          </Button>
        )}
        <Button icon="copy" onClick={() => copy(url)}>
          Copy link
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
      return toast("The link is selected. Press and hold it to copy.");
  }
  toast("Link copied.");
}
