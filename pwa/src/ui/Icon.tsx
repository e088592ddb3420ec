const PATHS = {
  back: "m14 5-7 7 7 7",
  next: "m10 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  menu: "M5 7h14M5 12h14M5 17h14",
  check: "m5 13 5 5 9-11",
  plus: "M12 5v14M5 12h14",
  pause: "M9 6v12M15 6v12",
  turn: "M19 14a7.5 7.5 0 1 1-1-6.5M19 3v5h-5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  dots: "M4 12h.1M12 12h.1M20 12h.1",
  undo: "m8 5-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-4",
  smile: "M12 3a9 9 0 1 0 .01 0M8 14q4 5 8 0M9 9v1M15 9v1",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  gear: "M12 9a3 3 0 1 0 .01 0M10 3h4l1 3 3-.5 2 3.5-2 3 2 3-2 3.5-3-.5-1 3h-4l-1-3-3 .5L4 15l2-3-2-3 2-3.5 3 .5z",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 14v6M8 20h8",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  door: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  television: "M3 5h18v12H3zM8 20h8",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  away: "M19 15A8 8 0 0 1 9 5a8 8 0 1 0 10 10",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  heart: "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3-2 6-9 11",
  star: "m14 1 1 8.5L23 14l-8.5 1L10 23l-1-8.5L1 10l8.5-1zM12 10a2 2 0 1 0 .01 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick(): void;
}) {
  return (
    <button type="button" class="icon-button" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
