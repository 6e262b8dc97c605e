// Making elements, and bringing those on the page up to date without replacing them.
// Replacing the field that has the focus would break a Hangul syllable that is being composed.

const HANDLERS = ["onclick", "oninput", "onchange", "ontoggle", "onkeydown"];

export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (HANDLERS.includes(name) || (name === "value" && ["input", "textarea", "select"].includes(tag))) element[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, value);
  }
  return element;
}

// Unless `overwrite` is set, the field being typed in keeps its text, such as a trailing space.
export function patch(old, fresh, overwrite = false) {
  const unclaimed = new Map();
  for (const child of old.childNodes) unclaimed.set(identity(child), [...(unclaimed.get(identity(child)) ?? []), child]);
  const pairs = [...fresh.childNodes].map((child) => [unclaimed.get(identity(child))?.shift(), child]);
  for (const gone of [...unclaimed.values()].flat()) gone.remove();
  pairs.forEach(([kept, child], index) => {
    if (kept) update(kept, child, overwrite);
    const node = kept ?? child;
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
  });
}

const identity = (node) => `${node.nodeName} ${node.id ?? ""} ${node.dataset?.place ?? node.classList?.[0]}`;

function update(old, fresh, overwrite) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = fresh[name];
  patch(old, fresh, overwrite);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("input:not([type=file]), textarea, select") && old.value !== value) {
    if (overwrite || old !== document.activeElement) old.value = value;
  }
}

export const button = (id, words, onclick, attributes = {}) => h("button", { type: "button", id, onclick, ...attributes }, words);

// A button that shows only a sign. One that cannot act stays focusable, so that the focus is not lost.
export const signButton = (id, sign, label, onclick) =>
  button(id, sign, onclick || null, { class: "sign", title: label, "aria-label": label, "aria-disabled": !onclick && "true" });
