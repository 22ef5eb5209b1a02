// The random name by which the server knows this page's table.

const KEY = "everest-widget-table";

export function randomName(): string {
  // Not crypto.randomUUID: a page served over plain http, as in a classroom, doesn't have it.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newTableName(): string {
  const name = randomName();
  try {
    sessionStorage.setItem(KEY, name);
  } catch {}
  return name;
}

/** A reload keeps its table. Following a link gets a new one, since the pupil may be new. */
export function tableNames(): { table: string; leaves: string } {
  let last = "";
  try {
    last = sessionStorage.getItem(KEY) ?? "";
  } catch {}
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = load?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded);
  return last && isReload ? { table: last, leaves: "" } : { table: newTableName(), leaves: last };
}
