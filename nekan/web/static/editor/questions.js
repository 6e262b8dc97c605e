// The worksheet's settings and its list of questions, one of which is open.
import { fields } from "./controls.js";
import { button, h, signButton } from "./dom.js";
import { at, idOf, isMapping, own, randomCode, same, Slot, within } from "./values.js";

export const SETTINGS = [];
const QUESTIONS = ["questions"];

const listAt = (data, place) => (Array.isArray(at(data, place)) ? at(data, place) : []);
const isPool = (entry) => isMapping(entry) && "pool" in entry;
const newId = (kind) => `${kind}-${randomCode(4).toLowerCase()}`;

export function outline(editor) {
  const { data, spec } = editor, entries = listAt(data, QUESTIONS);
  const top = new Slot(spec.top, [], data), isOpen = same(editor.open, SETTINGS);
  return [
    h("section", { class: "card block", "data-place": idOf(SETTINGS) },
      h("div", { class: "entry-head" }, opener(editor, SETTINGS, "제목과 전체 설정", own(data, "title"))),
      isOpen && h("div", { class: "entry-body" }, fields(top.children, editor.formFor(top, null), SETTINGS))),
    h("div", { "data-place": idOf(QUESTIONS) },
      entries.map((entry, index) => (isPool(entry) ? pool : question)(editor, [...QUESTIONS, index], `${index + 1}`)),
      h("div", { class: "actions" }, addButton(editor, QUESTIONS, "+ 문제 더하기"))),
  ];
}

function opener(editor, place, title, detail, number) {
  const isOpen = same(editor.open, place);
  return h("h2", {}, button(idOf(place, "open"), [number && h("span", { class: "number" }, number), h("span", {}, title, typeof detail === "string" && h("small", { class: "muted" }, detail))],
    () => editor.show(isOpen ? null : place), { "aria-expanded": String(isOpen), class: "opener" }));
}

function addButton(editor, list, words) {
  const add = (settings) => {
    const place = [...list, listAt(editor.data, list).length], value = { id: newId(settings.kind), ...settings };
    const edit = place.at(-1) ? { do: "insert", place, value } : { do: "set", place: list, value: [value] };
    editor.edit([edit], { open: place, focus: idOf(place, "open") });
  };
  return button(idOf(list, "add"), words, () => chooseKind(editor.spec, add));
}

function chooseKind(spec, add) {
  const dialog = document.getElementById("kinds"), kinds = Object.entries(spec.kinds);
  const tile = (kind, { title, summary, settings }) => h("li", {}, button(null, [h("b", {}, title), h("span", {}, summary)], () => {
    dialog.close();
    add({ kind, ...settings });
  }));
  dialog.querySelector("#own-kinds").replaceChildren(...kinds.flatMap(([kind, form]) => form.starts.map((start) => tile(kind, start))));
  dialog.querySelector("#our-kinds").replaceChildren(...kinds.filter(([, form]) => !form.starts.length).map(([kind, form]) => tile(kind, form)));
  dialog.showModal();
}

// A question without an id takes one from its content, so that any change would draw other numbers.
export function pinnedId(editor, place) {
  const id = editor.infoOf(place)?.id;
  return id && !at(editor.data, [...place, "id"]) ? [{ do: "set", place: [...place, "id"], value: id }] : [];
}

function entryTools(editor, place, name) {
  const list = place.slice(0, -1), index = place.at(-1), { length } = listAt(editor.data, list);
  const follow = (to) => (editor.open && within(editor.open, place) ? [...to, ...editor.open.slice(place.length)] : null);
  const moveTo = (to, role) => to >= 0 && to < length && (() =>
    editor.edit([{ do: "move", place, to: [...list, to] }], { open: follow([...list, to]), focus: idOf([...list, to], role), reorders: true }));
  const copy = () => {
    const copied = [...list, index + 1], entry = at(editor.data, place);
    const places = isPool(entry) ? listAt(entry, ["pool"]).map((_, inner) => ["pool", inner]) : [[]];
    const ids = places.filter((inner) => isMapping(at(entry, inner))).map((inner) => ({ do: "set", place: [...copied, ...inner, "id"], value: newId(at(entry, inner).kind) }));
    editor.edit([{ do: "copy", place }, ...ids], { open: isPool(entry) ? null : copied, focus: idOf(copied, "open"), reorders: true });
  };
  const remove = () => {
    const gone = length === 1 && list.length > 1 ? list.slice(0, -1) : place;
    editor.edit([{ do: "remove", place: gone }, ...fewerDrawn(editor, list)], { open: null, focus: length > 1 ? idOf([...list, Math.min(index, length - 2)], "open") : idOf(QUESTIONS, "add"), reorders: true });
    editor.say("문제를 지웠습니다. ‘되돌리기’로 살릴 수 있습니다.");
  };
  return h("span", { class: "tools" },
    signButton(idOf(place, "up"), "↑", `${name} 위로`, moveTo(index - 1, "up")),
    signButton(idOf(place, "down"), "↓", `${name} 아래로`, moveTo(index + 1, "down")),
    signButton(idOf(place, "copy"), "복사", `${name} 복사`, copy),
    signButton(idOf(place, "drop"), "✕", `${name} 지우기`, remove));
}

// A pool that loses a question cannot go on drawing all that it had.
function fewerDrawn(editor, list) {
  const place = [...list.slice(0, -1), "draw"], left = listAt(editor.data, list).length - 1;
  return list.length > 1 && left > 0 && Number(at(editor.data, place)) > left ? [{ do: "set", place, value: String(left) }] : [];
}

function pool(editor, place, number) {
  const slot = new Slot(editor.spec.pool, place, at(editor.data, place)), list = [...place, "pool"];
  const members = listAt(editor.data, list), form = editor.formFor(new Slot(editor.spec.top, [], editor.data), null);
  return h("section", { class: "card block pool", "data-place": idOf(place) },
    h("div", { class: "entry-head" },
      h("h2", { id: idOf(place, "open"), tabindex: -1, class: "opener" }, h("span", { class: "number" }, number), `묶음: ${members.length}문제 중에서 뽑기`),
      entryTools(editor, place, `${number}번 묶음`)),
    h("div", { class: "entry-body" }, fields(slot.children, form, place),
      members.map((_, index) => question(editor, [...list, index], `${number}-${index + 1}`)),
      h("div", { class: "actions" }, addButton(editor, list, "+ 묶음에 문제 더하기"))));
}

// Into a pool of its own or the one above it, or out of the pool that it is in.
function poolButtons(editor, place) {
  const index = place[1], id = (role) => idOf(place, role);
  const move = (edits, to) => editor.edit(edits, { open: to, focus: idOf(to, "open"), reorders: true });
  if (place.length > 2) {
    const isLast = listAt(editor.data, place.slice(0, -1)).length === 1, to = [...QUESTIONS, index + 1];
    const rest = isLast ? [{ do: "remove", place: place.slice(0, 2) }] : fewerDrawn(editor, place.slice(0, -1));
    return button(id("unpool"), "묶음에서 꺼내기", () => move([{ do: "move", place, to }, ...rest], isLast ? place.slice(0, 2) : to));
  }
  const above = at(editor.data, [...QUESTIONS, index - 1]), first = [...place, "pool", 0];
  const last = [...QUESTIONS, index - 1, "pool", listAt(above, ["pool"]).length];
  return [
    button(id("pool"), "묶음으로 만들기", () => move([{ do: "insert", place, value: { draw: "1", pool: [] } }, { do: "move", place: [...QUESTIONS, index + 1], to: first }], first),
      { title: "묶음에 든 문제 중 몇 개를 학생마다 뽑아 냅니다." }),
    isPool(above) && button(id("join"), "위의 묶음에 넣기", () => move([{ do: "move", place, to: last }], last)),
  ];
}

// Whether the question still has just the entries that it was begun with, where the start shows fields.
function hasShape(start, value) {
  return start.shows.every(([[key]]) => isMapping(value[key]) && same(Object.keys(value[key]), Object.keys(start.settings[key])));
}

function question(editor, place, number) {
  const value = at(editor.data, place), kind = own(editor.spec.kinds, own(value, "kind")), info = editor.infoOf(place);
  const start = kind?.starts.find((one) => hasShape(one, value));
  const title = [own(value, "wording")?.title, own(value, "title"), kind?.title, "알 수 없는 문제"].find((one) => typeof one === "string");
  const sort = start?.shows.length ? start.title : kind?.title;
  // An exam, a pool or shuffling gives a question other numbers on paper than in this list.
  const printed = [...new Set([info?.numbers[0], info?.numbers.at(-1)])].filter(Boolean);
  const isElsewhere = printed.some((one) => one.replace(/\(.*/, "") !== number);
  const facts = [isElsewhere && `문제지의 ${printed.join("~")}`, title !== sort && sort, info && `물음 ${info.names.parts.length}개`, info?.points && `${info.points}점`];
  return h("section", { class: "card block", "data-place": idOf(place) },
    h("div", { class: "entry-head" }, opener(editor, place, title, facts.filter(Boolean).join(" · "), number), entryTools(editor, place, `${number}번 문제`)),
    same(editor.open, place) && h("div", { class: "entry-body" },
      kind ? questionFields(editor, new Slot(kind.control, place, value), start) : h("p", { class: "help" }, "이 문제는 YAML 탭에서 고칠 수 있습니다."),
      h("div", { class: "actions entry-foot" }, poolButtons(editor, place))));
}

function questionFields(editor, slot, start) {
  const form = editor.formFor(new Slot(editor.spec.top, [], editor.data), slot), id = `whole ${slot.value.id}`;
  if (!start || form.unfolded.has(id)) return fields(slot.children, form, slot.place);
  const shown = start.shows.map(([place, control]) => place.reduce((outer, key) => outer.child(key), slot).as({ ...control, advanced: false }));
  const holders = start.shows.map(([[key]]) => key);
  const slots = slot.children.flatMap((child) => {
    if (child.key === holders[0]) return shown;
    return holders.includes(child.key) || (start.hides.includes(child.key) && child.value === undefined) ? [] : [child];
  });
  const showAll = () => {
    form.unfolded.set(id, true);
    editor.show(slot.place);
  };
  return [fields(slots, form, slot.place), shown.length > 0 && button(idOf(slot.place, "whole"), "변수나 다른 물음도 넣기", showAll, { class: "quiet" })];
}
