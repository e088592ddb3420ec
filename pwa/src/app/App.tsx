import { useEffect, useErrorBoundary } from "preact/hooks";
import { findGame, type Game } from "../games/catalogue";
import { readCode } from "../net/codes";
import { storageFailed } from "../platform/storage";
import { Home } from "../screens/home/Home";
import { SetUp } from "../screens/setup/SetUp";
import { Message, Reload } from "../screens/shared/Page";
import { TablePage } from "../screens/table/TablePage";
import { path } from "../ui/history";
import { Notices, toast } from "../ui/notices";
import { LocalTablePage } from "./LocalTablePage";
import { joinTable } from "./sessions";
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
  const [, section, rest = ""] = path.value.split("/");
  const code = readCode(rest);
  if (section === "local" && code) return <LocalTablePage code={code} />;
  if (section === "t") {
    return code ? (
      <TablePage code={code} join={(name) => joinTable("socket", code, name)} />
    ) : (
      <Message
        title="No such table"
        text="This link has no table code in it. Ask for the five letters, and type them in."
      />
    );
  }
  const game = section === "new" && findGame(rest);
  return game ? <NewTable game={game} /> : <Home />;
}

function NewTable({ game }: { game: Game }) {
  return <SetUp game={game} opening={useOpening()} />;
}
