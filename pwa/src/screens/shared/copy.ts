import { toast } from "../../ui/toasts";

/** `shownIn` selects an element that shows the same text. */
export async function copy(
  text: string,
  shownIn: string,
  words: { copied: string; selected: string },
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard, but can still copy a selection.
    const element = document.querySelector(shownIn);
    if (element) getSelection()?.selectAllChildren(element);
    if (!document.execCommand("copy")) return toast(words.selected);
  }
  toast(words.copied);
}
