import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { findGame, type Game } from "../games/catalogue";
import { readCodes } from "../net/codes";
import { storageFailed } from "../platform/storage";
import { Home } from "../screens/home/Home";
import { SetUp } from "../screens/setup/SetUp";
import { Message, Reload } from "../screens/shared/Page";
import { path, rename } from "../ui/history";
import { Notices, toast } from "../ui/notices";
import { LocalTablePage } from "./LocalTablePage";
import { TableRoute } from "./TableRoute";
import { useOpening } from "./useOpening";

export function App() {
  useEffect(() => {
    if (storageFailed.value)
      toast("This browser is not saving anything. You can play, but a reload will lose your seat.");
  }, [storageFailed.value]);
  return (
    <>
      <Route key={path.value} />
      <Notices />
    </>
  );
}

function Route() {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error)
    return (
      <Message
        title="Something went wrong"
        text="The app tripped over itself. Your seat is safe: reload to carry on."
      >
        <Reload />
      </Message>
    );
  const [, start = "", rest = ""] = /^\/([^/]*)\/?(.*)/.exec(path.value) ?? [];
  const section = start.toLowerCase();
  if (section === "t" || section === "local") {
    const [code] = readCodes(`/t/${rest}`);
    if (!code)
      return (
        <Message
          title="No such table"
          text="This link has no table code in it. Ask for the five letters, and type them in."
        />
      );
    if (path.value !== `/${section}/${code}`) return <Rename to={`/${section}/${code}`} />;
    return section === "t" ? (
      <TableRoute kind="socket" code={code} />
    ) : (
      <LocalTablePage code={code} />
    );
  }
  const game = section === "new" && findGame(rest.replace(/\/$/, ""));
  return game ? <NewTable game={game} /> : <Home />;
}

function NewTable({ game }: { game: Game }) {
  return <SetUp game={game} opening={useOpening()} />;
}

function Rename({ to }: { to: string }) {
  useLayoutEffect(() => rename(to), [to]);
  return null;
}
