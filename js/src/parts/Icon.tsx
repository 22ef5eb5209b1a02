const PATHS = {
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  menu: "M4 6h16M4 12h16M4 18h16",
  remove: "M6 6l12 12M18 6 6 18",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="ew-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
