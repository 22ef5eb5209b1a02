import { encode } from "uqr";
import { config, element } from "./config";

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
    addEventListener("pageshow", () => this.#update()); // Going back refills the form in silence.
    element("link").onfocus = () => element<HTMLInputElement>("link").select();
    element("local-only").hidden = !LOOPBACK.test(location.hostname);
  }

  /** The link is in the page's language, until the teacher chooses one for it. */
  suggestLanguage(language: string): void {
    if (!this.#isLanguageChosen) this.#language.value = language;
    this.#update();
  }

  #update(): void {
    const isGood = new RegExp(`^(${config.seed_pattern})?$`).test(this.#seed.value);
    const isBad = !isGood || this.#seed.validity.badInput;
    this.#seed.setAttribute("aria-invalid", String(isBad));
    element("bad-seed").hidden = !isBad;

    const url = new URL(this.form.action);
    const token = new URLSearchParams(location.search).getAll("token").at(-1) ?? "";
    for (const [name, value] of [...new FormData(this.form), ["token", token] as const]) {
      if (value) url.searchParams.set(name, String(value));
    }
    element<HTMLInputElement>("link").value = isBad ? "" : url.href;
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
