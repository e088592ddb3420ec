import { choose, LANGUAGES, language, t } from "../platform/language";
import { Icon } from "./Icon";
import { toast } from "./toasts";

/** Each language under its own name, so that it can be found from any other. */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageChoice() {
  const change = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) =>
    choose(select.value).catch(() => {
      select.value = language.value;
      toast(t("That language could not be loaded. Check your connection."));
    });
  return (
    <label class="language">
      <Icon name="globe" />
      <select aria-label={t("Language")} value={language.value} onChange={change}>
        {[...new Set([...LANGUAGES, language.value])].map((code) => (
          <option key={code} value={code} lang={code} translate={false}>
            {ownName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
