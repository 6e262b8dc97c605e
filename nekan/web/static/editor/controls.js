// The form's fields, drawn from the server's description of each kind. Nothing here knows a kind.
//
// `form` gives: edit(edits, options), names(source), upload(file, slot), refuse(place, words),
// `columns` (of each table), `unfolded` (which boxes are open), and the slots of the whole spec (`top`) and of the `question`.
import { button, h, signButton } from "./dom.js";
import { renaming, withoutStaleParts } from "./references.js";
import { blank, idOf, isMapping, isText, isTrue, own, same, splitSeries, unusedName } from "./values.js";

const MOST_NAME_BUTTONS = 8;
const CIRCLED = "①②③④⑤⑥⑦⑧⑨";
const FITS = { group: isMapping, map: isMapping, list: Array.isArray, series: Array.isArray, names: Array.isArray, by_part: () => true };

// The slots as fields, with the advanced ones folded away.
export function fields(slots, form, place) {
  const drawn = slots.map((slot) => [slot, field(slot, form)]).filter(([, element]) => element);
  const some = (advanced) => drawn.filter(([slot]) => Boolean(slot.control.advanced) === advanced);
  const inUse = some(true).filter(([slot]) => slot.value !== undefined && !slot.control.required).map(([slot]) => slot.control.title);
  const more = ["더 보기", inUse.length > 0 && h("small", { class: "muted" }, ` ${inUse.join(", ")}`)];
  return [
    h("div", { class: "fields" }, some(false).map(([, element]) => element)),
    some(true).length > 0 && folded(idOf(place, "more"), more, form, h("div", { class: "fields" }, some(true).map(([, element]) => element))),
  ];
}

function folded(id, summary, form, content, startsOpen = false) {
  const ontoggle = ({ target }) => target.isConnected && form.unfolded.set(id, target.open);
  return h("details", { id, open: form.unfolded.get(id) ?? startsOpen, ontoggle }, h("summary", {}, summary), content);
}

export function field(slot, form, title = slot.control.title) {
  const { control, value } = slot;
  if (control.needs && value === undefined && own(slot.parent.value, control.needs) === undefined) return null;
  if (slot.parent.control.fields?.some((other) => other.head === control.key)) return null;
  const fits = value === undefined || (FITS[control.type] ?? isText)(value);
  return (fits ? DRAW[control.type] ?? text : onlyInYaml)(slot, form, title);
}

const placed = (slot, kind) => ({ class: `field ${kind}`, "data-place": idOf(slot.place) });
const help = (slot) => slot.control.help && h("p", { class: "help", id: idOf(slot.place, "help") }, slot.control.help);
const tied = (slot) => ({ id: idOf(slot.place, "input"), "aria-describedby": slot.control.help && idOf(slot.place, "help") || null });

function labelled(slot, kind, title, ...content) {
  return h("div", placed(slot, kind), h("label", { for: idOf(slot.place, "input"), class: slot.isEntry && slot.parent.control.type === "list" && "unseen" }, title), content, help(slot));
}

function framed(slot, kind, title, ...content) {
  return h("fieldset", placed(slot, kind), h("legend", { class: slot.isEntry && "unseen" }, title), help(slot), content);
}

const onlyInYaml = (slot, form, title) => framed(slot, "whole", title, h("p", { class: "help" }, "이 값은 YAML 탭에서 고칠 수 있습니다."));

// What counts while the field is empty.
function usual({ control }, form) {
  return (control.inherited && form.question && own(form.top.value, control.key)) || control.default;
}

function text(slot, form, title) {
  const { control } = slot, isSeries = control.type === "series";
  const shown = (value) => (Array.isArray(value) ? value.join(", ") : value ?? "");
  const oninput = ({ target }) => {
    const typed = isSeries ? splitSeries(target.value.trim()) : target.value.trim();
    if (!same(typed, slot.value)) form.edit(typed.length ? slot.set(typed) : slot.clear(), { field: target.id });
  };
  const isLong = control.lines || shown(slot.value).includes("\n");
  const attributes = { ...tied(slot), value: shown(slot.value), placeholder: shown(usual(slot, form)), oninput, autocomplete: "off" };
  const columns = control.column_of && own(form.columns, own(slot.parent.value, control.column_of));
  const suggested = columns && h("datalist", { id: idOf(slot.place, "list") }, columns.map((value) => h("option", { value })));
  const input = isLong ? h("textarea", { ...attributes, rows: 2 }) : h("input", { ...attributes, type: "text", spellcheck: "false", list: suggested?.id });
  return labelled(slot, control.type === "number" ? "short" : isLong || isSeries || control.formula ? "whole" : "half", title, input, suggested);
}

function flag(slot, form, title) {
  const isUsual = isTrue(usual(slot, form));
  const onchange = ({ target }) => form.edit(target.checked === isUsual ? slot.remove() : slot.set(String(target.checked)));
  const input = h("input", { ...tied(slot), type: "checkbox", checked: slot.value === undefined ? isUsual : isTrue(slot.value), onchange });
  return h("div", placed(slot, "whole"), h("label", { class: "tick" }, input, title), help(slot));
}

// A control's own options, then the names that the spec gives, then any value that is neither.
function optionsOf(slot, form, values = []) {
  const { options = [], names } = slot.control;
  const isOwn = options.length > 0 && names === "parts";
  const all = [...options, ...(names && !isOwn ? form.names(names, true) : []), ...values.map((name) => ({ name, title: name }))];
  return all.filter((option, index) => all.findIndex((one) => one.name === option.name) === index);
}

function choice(slot, form, title) {
  const options = optionsOf(slot, form, slot.value ? [slot.value] : []);
  if (!options.length) return null;
  const fallback = options.find((option) => option.name === usual(slot, form));
  const onchange = ({ target }) => form.edit(target.value ? slot.set(target.value) : slot.clear());
  return labelled(slot, "short", title, h("select", { ...tied(slot), value: slot.value ?? "", onchange },
    h("option", { value: "" }, fallback ? `기본: ${fallback.title}` : "정하지 않음"),
    options.map((option) => h("option", { value: option.name }, option.title))));
}

function names(slot, form, title) {
  const chosen = slot.value ?? (slot.control.ordered ? form.names("parts").map((one) => one.name) : []);
  const options = optionsOf(slot, form, chosen);
  if (options.length < 2 && slot.value === undefined) return null;
  const toggle = (name) => {
    const now = chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name];
    if (!slot.control.ordered) form.edit(now.length ? slot.set(now) : slot.remove());
    else form.edit([...slot.set(now), ...withoutStaleParts(form.question, now.includes(name) ? "" : name)]);
  };
  const chips = h("div", { class: "chips" }, options.map(({ name, title }) => h("label", { class: "chip" },
    h("input", { type: "checkbox", id: idOf([...slot.place, name], "tick"), checked: chosen.includes(name), onchange: () => toggle(name) }),
    slot.control.ordered && chosen.includes(name) && h("b", {}, `(${chosen.indexOf(name) + 1})`), title)));
  if (slot.control.ordered) return framed(slot, "whole", title, chips);
  const summary = options.filter((option) => chosen.includes(option.name)).map((option) => option.title).join(", ");
  return framed(slot, "whole", title, folded(idOf(slot.place, "names"), summary || "고르기", form, chips));
}

function file(slot, form, title) {
  const whole = slot.control.required && !slot.parent.control.required ? slot.parent : slot;
  const onchange = ({ target }) => {
    const [picked] = target.files;
    if (picked) form.upload(picked, slot);
    target.value = "";
  };
  const input = h("input", { ...tied(slot), type: "file", class: "unseen", accept: slot.control.file, onchange, "aria-label": title });
  return framed(slot, "whole", title, h("div", { class: "actions" },
    h("label", { class: "button" }, input, slot.value ? "다른 파일 고르기" : "파일 고르기"),
    slot.value && [h("span", {}, slot.value), button(idOf(slot.place, "remove"), "빼기", () => form.edit(whole.remove(), { focus: input.id }))]));
}

function group(slot, form, title) {
  const { control, value } = slot, [first] = slot.children;
  const isOptional = !control.required && !slot.isEntry && !slot.parent.control.size;
  // A picture's other fields mean nothing until it has a file.
  if (value === undefined && first.control.type === "file") {
    return h("div", placed(slot, "whole"), file(first.as({ ...first.control, help: control.help }), form, title));
  }
  // A list's item with one main field, such as an option, takes one line.
  if (slot.parent.control.type === "list" && control.fields.slice(1).every((one) => one.advanced)) {
    const slots = [first.as({ ...first.control, title }), ...slot.children.slice(1)];
    return h("div", placed(slot, "whole one-line"), fields(slots, form, slot.place));
  }
  const content = fields(slot.children, form, slot.place);
  if (!isOptional) return framed(slot, "whole", title, content);
  const remove = value !== undefined && first.control.type !== "file" && button(idOf(slot.place, "remove"), "모두 비우기", () => form.edit(slot.remove()));
  const inside = h("div", { class: "nested" }, help(slot), content, remove && h("div", { class: "actions" }, remove));
  return h("div", placed(slot, "whole"), folded(idOf(slot.place, "group"), title, form, inside, value !== undefined));
}

function tools(place, name, up, down, remove) {
  return h("span", { class: "tools" },
    (up || down) && [signButton(idOf(place, "up"), "↑", `${name} 위로`, up), signButton(idOf(place, "down"), "↓", `${name} 아래로`, down)],
    signButton(idOf(place, "drop"), "✕", `${name} 지우기`, remove));
}

function list(slot, form, title) {
  const { control, place } = slot;
  if (control.size) {
    const items = Array.from({ length: control.size }, (_, index) => slot.child(index));
    return framed(slot, "whole", title, h("div", { class: "fields" }, items.map((item, index) => field(item, form, `${control.item_name || title} ${index + 1}`))));
  }
  // The number of the right item follows it when items move, and goes when it does.
  const answer = control.answer && slot.parent.child(control.answer), right = Number(answer?.value) - 1;
  const reordered = (order) => {
    if (!answer || !Number.isInteger(right)) return [];
    return order.includes(right) ? answer.set(String(order.indexOf(right) + 1)) : answer.remove();
  };
  const items = slot.children, positions = [...items.keys()];
  const rows = items.map((item, index) => {
    const name = `${control.item_name} ${index + 1}`;
    const moveTo = (to, role) => to in items && (() => form.edit(
      [...item.edit("move", { to: [...place, to] }), ...reordered(positions.with(index, to).with(to, index))], { focus: idOf([...place, to], role) }));
    const remove = () => form.edit([...(answer ? item.edit("remove") : item.remove()), ...reordered(positions.toSpliced(index, 1))], { focus: idOf(place, "add") });
    const radio = answer && h("label", { class: "tick right" }, h("input", {
      type: "radio", name: idOf(place), id: idOf(item.place, "right"), checked: index === right, "aria-label": `${name} 정답`,
      onchange: () => form.edit(answer.set(String(index + 1))),
    }), index === right ? "정답" : CIRCLED[index]);
    return h("div", { class: "entry-row", id: idOf(item.place, "row") }, radio, field(item, form, name), tools(item.place, name, moveTo(index - 1, "up"), moveTo(index + 1, "down"), remove));
  });
  const next = slot.child(items.length);
  const add = items.length < (control.most ?? Infinity) && button(idOf(place, "add"), `+ ${control.item_name}`, () => form.edit(next.edit("insert", { value: blank(control.item) }), { focus: idOf(next.place, "row") }));
  const lacksAnswer = answer && answer.value === undefined && h("p", { class: "field-error" }, "정답을 고르세요.");
  return framed(slot, "whole", title, rows, lacksAnswer, h("div", { class: "actions" }, add));
}

// A list of rows, each a list of cells, beside the list that heads its columns.
function table(slot, form, title) {
  const head = slot.parent.child(slot.control.head), rows = [head, ...slot.children];
  if (!rows.every((row) => Array.isArray(row.value ?? []))) return onlyInYaml(slot, form, title);
  const start = () => form.edit(slot.parent.set({ ...slot.parent.value, [head.key]: ["", ""], [slot.key]: [["", ""]] }), { focus: idOf([...head.place, 0], "input") });
  if (rows.length < 2 || !head.value) return framed(slot, "whole", title, h("div", { class: "actions" }, button(idOf(slot.place, "add"), "+ 표 만들기", start)));
  const columns = [...head.value.keys()], focus = idOf(slot.place, "add");
  const dropColumn = (column) => columns.length > 1 && (() => form.edit(rows.filter((row) => column in row.value).flatMap((row) => row.child(column).edit("remove")), { focus }));
  const addColumn = () => form.edit(rows.flatMap((row) => row.child(row.value.length).edit("insert", { value: "" })));
  const addRow = () => form.edit(slot.child(rows.length - 1).edit("insert", { value: columns.map(() => "") }));
  return framed(slot, "whole", title, h("table", { class: "own-table" }, h("tbody", {},
    rows.map((row, line) => h("tr", {},
      row.children.map((cell, column) => h("td", {}, field(cell, form, `${line ? `${line}번째 줄` : "머리글"} ${column + 1}번째 칸`))),
      h("td", {}, line > 0 && signButton(idOf(row.place, "drop"), "✕", `${line}번째 줄 지우기`, rows.length > 2 && (() => form.edit(row.edit("remove"), { focus })))))),
    h("tr", {}, columns.map((column) => h("td", {}, signButton(idOf([...head.place, column], "drop"), "✕", `${column + 1}번째 열 지우기`, dropColumn(column))))))),
  h("div", { class: "actions" }, button(focus, "+ 줄", addRow), button(idOf(head.place, "add"), "+ 열", addColumn)));
}

function map(slot, form, title) {
  const { control, place, keys } = slot, isNamed = Boolean(control.names || control.options);
  const known = optionsOf(slot, form), unused = known.filter(({ name }) => !keys.includes(name));
  if (isNamed && !known.length && !keys.length && !control.starts) return null;
  const rows = slot.children.map((item, index) => {
    const name = known.find((one) => one.name === item.key)?.title ?? (control.starts ? `${control.item_name} ${index + 1}` : item.key);
    const moveTo = (position) => control.ordered && position in keys && (() => form.edit(item.edit("rename", { key: item.key, position })));
    const remove = () => form.edit([...item.remove(), ...(slot.key === "parts" ? withoutStaleParts(form.question, item.key) : [])], { focus: idOf(place, "adding") });
    const isSimple = !["group", "list", "map"].includes(control.item.type);
    const buttons = tools(item.place, name, moveTo(index - 1), moveTo(index + 1), remove);
    if (isSimple) return h("div", { class: "entry-row", id: idOf(item.place, "row") }, field(item, form, name), buttons);
    const heading = isNamed ? h("b", {}, name) : nameField(item, index, form);
    return h("div", { class: "nested", id: idOf([...place, index], "row") }, h("div", { class: "entry-row" }, heading, buttons), field(item, form, name));
  });
  const add = (name, value) => {
    const isSimple = !["group", "list", "map"].includes(control.item.type);
    form.edit(slot.child(name).set(value || blank(control.item)), { focus: idOf([...place, isSimple ? name : keys.length], "row") });
  };
  const starts = Object.entries(control.starts ?? (isNamed ? {} : { [control.item_name]: null }));
  const menu = unused.length > MOST_NAME_BUTTONS && h("select", { id: idOf(place, "unused"), "aria-label": `더할 ${control.item_name}` }, unused.map((one) => h("option", { value: one.name }, one.title)));
  const addChosen = () => {
    const { name, start } = unused.find((one) => one.name === document.getElementById(menu.id).value);
    add(name, start);
  };
  return framed(slot, "whole", title, rows, h("div", { class: "actions", id: idOf(place, "adding") },
    menu ? [menu, button(idOf(place, "add"), "더하기", addChosen)] : unused.map(({ name, title, start }) => button(idOf([...place, name], "add"), `+ ${title}`, () => add(name, start))),
    starts.map(([words, value]) => button(idOf([...place, words], "start"), `+ ${words}`, () => add(unusedName(control.item_name, keys), value)))));
}

// A name changes when the field is left, and all that refers to it changes with it.
function nameField(item, index, form) {
  const onchange = ({ target }) => {
    const name = target.value.trim().replace(/\s+/g, "_");
    if (name && !item.parent.keys.includes(name)) return form.edit(renaming(form.question, item, name));
    target.value = item.key;
    if (name !== item.key) form.refuse(item.place, name ? `‘${name}’ 이름은 이미 쓰고 있습니다.` : "이름은 비울 수 없습니다.");
  };
  const id = idOf([...item.parent.place, index], "name");
  return h("label", { class: "name" }, `${item.parent.control.item_name} 이름`, h("input", { type: "text", id, value: item.key, onchange, autocomplete: "off" }));
}

// One value for the whole question, or one for each of its parts.
function byPart(slot, form, title) {
  const { control } = slot, parts = form.question ? form.names(control.names) : [];
  const isList = control.item.type === "list", isSplit = isMapping(slot.value) || (isList && parts.length > 1 && !slot.value);
  if (isList && !parts.length && !slot.value) return null;
  const whole = slot.as({ ...control, ...control.item, title });
  const onchange = () => {
    const each = isSplit ? undefined : slot.value ?? usual(slot, form);
    form.edit(isSplit ? slot.remove() : slot.set(Object.fromEntries(parts.map(({ name }) => [name, each]))), { focus: idOf(slot.place, "split") });
  };
  const split = !isList && (isSplit || parts.length > 1) && h("label", { class: "tick minor" },
    h("input", { type: "checkbox", id: idOf(slot.place, "split"), checked: isSplit, onchange }), "물음마다 따로", h("span", { class: "unseen" }, `: ${title}`));
  if (!isSplit) {
    const single = field(whole, form, title);
    if (split) single.append(split);
    return single;
  }
  const shown = [...new Set([...parts.map(({ name }) => name), ...slot.keys])];
  const each = (name) => field(slot.child(name), form, parts.find((part) => part.name === name)?.title ?? name);
  return framed(slot, "whole", title, h("div", { class: "fields nested" }, shown.map(each)), split);
}

const DRAW = { flag, choice, names, file, group, map, by_part: byPart, list: (slot, ...rest) => (slot.control.head ? table : list)(slot, ...rest) };
