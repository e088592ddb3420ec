import { useEffect, useErrorBoundary } from "preact/hooks";
import { readCode } from "../net/ids";
import { storageFailed } from "../net/storage";
import { path } from "../ui/history";
import { Notices, toast } from "../ui/notices";
import { findGame } from "./games";
import { Home } from "./Home";
import { LocalTablePage } from "./LocalTablePage";
import { Message, Reload } from "./Page";
import { SetUp } from "./SetUp";
import { TablePage } from "./TablePage";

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
      <TablePage kind="socket" code={code} />
    ) : (
      <Message
        title="No such table"
        text="This link has no table code in it. Ask for the five letters, and type them in."
      />
    );
  }
  const game = section === "new" && findGame(rest);
  return game ? <SetUp game={game} /> : <Home />;
}
