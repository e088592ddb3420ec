import { useLayoutEffect } from "preact/hooks";
import type { Update } from "../generated/protocol";
import type { Newcomer } from "../net/transport";
import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { dropAhead, joinTable, type TransportKind } from "./sessions";

/** A table's screens are fetched after the first page, which does not need them. */
export const loadTable = () => withWords(import("../screens/table/TablePage"));

interface Props {
  kind: TransportKind;
  code: string;
  /** What to draw until the table answers. */
  kept?: Update | undefined;
}

export function TableRoute({ kind, code, kept }: Props) {
  const screens = useLoaded(loadTable);
  useLayoutEffect(() => void (screens === null && dropAhead()), [screens]);
  if (screens === null) return <NotFetched />;
  const join = (as?: Newcomer) => {
    const session = joinTable(kind, code, as);
    if (kept) session.preview(kept);
    return session;
  };
  return screens && <screens.TablePage code={code} local={kind === "local"} join={join} />;
}
