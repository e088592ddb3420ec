import { download } from "../../platform/files";
import { t } from "../../platform/language";
import { toast } from "../../ui/toasts";

/** The player closed the share sheet, or it is still open from the tap before. */
const NO_FAULT = ["AbortError", "InvalidStateError"];

interface Shared {
  text?: string;
  /** A link is sent under its `title`, and copied without. */
  link?: { title: string; url: string };
  picture?: File;
}

/** Through the phone's share sheet. Where that fails, the picture is saved and the words copied. */
export async function share({ text, link, picture }: Shared): Promise<void> {
  const plain = text?.replace(/[\u2068\u2069]/g, "");
  try {
    if (!picture || navigator.canShare?.({ files: [picture] }))
      return await navigator.share({ ...link, text: plain, files: picture && [picture] });
  } catch (error) {
    if (NO_FAULT.includes((error as Error).name)) return;
  }
  if (picture) download(picture);
  const words = link?.url ?? plain;
  if (words) await copy(words, t("Copied. Paste it into a chat."));
}

/** `done` is said only if it worked. Otherwise the text is shown, to be copied by hand. */
export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard, but can still copy a selection.
    const shown = Object.assign(document.createElement("pre"), { textContent: text });
    (document.querySelector("dialog[open]") ?? document.body).append(shown);
    getSelection()?.selectAllChildren(shown);
    const copied = document.execCommand("copy");
    shown.remove();
    if (!copied) return void prompt(t("Copy this:"), text);
  }
  toast(done);
}
