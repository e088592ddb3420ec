import { GAMES, type Game } from "../../../games/catalogue";
import type { BookFrame } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { gameInWords, scoreOf } from "../people/Night";
import { namesInWords, whichCount } from "./Podium";

/** For each game that has been played: its people, or its teams. */
export function Standings({ book }: { book: BookFrame }) {
  return (
    <>
      {GAMES.map((game) =>
        game.cooperative ? (
          <Teams key={game.id} game={game} book={book} />
        ) : (
          <Tallies key={game.id} game={game} book={book} />
        ),
      )}
      <p class="hint">{whichCount()}</p>
    </>
  );
}

function Tallies({ game, book }: { game: Game; book: BookFrame }) {
  const rows = book.standings[game.id];
  if (!rows) return null;
  const scored = rows.some(([, , , best]) => best !== null);
  return (
    <table class="tallies">
      <caption translate={false}>{game.name}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("Name", {}, "Heads a column")}</span>
          </th>
          <th scope="col">{t("Wins", {}, "Heads a column")}</th>
          <th scope="col">{t("Games", {}, "Heads a column")}</th>
          {scored && <th scope="col">{t("Best", {}, "Heads a column")}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(([member, played, won, best]) => (
          <tr key={member}>
            <th scope="row">
              <bdi>{book.members[member]?.name}</bdi>
            </th>
            <td class={won ? "wins" : undefined}>{won}</td>
            <td>{played}</td>
            {scored && <td>{best ?? "–"}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Teams({ game, book }: { game: Game; book: BookFrame }) {
  return game.modes.map((mode) => {
    const teams = book.teams.filter((team) => team.game === game.id && team.mode === mode);
    return (
      teams.length > 0 && (
        <table key={mode} class="tallies">
          <caption>{gameInWords({ game: game.id, mode })}</caption>
          <tbody>
            {teams.map((team) => (
              <tr key={team.names.join("\n")}>
                <th scope="row">{namesInWords(team.names)}</th>
                <td class="wins">{scoreOf(team)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )
    );
  });
}
