/** What happened at a table, in a sentence: the same on its page, its tile and its notice. */

import type { News } from "../generated/protocol";
import { isolate, type Values } from "../platform/wording";

/** The page and the service worker each have their own. */
export interface Speech {
  t(message: string, values?: Values): string;
  listed(words: string[]): string;
}

/** `game` is the name of `news.game`. Nothing, for a move or for a kind that is unknown here. */
export function tellNews({ t, listed }: Speech, news: News, game: string): string | undefined {
  const by = isolate(news.by ?? "");
  const whom = news.yours ? "you" : isolate(news.whom ?? "");
  switch (news.what) {
    case "finished": {
      const { names = [], outcome } = news.result ?? {};
      const winners = names.length > 1 ? (outcome?.winners ?? []) : [];
      if (!winners.length) return t("{game} is over.", { game });
      if (winners.length === 1 && `${winners}` === `${news.seats}`)
        return t("You won {game}.", { game });
      return t("{count, plural, one {{names} won {game}.} other {{names} won {game}.}}", {
        names: listed(winners.map((seat) => isolate(names[seat] ?? ""))),
        count: winners.length,
        game,
      });
    }
    case "ended":
      return t("{by} ended {game}, with no result.", { by, game });
    case "resigned":
      return t("{by} resigned.", { by });
    case "invited":
      return t("{by} started {game}, and your seat is yours again.", { by, game });
    case "joined":
      return t("{by} joined the table.", { by });
    case "left":
      return t("{by} left the table.", { by });
    case "removed":
      return t(
        "{whom, select, you {{by} removed you from the table.} other {{by} removed {whom} from the table.}}",
        { by, whom },
      );
    case "benched":
      return t("{by} had you sit out.", { by });
    case "host":
      return news.by
        ? t("{whom, select, you {{by} made you the host.} other {{by} made {whom} the host.}}", {
            by,
            whom,
          })
        : t("{whom, select, you {You are now the host.} other {{whom} is now the host.}}", {
            whom,
          });
    case "stand_in":
      return t(
        "{whom, select, you {{by} let a bot play for you.} other {{by} let a bot play for {whom}.}}",
        { by, whom },
      );
    case "passed_over":
      return t(
        "{whom, select, you {{by} went on without you.} other {{by} went on without {whom}.}}",
        { by, whom },
      );
    case "claimed":
      return t(
        "{whom, select, you {{by} asked for your seat.} other {{by} asked for {whom}’s seat.}}",
        { by, whom },
      );
    case "seat_moved":
      return t(
        "{whom, select, you {{by} moved your seat to another device.} other {{whom}’s seat moved to another device.}}",
        { by, whom },
      );
    case "days":
      return t("The game now goes on over days. Move when you can.");
    case "live":
      return t("{by} made this table live again.", { by });
    case "closing":
      return t("This table is about to close. Playing keeps it open.");
    case "called":
      return t("{by} calls you to the table.", { by });
    case "deleted":
      return t("{by} deleted the table.", { by });
    default:
      return undefined;
  }
}
