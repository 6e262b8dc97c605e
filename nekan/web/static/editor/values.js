// A spec as plain data: text, lists and mappings. A place is the keys that lead to a value.
// The server makes each edit to the YAML. It is made to the data here too, so that the form need not wait.

export const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isText = (value) => typeof value === "string";
export const isTrue = (value) => /^(true|yes|on|1|y|t)$/i.test(value);
export const own = (holder, key) => (holder && !isText(holder) && Object.hasOwn(holder, key) ? holder[key] ?? undefined : undefined);
export const at = (data, place) => place.reduce(own, data);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const within = (place, outer) => same(place.slice(0, outer.length), outer);
export const idOf = (place, role = "") => `${role}@${place.map(encodeURIComponent).join("/")}`;

export function randomCode(length) {
  const letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % 32]).join("");
}

export function unusedName(stem, taken) {
  let number = 1;
  while (taken.includes(`${stem}${number}`)) number += 1;
  return `${stem}${number}`;
}

export function applied(data, edit) {
  const root = structuredClone(data), key = edit.place.at(-1);
  const holder = edit.place.slice(0, -1).reduce((node, step) => own(node, step) ?? (node[step] = {}), root);
  if (edit.do === "set") holder[key] = edit.value;
  else if (edit.do === "insert") holder.splice(key, 0, edit.value);
  else if (edit.do === "copy") holder.splice(key, 0, structuredClone(holder[key]));
  else if (edit.do === "remove" && Array.isArray(holder)) holder.splice(key, 1);
  else if (edit.do === "remove") delete holder[key];
  else if (edit.do === "move") {
    const [item] = holder.splice(key, 1);
    at(root, edit.to.slice(0, -1)).splice(edit.to.at(-1), 0, item);
  } else {
    const entries = Object.entries(holder), index = entries.findIndex(([name]) => name === key);
    const [[, value]] = entries.splice(index, 1);
    entries.splice(edit.position ?? index, 0, [edit.key, value]);
    for (const name of Object.keys(holder)) delete holder[name];
    Object.assign(holder, Object.fromEntries(entries));
  }
  return root;
}

export const splitSeries = (text) => text.split(text.includes(",") && !/\d\s+[-\d]/.test(text) ? /\s*,\s*/ : /[,\s]+/).filter(Boolean);

// A spec may abbreviate: `a, b` for a list, or a picture's name alone for its whole mapping.
function writtenOut(control, value) {
  if (value === undefined) return value;
  if (control.type === "group" && !isMapping(value)) return { [control.bare]: value };
  if (!isText(value)) return value;
  if (control.type === "series") return splitSeries(value);
  if (control.type === "names") return value.split(",").map((name) => name.trim());
  return control.type === "list" ? value.split("\n").filter((line) => line.trim()) : value;
}

// One value of the spec, with the control that describes it. Its methods return edits.
export class Slot {
  constructor(control, place, written, parent = null) {
    Object.assign(this, { control, place, written, parent, value: writtenOut(control, written) });
  }

  get key() { return this.place.at(-1); }

  get keys() { return isMapping(this.value) ? Object.keys(this.value) : []; }

  child(key) {
    const control = this.control.type === "group" ? this.control.fields.find((one) => one.key === key) : this.control.item;
    return new Slot(control, [...this.place, key], own(this.value, key), this);
  }

  // The same value, under another control.
  as(control) { return new Slot(control, this.place, this.written, this.parent); }

  get children() {
    const { type, fields } = this.control;
    if (type === "group") return fields.map((field) => this.child(field.key));
    if (type === "by_part" && !isMapping(this.value)) return [this.as(this.control.item)];
    if (type === "list") return Array.isArray(this.value) ? this.value.map((_, index) => this.child(index)) : [];
    return ["map", "by_part"].includes(type) ? this.keys.map((key) => this.child(key)) : [];
  }

  // This slot and all inside it that hold a value, the innermost first.
  get filled() { return this.value === undefined ? [] : [...this.children.flatMap((child) => child.filled), this]; }

  // What has to happen before something inside this value can change.
  opening() {
    const outer = this.parent?.opening() ?? [];
    if (this.value === undefined && this.control.type === "list") return [...outer, { do: "set", place: this.place, value: Array(this.control.size ?? 0).fill(null) }];
    return this.value === this.written ? outer : [...outer, { do: "set", place: this.place, value: this.value }];
  }

  edit(kind, more = {}) { return [...(this.parent?.opening() ?? []), { do: kind, place: this.place, ...more }]; }

  set(value) { return this.edit("set", { value }); }

  // An optional mapping or list goes with its last entry.
  remove() {
    const { parent } = this;
    if (this.value === undefined && !Array.isArray(parent.value)) return [];
    const isLast = Object.keys(parent.value).length === 1;
    return isLast && parent.parent && !parent.isEntry && !parent.control.required ? parent.remove() : this.edit("remove");
  }

  // Whether the teacher added it to a list or mapping, where it stays even when it is empty.
  get isEntry() { return ["list", "map"].includes(this.parent?.control.type); }

  // An emptied field. `size` is that of a list whose items cannot come and go.
  clear() {
    const { parent } = this;
    if (parent.control.size && parent.children.every((one) => one.key === this.key || !one.value)) return parent.remove();
    return this.isEntry ? this.set(blank(this.control)) : this.remove();
  }
}

export function blank(control) {
  if (["group", "map"].includes(control.type)) return {};
  return ["list", "series", "names"].includes(control.type) ? [] : "";
}
