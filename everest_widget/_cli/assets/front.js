// The front page: its language, and the links that it hands on.

import { linkLanguages, showLanguage } from "./language.js";

// A browser may call Norwegian "no", or ask for Nynorsk, whose readers also read Bokmål.
const spoken = navigator.languages.map((tag) => tag.split("-")[0].replace(/^n[no]$/, "nb"));
showLanguage([...linkLanguages(), ...spoken]);

// The settings in a link to the front page go on to the game.
const given = new URLSearchParams(location.search);
for (const link of document.querySelectorAll(".everest-doors a, nav a")) {
  const query = new URLSearchParams(given);
  query.set("language", new URLSearchParams(link.search).get("language"));
  link.search = query;
}

for (const form of document.forms) {
  const shared = form.querySelector("[readonly]");
  const update = () => {
    const url = new URL(form.action);
    url.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    if (given.has("token")) url.searchParams.set("token", given.get("token"));
    shared.value = url;
  };
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  shared.addEventListener("focus", () => shared.select());
  window.addEventListener("pageshow", update); // Going back restores the fields without an event.
  update();
}
