import { useState } from "preact/hooks";
import type { Glimpse } from "../../generated/protocol";
import type { Newcomer } from "../../net/transport";
import { t } from "../../platform/language";
import { myName } from "../../storage/items";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { NameField } from "../shared/NameField";
import { Page } from "../shared/Page";
import { useGlimpse } from "./useGlimpse";
import { Welcome } from "./Welcome";
import "./invitation.css";

interface Props {
  code: string;
  glimpse: Glimpse | undefined;
  /** The name that was last tried here, and why it was refused. */
  tried?: string | undefined;
  error?: string | undefined;
  join(as: Newcomer): void;
}

export function AskName({ code, glimpse: first, tried, error, join }: Props) {
  const glimpse = useGlimpse(code, first);
  const [name, setName] = useState(tried?.trim() ?? myName.current.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    join({ name });
  };
  return (
    <Page title={t("Table {code}", { code })}>
      <form class="stack" onSubmit={submit}>
        {glimpse ? (
          <Welcome glimpse={glimpse} />
        ) : (
          <p>{t("There is a table waiting. What do the others call you?")}</p>
        )}
        <NameField label={t("Your name")} value={name} error={error} onInput={setName} />
        <Button kind="primary">{t("Join the table")}</Button>
        <div class="row">
          <Button kind="quiet" onClick={() => join({ name, watch: true })}>
            {t("Just watch")}
          </Button>
          <Button kind="quiet" onClick={() => go(`/tv/${code}${location.hash}`, { replace: true })}>
            {t("Be the big screen")}
          </Button>
        </div>
      </form>
      <LanguageChoice />
    </Page>
  );
}
