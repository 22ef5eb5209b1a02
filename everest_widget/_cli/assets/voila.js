// Says so when the server has ended this table's idle kernel. Asking doesn't count as activity.

import { reach } from "./progress.js";

const EVERY_MS = 5000;
const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);

const timer = setInterval(async () => {
  // A network that is away for a moment is no reason to take the board down.
  const response = await fetch(`../api/kernels/${kernelId}`).catch(() => null);
  if (response?.status !== 404) return;
  clearInterval(timer);
  if (document.fullscreenElement) document.exitFullscreen();
  reach("ended");
}, EVERY_MS);
