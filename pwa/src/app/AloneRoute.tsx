import { withWords } from "../platform/language";
import { NotFetched } from "../screens/shared/Page";
import { useLoaded } from "../ui/hooks";
import { useOpening } from "./useOpening";

const loadHistory = () => withWords(import("../screens/history/History"));
const loadReplay = () => withWords(import("../screens/replay/ReplayPage"));
const loadAbout = () => withWords(import("../screens/about/About"));
const loadDeck = () => withWords(import("../screens/deck/DeckPage"));
const loadPack = () => withWords(import("../screens/pack/PackPage"));

/** The pages for a phone by itself: its history, a replay, a deck to play, a pack, and About. */
export function AloneRoute({ section, rest }: { section: string; rest: string }) {
  if (section === "about") return <About />;
  if (section === "pack") return <Pack address={rest} />;
  if (section === "deck") return <Deck address={rest} />;
  return section === "replay" ? <Replay name={rest} /> : <History />;
}

function About() {
  const screens = useLoaded(loadAbout);
  return screens === null ? <NotFetched /> : screens && <screens.About />;
}

function History() {
  const screens = useLoaded(loadHistory);
  return screens === null ? <NotFetched /> : screens && <screens.History />;
}

function Replay({ name }: { name: string }) {
  const screens = useLoaded(loadReplay);
  return screens === null ? <NotFetched /> : screens && <screens.ReplayPage name={name} />;
}

function Pack({ address }: { address: string }) {
  const screens = useLoaded(loadPack);
  return screens === null ? <NotFetched /> : screens && <screens.PackPage address={address} />;
}

function Deck({ address }: { address: string }) {
  const screens = useLoaded(loadDeck);
  const opening = useOpening();
  if (screens === null) return <NotFetched />;
  return screens && <screens.DeckPage address={address} opening={opening} />;
}
