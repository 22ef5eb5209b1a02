// The climbers. A coat takes its colour from the class that is named after the climber.
import type { Climber as Name, Seat } from "../messages";

export type Who = Pick<Seat, "climber" | "computer">;

const both = (d: string, fill: string) => (
  <>
    <path d={d} fill={fill} />
    <path d={d} fill={fill} transform="scale(-1 1)" />
  </>
);
const ROUND_EAR = "M7-51a6.5 6.5 0 1 1 9 6z";
const MUZZLE = "M-9-30a9 6.5 0 1 0 18 0a9 6.5 0 1 0-18 0";

interface Animal {
  fur: string;
  ears: string;
  tips?: string;
  face: [path: string, fill: string];
}

// Data only, so that a script with no `Figures` can leave it out.
const ANIMALS: Record<Name, Animal> = {
  fox: {
    fur: "#f08a3c",
    ears: "M17-42l-1-20-13 10z",
    face: ["M-17-36q9-2 17 5q8-7 17-5q-3 13-17 13t-17-13z", "#fff"],
  },
  moose: {
    fur: "#a56f4a",
    ears: "M13-46q16 1 14-15l-4 5-3-7-3 8-6 2z",
    tips: "#fff4d6",
    face: [MUZZLE, "#f7dcc2"],
  },
  polar_bear: { fur: "#f4f7fb", ears: ROUND_EAR, face: [MUZZLE, "#d5dfec"] },
  owl: {
    fur: "#b98b5a",
    ears: "M17-43l3-15-13 6z",
    face: ["M0-38a7 7 0 1 0-14 0a7 7 0 1 0 14 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0", "#fff"],
  },
  hare: { fur: "#e9dcc9", ears: "M5-50q-4-20 5-20t4 22z", face: [MUZZLE, "#fff"] },
  bear: { fur: "#8a6142", ears: ROUND_EAR, face: [MUZZLE, "#e8c49c"] },
};

function animal(name: Name) {
  const { fur, ears, tips = fur, face } = ANIMALS[name];
  return (
    <>
      {both(ears, tips)}
      <ellipse cy="-38" rx="18" ry="16" fill={fur} />
      <path d={face[0]} fill={face[1]} stroke="none" />
      <path class="ew-coat" d="M-15-46q15-17 30 0z" />
      <circle cy="-57" r="3.5" fill="#fff" />
      <path d="M-7-38v.5M7-38v.5" stroke-width="4.6" />
      {name === "owl" ? (
        <path d="M-3-33h6l-3 6z" fill="#ffc53d" stroke-width="1.2" />
      ) : (
        <path d="M-1.2-32h2.4l-1.2 1zM-4-28q4 3 8 0" fill="none" stroke-width="1.8" />
      )}
    </>
  );
}

const robot = () => (
  <>
    <path d="M0-52v-7M-20-42v8M20-42v8" stroke-width="3" />
    <circle class="ew-coat" cy="-61" r="4" />
    <rect x="-17" y="-52" width="34" height="28" rx="8" fill="#cfd9e6" />
    <rect x="-12" y="-46" width="24" height="11" rx="5.5" fill="#1b2a41" />
    <path d="M-6-40.5h.1M6-40.5h.1" stroke="#7df3ff" stroke-width="5" />
    <path d="M-5-30q5 3 10 0" fill="none" stroke-width="1.8" />
  </>
);

/** Each figure is drawn once and then used, since the board shows them in many places. */
export const Figures = () => (
  <svg class="ew-figures" aria-hidden="true">
    <defs>
      <g id="ew-body">
        <rect x="-20" y="-24" width="11" height="17" rx="4" fill="#ffc53d" />
        <path class="ew-limbs" d="M-6-5v5h-3M6-5v5h4" stroke-width="4" />
        <rect class="ew-coat" x="-12" y="-25" width="24" height="21" rx="8" />
        <path class="ew-limbs" d="M19-24V0" />
        <circle class="ew-coat" cx="16" cy="-15" r="3.5" />
      </g>
      <g id="ew-head-robot">{robot()}</g>
      {(Object.keys(ANIMALS) as Name[]).map((name) => (
        <g key={name} id={`ew-head-${name}`}>
          {animal(name)}
        </g>
      ))}
    </defs>
  </svg>
);

const head = ({ climber, computer }: Who) => (
  <use href={`#ew-head-${computer ? "robot" : climber}`} />
);

export const Climber = (who: Who) => (
  <svg class={`ew-drawn ew-${who.climber}`} viewBox="-28 -68 56 70" aria-hidden="true">
    <use href="#ew-body" />
    {head(who)}
  </svg>
);

/** A player's piece, beside their name. */
export const Head = (who: Who) => (
  <svg class={`ew-drawn ew-head ew-${who.climber}`} viewBox="-24 -66 48 46" aria-hidden="true">
    {head(who)}
  </svg>
);
