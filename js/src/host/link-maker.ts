import { encode } from "uqr";
import { config, element, linked, say } from "./config";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The teacher's form, which writes a link and its QR code. */
export class LinkMaker {
  #language: HTMLSelectElement;
  #seed: HTMLInputElement;
  #isLanguageChosen = false;

  constructor(private form: HTMLFormElement) {
    this.#language = form.elements.namedItem("language") as HTMLSelectElement;
    this.#seed = form.elements.namedItem("seed") as HTMLInputElement;
    this.#language.oninput = () => (this.#isLanguageChosen = true);
    form.oninput = () => this.#update();
    form.onsubmit = (event) => event.preventDefault();
    // The browser's Back button refills the form without an input event.
    addEventListener("pageshow", () => this.#update());
    element("link").onfocus = () => element<HTMLTextAreaElement>("link").select();
    element("copy").onclick = () => this.#copy();
    this.#fillFromLink();
    element("local-only").hidden = !LOOPBACK.test(location.hostname);
  }

  /** The link is in the page's language, until the teacher chooses one for it. */
  suggestLanguage(language: string): void {
    if (!this.#isLanguageChosen) this.#language.value = language;
    this.#update();
  }

  /** A teacher who opens her class's link finds its settings here. */
  #fillFromLink(): void {
    for (const name of Object.keys(config.choices)) {
      const [field, value] = [this.form.elements.namedItem(name) as HTMLInputElement, linked(name)];
      if (typeof value === "boolean") field.checked = value;
      else if (field && value) field.value = value;
    }
    this.#seed.value ||= new URLSearchParams(location.search).getAll("seed").at(-1) ?? "";
  }

  #copy(): void {
    element<HTMLTextAreaElement>("link").select();
    // Not navigator.clipboard: a page served over plain http, as in a classroom, doesn't have it.
    if (document.execCommand("copy")) element("copy").textContent = say("copied");
  }

  #update(): void {
    const isBad = !new RegExp(`^(${config.seed_pattern})?$`).test(this.#seed.value.trim());
    element("copy").textContent = say("copy");
    this.#seed.setAttribute("aria-invalid", String(isBad));
    element("bad-seed").hidden = !isBad;

    const page = element<HTMLSelectElement>("page").value;
    const url = new URL(`${page}/`, location.href);
    for (const name of ["hints", "short"]) {
      (this.form.elements.namedItem(name) as HTMLInputElement).disabled = page === "practice";
    }
    const token = new URLSearchParams(location.search).getAll("token").at(-1) ?? "";
    for (const [name, value] of [...new FormData(this.form), ["token", token] as const]) {
      if (value) url.searchParams.set(name, String(value).trim());
    }
    element<HTMLTextAreaElement>("link").value = isBad ? "" : url.href;
    drawQrCode(element<SVGElement>("qr"), isBad ? "" : url.href);
  }
}

function drawQrCode(svg: SVGElement, text: string): void {
  svg.style.visibility = text ? "" : "hidden";
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.querySelector("path")?.setAttribute("d", squares.join(""));
}
