const SPEAKER = "M3 9v6h4l5 4V5L7 9z";

const PATHS = {
  add: "M12 5v14M5 12h14",
  effects: `${SPEAKER}M16 9q3 3 0 6`,
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9q-2 1.1-2 3.1M12 19.5v.1",
  off: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  speech: "M5 4h14q2 0 2 2v8q0 2-2 2h-7l-5 4v-4H5q-2 0-2-2V6q0-2 2-2M8 10h.1M12 10h.1M16 10h.1",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  friend: "M5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20q1-5 6.5-5t6.5 5M19 7v6M16 10h6",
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
