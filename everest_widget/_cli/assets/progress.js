// What a board's page shows until the widget is drawn. The stylesheet hides it from then on.

import { linkLanguages, showLanguage } from "./language.js";

const SLOW_MS = 60_000;
const progress = document.getElementById("progress");

export function reach(step) {
  if (progress.dataset.step !== "failed") progress.dataset.step = step;
}

export function fail(reason) {
  reach("failed");
  document.getElementById("reason").textContent ||= reason; // For whoever is asked to help.
}

showLanguage(linkLanguages());
document.getElementById("home").search = location.search;
document.getElementById("again").addEventListener("click", () => location.reload());
setTimeout(() => {
  document.getElementById("slow").hidden = false;
}, SLOW_MS);
