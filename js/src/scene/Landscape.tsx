// What never moves. The wide shapes stretch with the scene, and the small ones keep their form.

export const stretched = (name: string, children: preact.ComponentChildren) => (
  <svg class={name} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {children}
  </svg>
);

const cloud = (key: number) => (
  <svg key={key} class={`ew-cloud ew-cloud-${key}`} viewBox="0 0 80 44" aria-hidden="true">
    <path d="M14 44a14 14 0 0 1 2-28a22 22 0 0 1 42 0h8a14 14 0 0 1 0 28z" />
  </svg>
);

const firs = (key: number) => (
  <svg key={key} class={`ew-firs ew-firs-${key}`} viewBox="0 0 90 60" aria-hidden="true">
    <path d="M18 20 6 40h6L2 55h32L24 40h6zM46 0 31 26h8L25 52h42L53 26h8zM75 26 65 42h5l-9 14h28l-9-14h5z" />
  </svg>
);

export const Sky = () => (
  <>
    {stretched(
      "ew-land ew-night",
      <path d="M3 12h0M15 40h0M21 9h0M28 27h0M34 8h0M37 38h0M54 9h0M59 30h0M66 12h0M72 34h0M78 7h0M87 28h0M96 40h0M5 48h0" />,
    )}
    <i class="ew-sun" />
    {[1, 2].map(cloud)}
    {stretched(
      "ew-land",
      <>
        <path class="ew-far" d="M-2 100 10 46l6 18 7-27 13 50 21-20 10-32 7 20 9-27 19 62v10z" />
        <path
          class="ew-far-snow"
          d="m23 37 3 11.5-2-2-1.5 5-1-4-1.3 1zm44-2 3.5 10-2.3-1-1.2 5-1.5-4-1.8.6zm16-7 3.7 12-2.2-2-1.5 6-1.7-5-2.3 1z"
        />
      </>,
    )}
  </>
);

export const Rock = () =>
  stretched(
    "ew-land",
    <>
      <path
        class="ew-rock"
        d="M-4 100 8 76l12-16 6-13 7-10 5-15 5-7 7-15 7 13 5 7 4 14 7 8 6 16 9 13 16 29z"
      />
      <path class="ew-shade" d="m50 0 7 13 5 7 4 14 7 8 6 16 9 13 16 29H61l-3-40z" />
      <path
        class="ew-snow"
        d="m50 0 7 13 5 7 4 14 3 3.5-6 1-5 8-4-8-5 10-5-11-6 5-5-5.5 5-15 5-7z"
      />
      <path class="ew-snow-shade" d="m50 0 7 13 5 7 4 14 3 3.5-6 1-5 8-2.2-4.4z" />
    </>,
  );

export const Meadow = () => (
  <>
    {stretched("ew-land", <path class="ew-grass" d="M0 89q15-4 32 2t36-5q16-7 32 1v13H0z" />)}
    {[1, 2, 3].map(firs)}
  </>
);

export const Tent = () => (
  <svg class="ew-drawn" viewBox="0 0 40 30" aria-hidden="true">
    <path class="ew-coat" d="M20 2 38 28H2z" />
    <path class="ew-door" d="m20 14 6 14H14z" />
  </svg>
);

export const Flag = () => (
  <svg class="ew-drawn ew-flag" viewBox="0 0 40 50" aria-hidden="true">
    <path class="ew-limbs" d="M3 2v47" stroke-width="3" />
    <path class="ew-coat" d="M4 3q9-3 17 1t17 1l-6 9 6 10q-9 3-17-1T4 22z" />
  </svg>
);

/** The mountain where nobody climbs. */
export const Scenery = () => (
  <div class="ew-scene">
    <Sky />
    <div class="ew-mountain">
      <Rock />
      <Flag />
    </div>
    <Meadow />
  </div>
);
