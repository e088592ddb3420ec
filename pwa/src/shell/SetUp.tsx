import { useEffect, useState } from "preact/hooks";
import type { Session } from "../net/session";
import { Button, Choice } from "../ui/controls";
import { go, useSheet } from "../ui/history";
import { IconButton } from "../ui/Icon";
import { type Game, modeOptions } from "./games";
import { NameField } from "./NameField";
import { Page, UNREACHABLE } from "./Page";
import { RulesSheet } from "./RulesSheet";
import { TooOld } from "./Stopped";
import { createTable, myName } from "./sessions";

type Way = "each" | "round" | "alone";

export function SetUp({ game }: { game: Game }) {
  const [way, setWay] = useState<Way>("each");
  const [name, setName] = useState(myName.current.peek());
  const [mode, setMode] = useState(game.modes[0] ?? "");
  const [others, setOthers] = useState<string[]>(Array(Math.max(1, game.min_seats - 1)).fill(""));
  const [wantedBots, setBots] = useState(0);
  const [session, setSession] = useState<Session>();
  const rules = useSheet("rules");

  const guests = way === "round" ? others : [];
  const people = 1 + guests.length;
  const fewestBots = Math.max(0, game.min_seats - people);
  const mostBots = game.max_seats - people;
  const bots = Math.min(Math.max(wantedBots, fewestBots), mostBots);
  const status = session?.status.value;
  const stop = session?.stop.value;

  useEffect(() => {
    if (status === "live") go(`/t/${session?.table}`, { replace: true });
  }, [status]);
  useEffect(
    () => () => {
      if (session?.status.peek() !== "live") session?.close();
    },
    [session],
  );

  if (stop?.code === "app_too_old") return <TooOld />;
  const submit = (event: Event) => {
    event.preventDefault();
    myName.change(() => name.trim());
    setSession(
      createTable({
        game: game.id,
        mode,
        name,
        ...(way !== "each" && { one_phone: true, guests, bots }),
      }),
    );
  };
  const solo = game.min_seats === 1;
  return (
    <Page
      title={game.name}
      action={<IconButton icon="book" label="How to play" onClick={rules.show} />}
    >
      <form class="stack grow" onSubmit={submit}>
        <NameField label="Your name" value={name} onInput={setName} />
        <Choice<Way>
          legend="How are you playing?"
          value={way}
          onChange={setWay}
          options={[
            {
              value: "each",
              label: "A phone each",
              hint: "Friends join with a code, a link or a QR code.",
            },
            {
              value: "round",
              label: "One phone, passed round",
              hint: game.pass_round ? "Take it in turns on this phone." : game.whyPhoneEach,
              disabled: !game.pass_round,
            },
            {
              value: "alone",
              label: solo ? "Solo, or with bots" : "With bots",
              hint: "Just you, starting at once.",
            },
          ]}
        />
        {guests.map((guest, index) => (
          <div class="row guest" key={index}>
            <NameField
              label={`Player ${index + 2}`}
              value={guest}
              onInput={(typed) => setOthers(others.with(index, typed))}
            />
            {guests.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove player ${index + 2}`}
                onClick={() => setOthers(others.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {way === "round" && mostBots > 0 && (
          <Button icon="plus" onClick={() => setOthers([...others, ""])}>
            Add a player
          </Button>
        )}
        {way !== "each" && mostBots > 0 && (
          <Choice
            compact
            legend="Bots"
            value={bots}
            onChange={setBots}
            options={Array.from({ length: mostBots - fewestBots + 1 }, (_, index) => ({
              value: fewestBots + index,
              label: String(fewestBots + index || "None"),
            }))}
          />
        )}
        {game.modes.length > 1 && (
          <Choice
            compact
            legend="Mode"
            value={mode}
            onChange={setMode}
            options={modeOptions(game)}
          />
        )}
        <div class="page-foot">
          {(stop || status === "reconnecting") && (
            <p class="error" role="alert">
              {stop?.reason ?? UNREACHABLE}
            </p>
          )}
          <Button kind="primary" disabled={status && status !== "stopped"}>
            {status && status !== "stopped"
              ? "Setting the table…"
              : way === "each"
                ? "Open a table"
                : "Start"}
          </Button>
        </div>
      </form>
      {rules.open && (
        <RulesSheet
          game={game}
          mode={mode}
          seats={way === "each" ? undefined : people + bots}
          onClose={rules.close}
        />
      )}
    </Page>
  );
}
