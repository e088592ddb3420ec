import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { useOpening } from "./useOpening";

const loadHistory = () => withWords(import("../screens/history/History"));
const loadReplay = () => withWords(import("../screens/replay/ReplayPage"));
const loadDeck = () => withWords(import("../screens/deck/DeckPage"));

/** The pages for a phone by itself: its history, a replay, and a deck to play. */
export function AloneRoute({ section, rest }: { section: string; rest: string }) {
  if (section === "deck") return <Deck address={rest} />;
  return section === "replay" ? <Replay name={rest} /> : <History />;
}

function History() {
  const screens = useLoaded(loadHistory);
  return screens === null ? <NotFetched /> : screens && <screens.History />;
}

function Replay({ name }: { name: string }) {
  const screens = useLoaded(loadReplay);
  return screens === null ? <NotFetched /> : screens && <screens.ReplayPage name={name} />;
}

function Deck({ address }: { address: string }) {
  const screens = useLoaded(loadDeck);
  const opening = useOpening();
  if (screens === null) return <NotFetched />;
  return screens && <screens.DeckPage address={address} opening={opening} />;
}
