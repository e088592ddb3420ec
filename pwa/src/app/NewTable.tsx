import type { Game } from "../games/catalogue";
import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { useOpening } from "./useOpening";

export const loadSetUp = () => withWords(import("../screens/setup/SetUp"));

export function NewTable({ game }: { game: Game }) {
  const screens = useLoaded(loadSetUp);
  const opening = useOpening();
  if (screens === null) return <NotFetched />;
  return screens && <screens.SetUp game={game} opening={opening} />;
}
