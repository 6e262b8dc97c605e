// The printed pages and the key. Pages in view are asked for first, and the rest while nobody types.
import { h, patch } from "./dom.js";

const PAGES_AT_ONCE = 2;

export class Preview {
  // The last reply that had pages. `pictures` holds each page's last picture.
  // Those `drawn` are of this version, and those `exact` come from laying all of it out.
  sheet = null;
  #pictures = [];
  #drawn = new Set();
  #exact = new Set();
  #pane = document.getElementById("pages");

  constructor(wantsPages) { this.#pane.addEventListener("scroll", wantsPages, { passive: true }); }

  get inView() {
    const { top, bottom } = this.#pane.getBoundingClientRect();
    const seen = [...this.#pane.querySelectorAll(".page")].map((page) => page.getBoundingClientRect());
    return seen.length && bottom > top ? [...seen.keys()].filter((index) => seen[index].bottom > top && seen[index].top < bottom) : [0];
  }

  get missingInView() { return this.inView.filter((index) => index < this.sheet?.pages && !this.#drawn.has(index)); }

  get missingNext() {
    const all = [...new Set([...this.inView, ...Array(this.sheet?.pages ?? 0).keys()])];
    return all.filter((index) => index < this.sheet?.pages && !this.#exact.has(index)).slice(0, PAGES_AT_ONCE);
  }

  take(sheet, isNew) {
    if (isNew) [this.#drawn, this.#exact] = [new Set(), new Set()];
    this.sheet = sheet;
    for (const [index, picture] of Object.entries(sheet.pictures)) {
      this.#pictures[index] = picture;
      this.#drawn.add(Number(index));
      if (sheet.is_exact) this.#exact.add(Number(index));
    }
    const pages = [...Array(sheet.pages).keys()].map((index) => h("div", { class: "page", id: `page-${index}` },
      h("img", { src: this.#pictures[index] ?? "data:,", width: sheet.size[0], height: sheet.size[1], alt: `문제지 ${index + 1}쪽`, "data-current": this.#drawn.has(index) })));
    patch(this.#pane, h("div", {}, pages));
    const rows = sheet.key.map(({ number, prompt, answer, points }) => h("tr", {}, h("th", { scope: "row" }, number), h("td", {}, prompt), h("td", { class: "lines" }, h("b", {}, answer)), h("td", {}, points)));
    patch(document.getElementById("key-rows"), h("tbody", {}, rows));
    document.getElementById("totals").textContent = [sheet.pages && `${sheet.pages}쪽`, `${sheet.points}점 만점`].filter(Boolean).join(" · ");
  }

  // `down` is a share of the page's height.
  scrollTo({ page, down }) {
    const element = document.getElementById(`page-${page}`);
    if (element) this.#pane.scrollTo({ top: element.offsetTop + element.offsetHeight * down - this.#pane.clientHeight * 0.6 });
  }
}
