import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/language";
import { useSheet } from "./history";
import { IconButton } from "./Icon";
import { Toasts } from "./toasts";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
}

/** A modal panel that rises from the bottom edge. It is open for as long as it is drawn. */
export function Sheet({ title, onClose, children, footer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap on the backdrop
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-panel">
        <div class="sheet-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="sheet-body stack" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="sheet-foot">{footer}</div>}
      </div>
      <Toasts inSheet />
    </dialog>
  );
}

/** Draws a sheet from when `showSheet` names it until it is closed. */
export function Asked(props: { name: string; children(close: () => void): ComponentChildren }) {
  const { open, close } = useSheet(props.name);
  return open && props.children(close);
}
