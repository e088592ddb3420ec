import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games/catalogue";
import { CODE_LENGTH, CODE_LETTERS } from "../../generated/codes";
import { readCodes } from "../../net/codes";
import { t } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import { go } from "../../ui/history";
import { useIdleFocus } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Failure, type Opening } from "../setup/Opening";
import { Passphrase } from "../setup/Passphrase";
import { Emblem } from "../shared/Page";

interface Props {
  opening: Opening;
  /** The table that would not have this screen, or has sent it away. */
  refused?: { code: string; why: string; retry(): void };
}

/** Opens a table, or joins one by its code. */
export function Entrance({ opening, refused }: Props) {
  const [typed, setTyped] = useState("");
  const first = useIdleFocus(true);
  useWelcomeUpdate(!typed && !refused); // Its reload would join that table again.
  const join = (code: string) =>
    code === refused?.code ? refused.retry() : go(`/tv/${code}`, { replace: Boolean(refused) });
  const add = (letter: string) => setTyped((old) => (old + letter).slice(0, CODE_LENGTH));
  const erase = () => setTyped((old) => old.slice(0, -1));
  useEffect(() => void (typed.length === CODE_LENGTH && join(typed)), [typed]);
  // A laptop has a keyboard and a clipboard.
  useEffect(() => {
    const free = () => !document.querySelector("dialog[open]");
    const press = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey } = event;
      if (!free() || ctrlKey || metaKey) return;
      // A space between letters must not open a table.
      if (key === " " && event.target === first.current) event.preventDefault();
      else if (key === "Backspace") erase();
      else if (key.length === 1 && CODE_LETTERS.includes(key.toUpperCase())) add(key.toUpperCase());
    };
    const paste = ({ clipboardData }: ClipboardEvent) =>
      free() && setTyped((old) => readCodes(clipboardData?.getData("text") ?? "")[0] ?? old);
    addEventListener("keydown", press);
    addEventListener("paste", paste);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("paste", paste);
    };
  }, []);
  return (
    <main class="entrance">
      <section>
        <h1 translate={false}>
          <Emblem /> Tacit
        </h1>
        <p>{t("The room watches here, and everyone plays on a phone.")}</p>
        <button
          type="button"
          class="button primary"
          ref={first}
          onClick={() => opening.busy || opening.open({ game: GAMES[0]?.id ?? "", display: true })}
        >
          {opening.busy ? t("Setting the table…") : t("Open a table")}
        </button>
        <Failure opening={opening} onePhone={false} />
        <LanguageChoice />
      </section>
      <section>
        <h2>{t("Or show a table that is open")}</h2>
        <p class="code" role="status" translate={false}>
          {typed}
          <span aria-hidden="true">{"_".repeat(CODE_LENGTH - typed.length)}</span>
        </p>
        <fieldset class="keys" aria-label={t("Table code")} translate={false}>
          {[...CODE_LETTERS].map((letter) => (
            <button type="button" key={letter} onClick={() => add(letter)}>
              {letter}
            </button>
          ))}
          <button type="button" aria-label={t("Erase a letter")} onClick={erase}>
            <Icon name="back" />
          </button>
        </fieldset>
        {refused && !typed && (
          <p class="error" role="alert">
            <b translate={false}>{refused.code}</b> · {refused.why}
          </p>
        )}
      </section>
      <Passphrase opening={opening} />
    </main>
  );
}
