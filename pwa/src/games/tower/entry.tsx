import { t } from "../../platform/language";
import { defineGame } from "../game";
import type { TowerTable } from "./table";

export default defineGame<TowerTable>({
  id: "tower",
  get blurb() {
    return t("Race four climbers to the top, and knock the others off.");
  },
  get goal() {
    return t("Get all your climbers to the top first.");
  },
  get aboutOptions() {
    return {
      short: {
        label: t("Short game"),
        hint: t("Number cards only, and half of each team starts at the top."),
      },
      open_hands: {
        label: t("Open hands"),
        hint: t("Everyone sees all the cards, so a grown-up can help."),
      },
    };
  },
  minutes: 20,
  Art: () => (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d="M30 96V20h8v6h8v-6h8v6h8v-6h8v76z" fill="#4a5590" />
      <path d="M45 46V36h10v10zm0 23V59h10v10zm0 27V82h10v14zM51 3l16 5-16 5z" fill="#ffdf9e" />
      <path d="M50 3v17M24 51h66M10 74h66M8 96h84" stroke="#aab1cc" stroke-width="3" />
      <circle cx="81" cy="40" r="9" fill="#f0c987" />
      <path d="m9 72 10-19 10 19z" fill="#86d0e0" />
      <path d="m82 69 14 6-6 14-14-6z" fill="#f2a0b5" />
    </svg>
  ),
  play: () => import("./play"),
  rules: () => import("./Rules"),
  lesson: () => import("./lesson"),
});
