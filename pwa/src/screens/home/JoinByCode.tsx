import { useState } from "preact/hooks";
import { keyIn, readCodes, readDealCodes, readSeatKey } from "../../net/codes";
import { t } from "../../platform/language";
import { useWelcomeUpdate } from "../../platform/updates";
import { carried } from "../../storage/places";
import { Button } from "../../ui/controls";
import { go } from "../../ui/history";

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState<"none" | "several" | "cut">();
  useWelcomeUpdate(!typed);
  const join = (event: Event) => {
    event.preventDefault();
    const [code, another] = readCodes(typed);
    const [deal, anotherDeal] = readDealCodes(typed);
    const seat = readSeatKey(typed);
    if (seat?.code && seat.token) {
      carried.set(seat.code, seat.token);
      go(`/t/${seat.code}`);
    } else if (another || anotherDeal) setWrong("several");
    else if (code) go(`/t/${code}${keyIn(typed)}`);
    else if (deal) go(`/pack/${deal}`);
    else setWrong(seat ? "cut" : "none");
  };
  return (
    <form class="page-foot" onSubmit={join}>
      <label class="unseen" for="code">
        {t("Join a table")}
      </label>
      <div class="row join">
        <input
          id="code"
          class="field"
          placeholder={t("A friend’s code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(wrong)}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrong(undefined);
          }}
        />
        <Button>{t("Join")}</Button>
      </div>
      {wrong && (
        <p class="error" role="alert">
          {
            {
              several: t("That has links to several tables. Paste just one."),
              none: t(
                "A table code is five letters from A to Z, with no vowels and no L or Y. A deal code is eight.",
              ),
              cut: t("Part of that seat’s key is missing. Copy it again."),
            }[wrong]
          }
        </p>
      )}
    </form>
  );
}
