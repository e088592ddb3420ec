/** Which of the oldest browsers lack a feature, by MDN's data. */

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "./oldest.ts";

export const DATA: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export interface Use {
  line: number;
  feature: string;
  lacking: string[];
}

/** A prefix counts, since the build adds it. So does a feature that has arrived only in part. */
export function lacking(feature: Identifier | undefined): string[] {
  const support = feature?.__compat?.support ?? {};
  return (Object.keys(OLDEST) as (keyof typeof OLDEST)[]).filter((browser) => {
    const spells = [support[browser] ?? []].flat();
    const has = spells.some(
      ({ version_added: added, flags }) =>
        !flags && Number.parseFloat(`${added}`.replace("≤", "")) <= OLDEST[browser],
    );
    return spells.length > 0 && !has;
  });
}

/** For a name that could mean any of these features: the browsers that have none of them. */
export const lackingAll = (features: Identifier[] = []): string[] =>
  lacking(features[0]).filter((browser) => features.every((one) => lacking(one).includes(browser)));

/** Every feature under these, down to `depth`, by its name. */
export function byName(roots: Identifier[], depth: number): Map<string, Identifier[]> {
  const found = new Map<string, Identifier[]>();
  const visit = (parent: Identifier, left: number) => {
    for (const [key, feature] of Object.entries(parent) as [string, Identifier][]) {
      if (key === "__compat") continue;
      found.set(key, [...(found.get(key) ?? []), feature]);
      if (left > 1) visit(feature, left - 1);
    }
  };
  for (const root of roots) visit(root, depth);
  return found;
}
