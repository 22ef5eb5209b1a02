// The random name by which the server knows this page's session.
import type { Join } from "../messages";

const TAB_KEY = "everest-widget-table";
const DEVICE_KEY = "everest-widget-device";

export function randomName(): string {
  // Not crypto.randomUUID: a page served over plain http, as in a classroom, doesn't have it.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function nameThisTab(key: string): string {
  const name = randomName();
  try {
    sessionStorage.setItem(key, name);
  } catch {}
  return name;
}

export const newTabSession = (leaves: string): Join => ({ session: nameThisTab(TAB_KEY), leaves });

/** A reload keeps its session. Following a link gets a new one, since the pupil may be new. */
export function tabSession(): Join {
  let last = "";
  try {
    last = sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {}
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = load?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded);
  return last && isReload ? { session: last } : newTabSession(last);
}

export const newDeviceSession = () => nameThisTab(DEVICE_KEY);

/** Tabs share it, so a new scan finds the same pupil, unless this tab has its own. */
export function deviceSession(): Join {
  try {
    if (!localStorage.getItem(DEVICE_KEY)) localStorage.setItem(DEVICE_KEY, randomName());
    return { session: sessionStorage.getItem(DEVICE_KEY) ?? localStorage[DEVICE_KEY] };
  } catch {
    return { session: randomName() };
  }
}
