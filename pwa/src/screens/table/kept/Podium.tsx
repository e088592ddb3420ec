import type { Podium as Evening, TeamBest } from "../../../generated/protocol";
import { t } from "../../../platform/language";
import { isolate, listed } from "../../../ui/words";
import { gameInWords, ranking, scoreOf } from "../people/Night";
import "./kept.css";

export interface Place {
  /** Those with as many wins share it. */
  place: number;
  names: string[];
  wins: number;
}

const STEPS = 3;

/** Those who stand on the podium's steps, and the other winners. */
export function placesOf(podium: Evening): [steps: Place[], rest: Place[]] {
  const ranked = ranking(podium);
  const places = [...new Set(ranked.map(([, wins]) => wins))].map((wins) => ({
    place: ranked.findIndex(([, other]) => other === wins) + 1,
    names: ranked.filter(([, other]) => other === wins).map(([name]) => name),
    wins,
  }));
  return [
    places.filter(({ place }) => place <= STEPS),
    places.filter(({ place }) => place > STEPS),
  ];
}

export const winsInWords = (count: number): string =>
  t("{count, plural, one {# win} other {# wins}}", { count });

export const gamesInWords = (count: number): string =>
  t("{count, plural, one {# game} other {# games}}", { count });

export const teamInWords = (team: TeamBest): string => `${gameInWords(team)} · ${scoreOf(team)}`;

export const namesInWords = (names: string[]): string => listed(names.map(isolate));

export function Podium({ podium }: { podium: Evening }) {
  const [steps, rest] = placesOf(podium);
  const { teams = [] } = podium;
  return (
    <div class="podium">
      {steps.length > 0 && (
        <ol>
          {steps.map(({ place, names, wins }) => (
            <li key={place} value={place} data-place={place}>
              {names.map((name) => (
                <bdi key={name}>{name}</bdi>
              ))}
              <div>
                <b aria-hidden="true">{place}</b>
                {winsInWords(wins)}
              </div>
            </li>
          ))}
        </ol>
      )}
      {rest.map(({ place, names, wins }) => (
        <p key={place} class="hint">{`${namesInWords(names)} · ${winsInWords(wins)}`}</p>
      ))}
      {teams.map((team) => (
        <p key={teamInWords(team)} class="team">
          <b>{teamInWords(team)}</b> {namesInWords(team.names)}
        </p>
      ))}
      {!steps.length && !teams.length && <p class="hint">{whichCount()}</p>}
    </div>
  );
}

export const whichCount = (): string =>
  t("Games among people count. Those with a bot or a hint do not.");
