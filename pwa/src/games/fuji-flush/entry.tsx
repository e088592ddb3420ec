import { t } from "../../platform/language";
import { defineGame } from "../game";
import type { FujiTable } from "./table";

export default defineGame<FujiTable>({
  id: "fuji-flush",
  get blurb() {
    return t("Gang up with equal cards to wash the big ones away.");
  },
  get goal() {
    return t("Be the first to get rid of all your cards.");
  },
  minutes: 10,
  Art: () => (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="18" fill="#1d4560" />
      <circle cx="72" cy="28" r="14" fill="#ff8f7a" />
      <path d="M4 78q26-16 36-48h16q10 32 40 48z" fill="#5f86b8" />
      <path d="M40 30h16q3 10 8 18l-9-4-6 8-7-8-10 4q5-8 8-18" fill="#f5efe2" />
      <path
        d="M0 72q12 12 25 0 12 12 25 0 12 12 25 0 12 12 25 0v10q0 18-18 18H18Q0 100 0 82"
        fill="#7fd4d8"
      />
    </svg>
  ),
  play: () => import("./play"),
  rules: () => import("./Rules"),
  lesson: () => import("./lesson"),
});
