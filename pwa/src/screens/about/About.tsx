/** What this is, who runs it, and what it stores. docs/hosting/limits.md has the detail. */

import {
  AWS_LOG_KEPT_DAYS,
  CLOSED_KEPT_MS,
  KEPT_TABLE_MS,
  KEPT_TABLES_WINDOW_MS,
  RECORD_KEPT_MS,
  SLOW_TABLE_IDLE_MS,
  TABLE_IDLE_MS,
  TABLE_LIFETIME_MS,
} from "../../generated/catalogue";
import { type Config, loadConfig } from "../../net/config";
import { t } from "../../platform/language";
import { useLoaded } from "../../ui/hooks";
import { isolate } from "../../ui/words";
import { Page } from "../shared/Page";
import { DAY_MS } from "../table/at";
import { partsOf } from "./contact";
import "./about.css";

const OWN_LOG_MB = 40;

const days = (ms: number): number => Math.ceil(ms / DAY_MS);
const hours = (ms: number): number => Math.ceil(ms / 3_600_000);

export function About() {
  const config = useLoaded(loadConfig);
  return (
    <Page title={t("About")}>
      <div class="about stack prose">
        <section>
          <h2>{t("Tacit, version {version}", { version: import.meta.env.VERSION })}</h2>
          <p>
            {t(`Tacit is unofficial: no designer or publisher has made or endorsed it. Its rules
              text, art and sound are its own. If you like a game, buy the box.`)}
          </p>
        </section>
        {config?.contact && <Contact text={config.contact} />}
        <OnDevice />
        <OnServer config={config} />
      </div>
    </Page>
  );
}

function Contact({ text }: { text: string }) {
  return (
    <section>
      <h2>{t("Who runs this server")}</h2>
      <p class="lines" dir="auto" translate={false}>
        {partsOf(text).map(({ text, href }) =>
          href ? (
            <a href={href}>
              <bdi>{text}</bdi>
            </a>
          ) : (
            text
          ),
        )}
      </p>
    </section>
  );
}

function OnDevice() {
  return (
    <section>
      <h2>{t("Stored on this device")}</h2>
      <p>
        {t(
          "There is no account, and no cookie. What is listed here has no time limit, and goes if you clear this site’s data in the browser.",
        )}
      </p>
      <ul>
        <li>{t("Your name and settings, and the server’s passphrase if you gave one.")}</li>
        <li>
          {t(
            "Your recent tables: who is at them, the key to your seat, and where you get notices.",
          )}
        </li>
        <li>
          {t(
            "A few numbers on how you keep time at The Mind. Each table that you join is given them, for its bots.",
          )}
        </li>
        <li>{t("Your recent deals with no signal: the code, your seat and what you played.")}</li>
        <li>{t("Your history, with the names, moves and time zone of each game.")}</li>
        <li>
          {t("The par of each daily deck that you have opened, which the server is asked for.")}
        </li>
        <li>
          {t(
            "The app, the offline download and your offline games, which are sent nowhere unless you compare a daily deck.",
          )}
        </li>
      </ul>
    </section>
  );
}

/** `config` is null when it cannot be fetched, and undefined until that is known. */
function OnServer({ config }: { config: Config | null | undefined }) {
  const region = config?.awsRegion;
  const where = region
    ? t(
        "It runs on Amazon Web Services, in the region {region}. Amazon may take a few days more to delete what has expired.",
        { region: isolate(region) },
      )
    : t("It runs on its operator’s own machine.");
  return (
    <section>
      <h2>{t("Stored on the server")}</h2>
      {config && <p>{where}</p>}
      {config === null && (
        <p>{t("It cannot be reached just now to say where it runs, or who runs it.")}</p>
      )}
      <ul>
        <li>
          {t(
            "A table holds names, hands and moves, how each player keeps time, your browser’s address for notices if you asked for them, and a short hash of the IP address that opened it.",
          )}
        </li>
        <li>
          {t(
            "A live table closes {hours, plural, one {# hour} other {# hours}} after its last change, and within {most, plural, one {# day} other {# days}}. A game over days closes {slow, plural, one {# day} other {# days}} after its last move.",
            {
              hours: hours(TABLE_IDLE_MS),
              most: days(TABLE_LIFETIME_MS),
              slow: days(SLOW_TABLE_IDLE_MS),
            },
          )}
        </li>
        <li>
          {t(
            "A kept table also holds its title, its members, their games and the daily scores that they chose to show. It closes {days, plural, one {# day} other {# days}} after its last visit. You can leave it and take your name off, and its host can delete it.",
            { days: days(KEPT_TABLE_MS) },
          )}
        </li>
        <li>
          {t(
            "A closed table is deleted after {closed, plural, one {# day} other {# days}}. The record of an earlier game is kept for {record, plural, one {# day} other {# days}} from when its table moves on.",
            { closed: days(CLOSED_KEPT_MS), record: days(RECORD_KEPT_MS) },
          )}
        </li>
        <li>
          {t(
            "To limit abuse, your IP address is counted in hashed form for at most {days, plural, one {# day} other {# days}}.",
            { days: days(KEPT_TABLES_WINDOW_MS) },
          )}
        </li>
        <li>
          {t("The log has table codes and commands, but no names, cards or addresses.")}{" "}
          {config &&
            (region
              ? t("It is kept for {days, plural, one {# day} other {# days}}.", {
                  days: AWS_LOG_KEPT_DAYS,
                })
              : t("Its last {size} MB are kept.", { size: OWN_LOG_MB }))}
        </li>
        <li>{t("Daily totals have no names. Any backups are up to the operator.")}</li>
      </ul>
    </section>
  );
}
