import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, modeOptions } from "../../games/catalogue";
import { outage } from "../../net/outage";
import { t } from "../../platform/language";
import { myName, usualStrength } from "../../storage/items";
import { Button, Choice, type Option } from "../../ui/controls";
import { rename, useSheet } from "../../ui/history";
import { IconButton } from "../../ui/Icon";
import { once } from "../../ui/taps";
import { learning, leaveLesson, page, startLesson } from "../lesson/address";
import { LessonPage } from "../lesson/LessonPage";
import { OutagePage } from "../outage/OutagePage";
import { PackOffer } from "../pack/Offer";
import { botNames } from "../shared/bots";
import { Art, Facts } from "../shared/GameFace";
import { NameField } from "../shared/NameField";
import { type Chosen, Options, possible } from "../shared/Options";
import { Page } from "../shared/Page";
import { RulesSheet } from "../shared/RulesSheet";
import { explain } from "../shared/refusals";
import { StrengthChoice } from "../shared/Strength";
import { TooOld } from "../shared/TooOld";
import { LevelChoice } from "./LevelChoice";
import { Failure, type Opening } from "./Opening";
import { Passphrase } from "./Passphrase";
import "./setup.css";

type Way = "each" | "days" | "round" | "alone";

function ways(game: Game): Option<Way>[] {
  const invited = t("Friends join with a code, a link or a QR code.");
  const all: (Option<Way> | false)[] = [
    { value: "each", label: t("A phone each"), hint: `${invited} ${game.whyPhoneEach ?? ""}` },
    {
      value: "alone",
      label: game.min_seats === 1 ? t("Solo, or with bots") : t("With bots"),
      hint: t("Just you, starting at once."),
    },
    game.pass_round && {
      value: "round",
      label: t("One phone, passed round"),
      hint: t("Take it in turns on this phone."),
    },
    game.turns && {
      value: "days",
      label: t("Over days"),
      hint: t("From afar. Take your turn when you can."),
    },
  ];
  return all.filter((way) => !!way);
}

export function SetUp({ game, opening }: { game: Game; opening: Opening }) {
  // A lesson that was opened from the home screen has no form behind it to go back to.
  const [beganWithLesson, setBeganWithLesson] = useState(learning.peek());
  const [way, setWay] = useState<Way>("each");
  const onePhone = way === "round" || way === "alone";
  const [name, setName] = useState(myName.current.peek());
  const [mode, setMode] = useState(game.modes[0] ?? "");
  const [others, setOthers] = useState<string[]>(Array(Math.max(1, game.min_seats - 1)).fill(""));
  const [chosen, choose] = useState<Chosen>({});
  const [wantedBots, setBots] = useState(0);
  const [wantedLevel, setLevel] = useState(1);
  const { open, busy, stop, unreachable } = opening;
  // Not after the next paint, which on a slow phone can follow a tap on Start and would cancel it.
  useLayoutEffect(() => opening.prepare(onePhone), [onePhone]);
  const rules = useSheet("rules");

  const guests = way === "round" ? others : [];
  const people = 1 + guests.length;
  const fewestBots = Math.max(0, game.min_seats - people);
  const mostBots = game.max_seats - people;
  const bots = Math.min(Math.max(wantedBots, fewestBots), mostBots);
  const levels = (way === "alone" && game.levels[people + bots - game.min_seats]) || 1;
  const level = Math.min(wantedLevel, levels);
  const graded = onePhone && bots > 0 && game.turns;

  if (learning.value) {
    const showForm = () => {
      setBeganWithLesson(false);
      rename(page.value);
    };
    return (
      <LessonPage
        game={game}
        onward={t("Play a real game")}
        onDone={beganWithLesson ? showForm : leaveLesson}
      />
    );
  }
  if (stop?.code === "app_too_old") return <TooOld />;
  if (unreachable && outage.value) {
    const stayHere = () => {
      opening.prepare(true);
      if (!onePhone) setWay("alone");
    };
    return (
      <OutagePage outage={outage.value} game={game}>
        <Button kind="primary" onClick={stayHere}>
          {t("Play on this phone")}
        </Button>
      </OutagePage>
    );
  }
  const submit = (event: Event) => {
    event.preventDefault();
    const options = possible(game, chosen, onePhone);
    open({
      game: game.id,
      name,
      ...(Object.keys(options).length > 0 && { options }),
      ...(way === "days" && { pace: "days" }),
      ...(onePhone && { one_phone: true, guests, bots, bot_names: botNames(), mode }),
      ...(level > 1 && { level }),
      ...(graded && { strength: usualStrength.current.value }),
    });
  };
  const refusedName = stop?.code === "bad_name" ? (stop.values?.player ?? 0) : undefined;
  const errorOf = (player: number) => (stop && player === refusedName ? explain(stop) : undefined);
  const removeGuest = (index: number) => {
    opening.prepare(true);
    setOthers(others.toSpliced(index, 1));
  };
  const waiting = unreachable ? t("Still trying…") : t("Setting the table…");
  const learn = () => {
    opening.prepare(onePhone);
    startLesson();
  };
  return (
    <Page title={game.name}>
      <section class="about-game">
        <Art game={game} />
        <div>
          <p>{game.blurb}</p>
          <Facts game={game} />
        </div>
      </section>
      <form class="stack grow" onSubmit={submit}>
        <NameField label={t("Your name")} value={name} error={errorOf(0)} onInput={setName} />
        <div class="ways">
          <Choice<Way>
            legend={t("How are you playing?")}
            value={way}
            onChange={setWay}
            options={ways(game)}
          />
        </div>
        {guests.map((guest, index) => (
          <div class="row guest" key={index}>
            <NameField
              label={t("Player {number}", { number: index + 2 })}
              value={guest}
              error={errorOf(index + 1)}
              onInput={(typed) => setOthers(others.with(index, typed))}
            />
            {guests.length > 1 && (
              <IconButton
                icon="close"
                label={t("Remove player {number}", { number: index + 2 })}
                onClick={once(() => removeGuest(index))}
              />
            )}
          </div>
        ))}
        {way === "round" && mostBots > 0 && (
          <Button icon="plus" onClick={() => setOthers([...others, ""])}>
            {t("Add a player")}
          </Button>
        )}
        {onePhone && mostBots > 0 && (
          <Choice
            legend={t("Bots")}
            value={bots}
            onChange={setBots}
            options={Array.from({ length: mostBots - fewestBots + 1 }, (_, index) => ({
              value: fewestBots + index,
              label: String(fewestBots + index || t("None", {}, "No bots")),
            }))}
          />
        )}
        {graded && (
          <StrengthChoice
            value={usualStrength.current.value}
            onChange={(strength) => usualStrength.set(strength)}
          />
        )}
        {onePhone && game.modes.length > 1 && (
          <Choice legend={t("Mode")} value={mode} onChange={setMode} options={modeOptions(game)} />
        )}
        {levels > 1 && <LevelChoice levels={levels} value={level} onChange={setLevel} />}
        {onePhone && <Options game={game} chosen={chosen} onePhone={onePhone} onChange={choose} />}
        <div class="page-foot">
          <Failure opening={opening} onePhone={onePhone} hasPack={Boolean(game.pack)} />
          <PackOffer game={game} unreachable={unreachable} />
          <div class="row">
            <Button onClick={rules.show}>{t("How to play")}</Button>
            <Button kind="primary" disabled={busy}>
              {busy ? waiting : onePhone ? t("Start") : t("Open a table")}
            </Button>
          </div>
        </div>
      </form>
      <Passphrase opening={opening} />
      {rules.open && (
        <RulesSheet
          game={game}
          learn={learn}
          mode={mode}
          seats={onePhone ? people + bots : undefined}
          onClose={rules.close}
        />
      )}
    </Page>
  );
}
