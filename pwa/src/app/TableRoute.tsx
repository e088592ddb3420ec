import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { joinTable, type TransportKind } from "./sessions";

/** A table's screens are fetched after the first page, which does not need them. */
export const loadTable = () => withWords(import("../screens/table/TablePage"));

export function TableRoute({ kind, code }: { kind: TransportKind; code: string }) {
  const screens = useLoaded(loadTable);
  if (screens === null) return <NotFetched />;
  return (
    screens && (
      <screens.TablePage
        code={code}
        local={kind === "local"}
        join={(as) => joinTable(kind, code, as)}
      />
    )
  );
}
