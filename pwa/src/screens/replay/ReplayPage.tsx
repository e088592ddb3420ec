import { useEffect, useMemo, useState } from "preact/hooks";
import { startEngine } from "../../engine/connection";
import { download } from "../../engine/download";
import { type EngineState, engineFailed } from "../../engine/state";
import type { NotARecord } from "../../engine/study";
import { findGame, type Game } from "../../games/catalogue";
import type { Recorded } from "../../generated/study";
import { t } from "../../platform/language";
import { findRecord } from "../../storage/records";
import { keyOf, type Result, results } from "../../storage/results";
import { Button } from "../../ui/controls";
import { goBack } from "../../ui/history";
import { useLoaded } from "../../ui/hooks";
import { Offline } from "../offline/Offline";
import { Message, NotFetched } from "../shared/Page";
import { Replay } from "./Replay";
import { useStudy } from "./useStudy";

const Opening = () => <Message title={t("Replay")} text={t("Opening the box…")} />;

/** `name` is the key of a kept record. The rules replay it, so it needs the engine. */
export function ReplayPage({ name }: { name: string }) {
  const record = useLoaded(useMemo(() => async () => (await findRecord(name)) ?? null, [name]));
  const [engine, setEngine] = useState<EngineState>();
  const downloaded = download.value.stage === "ready";
  useEffect(() => void (record && !engine && startEngine().then(setEngine)), [record, engine]);
  useEffect(() => void (downloaded && engine === "absent" && setEngine(undefined)), [downloaded]);

  if (record === null)
    return <Message title={t("Replay")} text={t("This phone kept no record of that game.")} />;
  if (!record || !engine) return <Opening />;
  if (engine === "absent")
    return (
      <Message
        title={t("A download is needed")}
        text={t("Replays run on this phone, with the same download as offline play.")}
      >
        <Offline />
      </Message>
    );
  if (engineFailed.value)
    return (
      <Message title={t("Replay")} text={t("The offline engine is not working on this phone.")}>
        <Button kind="primary" onClick={() => setEngine(undefined)}>
          {t("Try again")}
        </Button>
      </Message>
    );
  return <Read record={record} result={results.current.value.find((one) => keyOf(one) === name)} />;
}

function Read({ record, result }: { record: ArrayBuffer; result: Result | undefined }) {
  const recorded = useStudy(record, { about: "game" })?.answer;
  if (recorded && "fault" in recorded) return <Unreadable {...recorded} />;
  const game = findGame(recorded?.game);
  return recorded && game ? <Loaded {...{ record, recorded, game, result }} /> : <Opening />;
}

const CAUSES: Record<NotARecord["kind"], () => string> = {
  foreign: () => t("Choose a file that was made by “Save record” after a game, or by “Export”."),
  unknown: () => t("This version of Tacit does not know its game or its format."),
  broken: () => t("Part of it is missing or has been changed, so its game cannot be dealt again."),
};

function Unreadable({ kind, fault }: NotARecord) {
  return (
    <Message title={t("That file is not a record")} text={CAUSES[kind]()}>
      <p class="hint" lang="en" translate={false}>
        <code>{fault}</code>
      </p>
      <Button kind="primary" onClick={goBack}>
        {t("Choose another")}
      </Button>
    </Message>
  );
}

function Loaded(props: {
  record: ArrayBuffer;
  recorded: Recorded;
  game: Game;
  result: Result | undefined;
}) {
  const play = useLoaded(props.game.play);
  return play === null ? <NotFetched /> : play ? <Replay {...props} play={play} /> : <Opening />;
}
