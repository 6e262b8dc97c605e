// Keeping a question in agreement with itself when a part goes or a name changes.
import { applied, isText, same, Slot, within } from "./values.js";

const BY_PART = ["parts", "written_parts", "sentences"];

// Points, wording and the like for a part that is no longer asked.
export function withoutStaleParts(question, part) {
  return question.children
    .filter((slot) => BY_PART.includes(slot.control.names) && slot.keys.includes(part))
    .flatMap((slot) => slot.child(part).remove());
}

// Rename an entry of one of the question's mappings, such as a variable, wherever it is used.
export function renaming(question, entry, name) {
  const old = entry.key, source = entry.parent.key;
  const word = new RegExp(`(?<![\\p{L}\\p{N}_])${old.replace(/[^\p{L}\p{N}_]/gu, ".")}(?![\\p{L}\\p{N}_])`, "gu");
  const inFormula = (text) => text.replace(word, () => name);
  const edits = entry.edit("rename", { key: name });
  if (!question || !within(entry.place, question.place)) return edits;
  // A mapping whose keys are these names, as `parts` has those of `steps`, passes the change on.
  const sources = [source, ...question.children.filter((slot) => slot.control.names === source && slot.keys.includes(old)).map((slot) => slot.key)];
  if (sources.includes("parts")) sources.push(...BY_PART);
  const isInFormulas = entry.parent.control.formula;
  const changesOf = (slot) => {
    const { control, value } = slot, refers = sources.includes(control.names);
    if (refers && slot.keys.includes(old)) return slot.child(old).edit("rename", { key: name });
    let now = value;
    if (refers && control.type === "names") now = value.map((one) => (one === old ? name : one));
    else if (refers && value === old) now = name;
    else if (isInFormulas && isText(value)) now = control.formula ? inFormula(value) : value.replace(/\{[^{}]*\}/g, inFormula);
    return same(now, value) ? [] : slot.set(now);
  };
  // Each change is worked out on the question as the ones before have left it.
  const relative = (edit) => ({ ...edit, place: edit.place.slice(question.place.length) });
  const slots = () => new Slot(question.control, question.place, edits.map(relative).reduce(applied, question.value)).filled;
  for (let index = 0; index < slots().length; index += 1) edits.push(...changesOf(slots()[index]));
  return edits;
}
