import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { findGame } from "../games/catalogue";
import { keyIn, readCodes } from "../net/codes";
import { t } from "../platform/language";
import { Home } from "../screens/home/Home";
import { page } from "../screens/lesson/address";
import { Message, Reload, Rename } from "../screens/shared/Page";
import { storageTrouble } from "../storage/item";
import { turnsWaiting } from "../storage/places";
import { Toasts, toast } from "../ui/toasts";
import { AloneRoute } from "./AloneRoute";
import { LocalTablePage } from "./LocalTablePage";
import { NewTable } from "./NewTable";
import { ServerTablePage } from "./ServerTablePage";
import { TvRoute } from "./TvRoute";

export function App() {
  const turns = turnsWaiting();
  const title = (turns ? `(${turns}) ` : "") + t("Tacit: number games for friends");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    if (!storageTrouble.value) return;
    const said = {
      unwritable: t(
        "This browser is not saving anything. You can play, but a reload will lose your seat.",
      ),
      foreign: t(
        "A newer Tacit has stored things here. They are safe, but nothing is added to them until this app has updated.",
      ),
    };
    toast(said[storageTrouble.value]);
  }, [storageTrouble.value]);
  return (
    <>
      <Route key={page.value} />
      <Toasts />
    </>
  );
}

function Route() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error)
    return (
      <Message
        title={t("Something went wrong")}
        text={t("The app tripped over itself. Your seat is safe: reload to carry on.")}
      >
        <Reload />
      </Message>
    );
  const [, start = "", rest = ""] = /^\/([^/]*)\/?(.*)/.exec(page.value) ?? [];
  const section = start.toLowerCase();
  if (section === "tv" && !rest) return <TvRoute />;
  if (["t", "local", "tv"].includes(section)) {
    const [code] = readCodes(`/t/${rest}`);
    if (!code)
      return (
        <Message
          title={t("No such table")}
          text={t("This link has no table code in it. Ask for the five letters, and type them in.")}
        />
      );
    if (page.value !== `/${section}/${code}`)
      return <Rename to={`/${section}/${code}${keyIn(location.href)}`} />;
    if (section === "tv") return <TvRoute code={code} />;
    return section === "t" ? <ServerTablePage code={code} /> : <LocalTablePage code={code} />;
  }
  if (["history", "replay", "deck", "about", "pack"].includes(section))
    return <AloneRoute section={section} rest={rest} />;
  const game = section === "new" && findGame(rest.replace(/\/$/, ""));
  return game ? <NewTable game={game} /> : <Home />;
}
