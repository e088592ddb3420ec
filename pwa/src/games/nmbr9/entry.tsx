import { t } from "../../platform/language";
import { defineGame } from "../game";
import type { NmbrTable } from "./table";

export default defineGame<NmbrTable>({
  id: "nmbr9",
  get blurb() {
    return t("Stack number tiles. The higher they lie, the more they score.");
  },
  get goal() {
    return t("Stack tiles high: each scores its number times its level.");
  },
  minutes: 15,
  Art: () => (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" rx="18" fill="#143d49" />
      <g stroke="#0c1020" stroke-width="2.5" stroke-linejoin="round">
        <path d="M11 36h39v52H11zm13 13v26h13V49z" fill="#69727f" fill-rule="evenodd" />
        <path d="M50 36h26v13H63v13h26v26H50z" fill="#4a7fb0" />
        <path d="M36 18h39v26H62v26H36z" fill="#0c1020" />
        <path d="M33 13h39v26H59v26H33z" fill="#ff7268" />
      </g>
      <path
        d="m49 54 9-17a9 9 0 1 0-2 2"
        fill="none"
        stroke="#221806"
        stroke-width="3.5"
        stroke-linecap="round"
        transform="translate(-3 -5)"
      />
    </svg>
  ),
  play: () => import("./play"),
  rules: () => import("./Rules"),
  lesson: () => import("./lesson"),
});
