import type { BookFrame } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { Button } from "../../../ui/controls";
import { once } from "../../../ui/taps";
import { isolate } from "../../../ui/words";
import { type At, me, order } from "../at";
import { useMay } from "../offers";

interface Props {
  at: At;
  book: BookFrame;
  strike(name: string): void;
  close(): void;
}

/** Everyone who belongs to the table. Each opens on their record against the others. */
export function Members({ at, book, strike, close }: Props) {
  const may = useMay(at);
  const own = me(at.update)?.name;
  const reclaim = (member: string) => {
    close();
    order(at.session, { type: "reclaim", member });
  };
  return (
    <div>
      {book.members.map(({ name, came }, member) => (
        <details key={name} open={name === own}>
          <summary>
            <bdi class="grow">{name}</bdi>
            {came && <small>{name === own ? t("you") : t("at the table")}</small>}
          </summary>
          <Pairs book={book} member={member} />
          {(!came || at.update.watchers?.some((who) => who.name === name && who.away)) && (
            <div class="row">
              <Button kind="quiet" onClick={once(() => reclaim(name))}>
                {t("That’s me, on another phone")}
              </Button>
              {!came && may({ type: "strike" }) && (
                <Button kind="danger" onClick={once(() => strike(name))}>
                  {t("Remove {name}", { name: isolate(name) })}
                </Button>
              )}
            </div>
          )}
        </details>
      ))}
    </div>
  );
}

function Pairs({ book, member }: { book: BookFrame; member: number }) {
  const own = book.pairs.flatMap(([one, other, won, lost]) => {
    if (one === member) return { rival: other, won, lost };
    return other === member ? { rival: one, won: lost, lost: won } : [];
  });
  if (!own.length) return <p class="hint">{t("No wins or losses against anyone yet.")}</p>;
  return (
    <table class="tallies">
      <thead>
        <tr>
          <th scope="col">{t("Against", {}, "Heads a column")}</th>
          <th scope="col">{t("Wins", {}, "Heads a column")}</th>
          <th scope="col">{t("Losses", {}, "Heads a column")}</th>
        </tr>
      </thead>
      <tbody>
        {own.map(({ rival, won, lost }) => (
          <tr key={rival}>
            <th scope="row">
              <bdi>{book.members[rival]?.name}</bdi>
            </th>
            <td class={won > lost ? "wins" : undefined}>{won}</td>
            <td>{lost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
