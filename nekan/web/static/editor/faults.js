// Putting each fault at the field that caused it, or at the nearest thing on the page that holds it.
import { h } from "./dom.js";
import { at, idOf } from "./values.js";

export function placeFaults(root, faults, data, unfolded) {
  const elements = new Map([...root.querySelectorAll("[data-place]")].map((element) => [element.dataset.place, element]));
  faults.forEach((fault, index) => {
    let { place } = fault;
    while (place.length && !elements.has(idOf(place))) place = place.slice(0, -1);
    const element = elements.get(idOf(place));
    if (!element) return;
    const input = element.querySelector(":scope > :is(input, select, textarea)");
    const isEmpty = fault.is_missing || isBlank(data, fault.place), isItsOwn = place.length === fault.place.length;
    const words = !isEmpty ? withLabels(fault.text, element) : isItsOwn && forEmpty(element, input) || "채우지 않은 칸이 있습니다.";
    const message = h("p", { class: "field-error lines", id: `fault-${index}`, tabindex: -1 }, words);
    const head = element.querySelector(":scope > :is(.entry-head, legend)");
    if (head) head.after(message);
    else element.append(message);
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-describedby", message.id);
    for (let box = element.querySelector(":scope > details") ?? element; (box = box.closest("details")); box = box.parentElement) {
      box.open = true;
      unfolded.set(box.id, true);
    }
  });
}

// An entry that was just added to a list or mapping, and holds nothing yet.
function isBlank(data, place) {
  const holder = at(data, place.slice(0, -1));
  return holder?.[place.at(-1)] === "" || holder?.[place.at(-1)] === null;
}

// The server calls a field by its key, as in "matrix의 행". This teacher knows it by its label.
function withLabels(text, element) {
  const fields = [...element.closest("section")?.querySelectorAll(".field[data-place]") ?? []];
  return text.replace(/(?<![\w'‘({])[a-z_]+(?=[가-힣,)])/g, (key) => {
    const label = fields.find((field) => field.dataset.place.match(/[^@/]*$/)[0] === key)?.querySelector("legend, label, summary");
    return label ? `${label.textContent}(${key})` : key;
  });
}

function forEmpty(element, input) {
  if (input) return "이 칸을 채우세요.";
  if (element.querySelector(":scope > .chips")) return "하나 이상 고르세요.";
  return element.querySelector(":scope > .actions") ? "하나 이상 더하세요." : null;
}
