/** Names that differ within this many letters can be told apart however they are cut. */
const ALWAYS_SHOWN = 3;

const letters = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** A name, split where it parts from the likest of `others`. The first part may be empty. */
export function parted(name: string, others: string[]): [shared: string, own: string] {
  const mine = letters(name);
  const alike = (other: string) => {
    const theirs = letters(other.toLowerCase());
    const differs = mine.findIndex((letter, index) => letter.toLowerCase() !== theirs[index]);
    return Math.max(differs, 0);
  };
  const shared = Math.max(0, ...others.map(alike));
  const split = shared < ALWAYS_SHOWN ? 0 : shared;
  return [mine.slice(0, split).join(""), mine.slice(split).join("")];
}

/** A name on one line. If it must be cut, it keeps what tells it from the others: "Alex…ra". */
export function Name({ name, among = [] }: { name: string; among?: { name: string }[] }) {
  const [shared, own] = parted(
    name,
    among.map((who) => who.name),
  );
  return (
    <bdi class="name">
      {shared && <span class="shared">{shared}</span>}
      <span>{own}</span>
    </bdi>
  );
}
