/** Keeping a table, and what its host can do with it afterwards. */

import { useEffect, useState } from "preact/hooks";
import { KEPT_TABLE_MS, TITLE_LENGTH } from "../../../generated/catalogue";
import { t } from "../../../platform/language";
import { keepingOffered } from "../../../storage/kept";
import { Confirm, type Doubt } from "../../../ui/Confirm";
import { Button } from "../../../ui/controls";
import { showSheet } from "../../../ui/history";
import { Sheet } from "../../../ui/Sheet";
import { once } from "../../../ui/taps";
import { isolate } from "../../../ui/words";
import { NameField } from "../../shared/NameField";
import { explain } from "../../shared/refusals";
import { type At, DAY_MS, isPerson, order } from "../at";
import { Banner } from "../banners/Banner";
import { offerOf, useMay } from "../offers";

const GOOD_EVENING = 2;
const OFFERS_KEPT = 20;

/** Under one result only: the first that ends a second game among people. Options has it always. */
export function KeepOffer({ at: { update } }: { at: At }) {
  const { table, title, night, seats, match } = update;
  const good = (night?.games ?? 0) >= GOOD_EVENING && seats.filter(isPerson).length > 1;
  const due = good && !title && offerOf(update, { type: "configure", title: true });
  const offeredAt = keepingOffered.current.value[table] ?? match?.number;
  useEffect(() => {
    if (due && offeredAt)
      keepingOffered.change((all) =>
        Object.fromEntries([...Object.entries(all).slice(-OFFERS_KEPT), [table, offeredAt]]),
      );
  }, [Boolean(due)]);
  if (!due || offeredAt !== match?.number) return null;
  return (
    <Banner text={t("The same friends next week?")}>
      <Button onClick={() => showSheet("keep")}>{t("Keep this table")}</Button>
    </Banner>
  );
}

type Undoing = "new_link" | "new_season" | "delete";

const doubts = (title: string): Record<Undoing, Omit<Doubt, "act">> => ({
  new_link: {
    title: t("Replace the link"),
    text: t("The old link stops working between evenings. Every member keeps their place."),
    yes: t("Replace"),
    harmless: true,
  },
  new_season: {
    title: t("Start a new season"),
    text: t(
      "The standings begin again. Earlier seasons can still be read, and teams keep their bests.",
    ),
    yes: t("Start"),
    harmless: true,
  },
  delete: {
    title: t("Delete this table"),
    text: t(
      "{title} is deleted for everyone, with all its evenings and standings. It cannot be brought back.",
      { title: isolate(title) },
    ),
    yes: t("Delete"),
  },
});

export function KeepSheet({ at, onClose }: { at: At; onClose(): void }) {
  const { title } = at.update;
  const [doubted, setDoubted] = useState<Undoing>();
  const may = useMay(at);
  const all = doubts(title ?? "");
  if (doubted) {
    const act = async () => {
      onClose();
      if ((await order(at.session, { type: doubted })) && doubted === "new_link")
        showSheet("invitation");
    };
    return <Confirm doubt={{ ...all[doubted], act }} onCancel={() => setDoubted(undefined)} />;
  }
  return (
    <Sheet title={title ? isolate(title) : t("Keep this table")} onClose={onClose}>
      <p class="hint">
        {t(
          "A kept table is on each member’s home screen, and remembers every evening. It lasts for {days} days from its last visit.",
          { days: KEPT_TABLE_MS / DAY_MS },
        )}
      </p>
      {may({ type: "configure", title: true }) && <TitleForm at={at} done={onClose} />}
      {(["new_link", "new_season", "delete"] as const)
        .filter((type) => may({ type }))
        .map((type) => (
          <Button
            key={type}
            {...(type === "delete" && { kind: "danger" })}
            onClick={once(() => setDoubted(type))}
          >
            {all[type].title}
          </Button>
        ))}
    </Sheet>
  );
}

function TitleForm({ at: { session, update }, done }: { at: At; done(): void }) {
  const [title, setTitle] = useState(update.title ?? "");
  const [error, setError] = useState<string>();
  const submit = async (event: Event) => {
    event.preventDefault();
    const answer = await session.command({ type: "configure", title });
    if (answer.type === "refused") return setError(explain(answer));
    if (update.title) done();
    else showSheet("invitation"); // For the day when a phone has forgotten the table.
  };
  return (
    <form class="stack" onSubmit={submit}>
      <NameField
        label={t("Its title")}
        most={TITLE_LENGTH}
        value={title}
        error={error}
        onInput={setTitle}
      />
      <Button kind="primary">{update.title ? t("Rename") : t("Keep it")}</Button>
    </form>
  );
}
