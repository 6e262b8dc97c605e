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
    const isEmpty = place.length === fault.place.length && !Object.keys(at(data, place) ?? "").length;
    const message = h("p", { class: "field-error lines", id: `fault-${index}`, tabindex: -1 }, isEmpty ? forEmpty(element, input) ?? fault.text : fault.text);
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

// The server's words for a missing value tell how to write it in YAML.
function forEmpty(element, input) {
  if (input) return "이 칸을 채우세요.";
  if (element.querySelector(":scope > .chips")) return "하나 이상 고르세요.";
  return element.querySelector(":scope > .actions") ? "하나 이상 더하세요." : null;
}
