// The editor: the form or the YAML on one side, the printed page on the other, and the draft between them.
import { button, h, patch } from "./dom.js";
import { Draft, Refusal } from "./draft.js";
import { placeFaults } from "./faults.js";
import { Preview } from "./preview.js";
import { outline, pinnedId, SETTINGS } from "./questions.js";
import { at, idOf, isMapping, own, same } from "./values.js";

const PAUSE_MILLISECONDS = 60;
const CHECK_AFTER_MILLISECONDS = 1000;
const ALL_PAGES_AFTER_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 3000;
const LINK_WORDS = {
  down: "서버에 연결되지 않습니다. 고친 내용은 이 브라우저에 두었다가, 연결되면 저장합니다.",
  "logged-out": "로그인이 풀렸습니다. 고친 내용은 이 브라우저에 두었다가, 다시 로그인하면 저장합니다.",
  gone: "이 초안은 지워져 더 저장할 수 없습니다. 남기려면 YAML 탭의 글을 복사해 새 초안에 붙여 넣으세요.",
};

const byId = (id) => document.getElementById(id);
const opening = JSON.parse(byId("opening").textContent);
const yamlField = byId("yaml");
const draft = new Draft(opening.draft, opening.csrf, changed);
const preview = new Preview(() => preview.missingInView.length && workSoon(0));
const unfolded = new Map();

// What the server last said. `late` faults are those that only many draws show, found while nobody types.
let faults = [], late = [], refused = [], notices = [], infos = [], columns = {};
let shownVersion = null, triedVersion = null, trouble = "", lastChange = 0, timer, isWorking = false, wantsScroll = false, isLeaving = false;

const editor = {
  spec: opening.spec,
  open: JSON.parse(sessionStorage.getItem(`open ${draft.address}`)),
  get data() { return draft.version.data; },

  show(place) {
    this.open = place;
    render();
    scrollForm();
    scrollPreview();
  },

  // `field` is the id of the field being typed in, and `focus` that of what gets the focus next.
  edit(edits, { field, focus, open = this.open, reorders } = {}) {
    const opens = !same(open, this.open);
    wantsScroll ||= opens;
    this.open = open;
    if (reorders) [faults, late, infos] = [[], [], infos.map((info) => ({ ...info, place: null }))];
    draft.edit(edits, field);
    if (opens) scrollForm();
    const target = focus && byId(focus);
    (target?.matches("div") ? target.querySelector("input:not([type=radio]), textarea, select") ?? target.querySelector("button") : target)?.focus();
  },

  say(words) { byId("said").textContent = words; },

  infoOf(place) {
    const id = at(this.data, [...place, "id"]);
    return infos.find((info) => (id ? info.id === id : same(info.place, place)));
  },

  formFor(top, question) {
    return {
      top, question, unfolded, upload, columns,
      names: (source, all) => namesIn(source, question, all),
      edit: (edits, options) => this.edit(question && edits.length ? [...pinnedId(this, question.place), ...edits] : edits, options),
      refuse(place, text) {
        refused = [{ place, text }];
        render();
      },
    };
  },
};

// What a field can refer to. The server's titles come with a preview; until then the spec's own names do.
// Without `all`, a question's parts are only those that it asks.
function namesIn(source, question, all = false) {
  const named = (names) => names.map((name) => ({ name, title: name }));
  if (source === "scenarios") {
    const stories = Array.isArray(editor.data.scenarios) ? editor.data.scenarios : [];
    return stories.filter((story) => story?.id).map((story) => ({ name: story.id, title: story.title ?? story.id }));
  }
  if (!question) return infos.flatMap((info) => info.names[source] ?? []);
  const told = editor.infoOf(question.place)?.names[source], entries = own(question.value, source);
  const listed = isMapping(entries) ? named(Object.keys(entries)) : [];
  if (source !== "parts" || all) return [...told ?? [], ...listed];
  const ask = question.child("ask"), usual = editor.spec.kinds[question.value.kind].asked;
  const asked = Array.isArray(ask.value) ? named(ask.value) : listed.length ? listed : told ?? named(usual);
  return asked.map((part) => [...ask.control.options ?? [], ...told ?? []].find((one) => one.name === part.name) ?? part);
}

async function upload(file, slot) {
  const body = new FormData(), holder = slot?.place.slice(0, slot.place[2] === "pool" ? 4 : 2);
  const identify = () => holder?.[0] === "questions" && [at(editor.data, [...holder, "id"]), at(editor.data, [...holder, "kind"])];
  const before = identify();
  body.append("file", file);
  editor.say(`${file.name} 올리는 중…`);
  try {
    if (file.size > opening.most_bytes) throw new Refusal(`파일이 너무 큽니다. ${opening.most_bytes / 1e6} MB 이하로 줄이세요.`);
    const { name } = await draft.ask("upload/", body);
    if (!same(identify(), before)) throw new Refusal("올리는 동안 문제의 자리가 바뀌었습니다. 파일을 다시 고르세요.");
    editor.say(`파일을 올렸습니다: ${name}`);
    if (slot) editor.edit(slot.set(name));
    shownVersion = triedVersion = null;
    workSoon(0);
  } catch (error) {
    const text = error instanceof Refusal ? error.message : "서버에 연결되지 않아 올리지 못했습니다. 연결된 뒤에 파일을 다시 고르세요.";
    editor.say(slot ? "" : text);
    if (slot) refused = [{ place: slot.place, text }];
    render();
  }
}

function changed(how) {
  refused = [];
  lastChange = Date.now();
  editor.say("");
  render(how !== "typed");
  workSoon(how === "typed" ? PAUSE_MILLISECONDS : 0);
}

const allFaults = () => [...refused, ...(faults.length ? faults : late)];

function render(overwrite = false) {
  const { data, text, edits } = draft.version, shown = allFaults(), focused = document.activeElement;
  if (isMapping(data)) {
    const fresh = h("div", {}, outline(editor));
    placeFaults(fresh, shown, data, unfolded);
    patch(byId("form"), fresh, overwrite);
    if (!focused.isConnected) byId(focused.id)?.focus();
  } else {
    const words = draft.isUnsaved ? "YAML을 읽고 있습니다." : "YAML에 읽을 수 없는 줄이 있습니다. YAML 탭에서 고치거나 ‘되돌리기’를 누르세요.";
    patch(byId("form"), h("div", {}, h("p", { class: "notice warning" }, words)));
  }
  // The server writes the form's changes into the text. Until it has, typing there would lose them.
  yamlField.readOnly = edits.length > 0;
  if (yamlField.value !== text.replaceAll("\r\n", "\n")) setYaml(text);
  patch(byId("yaml-faults"), h("div", {}, shown.map((fault) => h("p", { class: "field-error lines" },
    fault.line > 0 && button(null, `${fault.line}번째 줄`, () => goToLine(fault.line), { class: "quiet" }), fault.text))));
  renderStatus(shown);
  sessionStorage.setItem(`open ${draft.address}`, JSON.stringify(editor.open));
}

function setYaml(text) {
  const { selectionStart, scrollTop } = yamlField;
  Object.assign(yamlField, { value: text, selectionStart, selectionEnd: selectionStart, scrollTop });
}

function renderStatus(shown) {
  const title = own(editor.data, "title"), problem = LINK_WORDS[draft.link] ?? trouble, stopping = shown.length - refused.length;
  if (typeof title === "string") byId("title").textContent = title;
  byId("saved").textContent = !draft.isUnsaved ? "저장됨" : problem ? "저장 안 됨" : "저장 중…";
  byId("undo").ariaDisabled = !draft.canUndo;
  byId("redo").ariaDisabled = !draft.canRedo;
  byId("proof").classList.toggle("outdated", faults.length > 0 || Boolean(problem));
  byId("proof").ariaBusy = shownVersion !== draft.version;
  const info = editor.open?.length && editor.infoOf(editor.open), isLeftOut = info?.numbers?.length === 0 && !faults.length;
  patch(byId("trouble"), h("div", {}, problem && h("p", { class: "notice error" }, problem, " ",
    draft.link === "logged-out" && h("a", { href: `${opening.login}?next=${draft.address}`, target: draft.isStored || !draft.isUnsaved ? null : "_blank" }, "다시 로그인"))));
  patch(byId("remarks"), h("div", {},
    stopping > 0 && h("p", { class: "notice error" }, `고칠 곳이 ${stopping}군데 있습니다.`, faults.length > 0 && preview.sheet && " 아래는 그 전의 모습입니다.", button("to-fault", "고칠 곳으로 가기", goToFault, { class: "quiet" })),
    !faults.length && notices.map((words) => h("p", { class: "notice warning lines" }, words)),
    isLeftOut && h("p", { class: "notice info" }, "열어 둔 문제는 이 학습지에 뽑히지 않았습니다.", info.seed && button("draw-it", "이 문제가 나오게 뽑기", () => drawAgain(info.seed), { class: "quiet" }))));
}

function drawAgain(seed) {
  wantsScroll = Boolean(seed);
  draft.drawAgain(seed);
}

function scrollForm() {
  const card = editor.open && byId(idOf(editor.open, "open"))?.closest("section");
  card?.scrollIntoView({ block: card.offsetHeight > byId("form").clientHeight ? "start" : "nearest" });
}

function scrollPreview() {
  const spot = same(editor.open, SETTINGS) ? { page: 0, down: 0 } : editor.open && preview.sheet?.spots[editor.infoOf(editor.open)?.numbers[0]];
  if (spot) preview.scrollTo(spot);
}

function goToLine(line) {
  const lines = yamlField.value.split("\n"), start = lines.slice(0, line - 1).join("\n").length + (line > 1);
  byId("view-yaml").checked = true;
  yamlField.focus();
  yamlField.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  yamlField.scrollTop = (line - 5) * parseFloat(getComputedStyle(yamlField).lineHeight);
}

function goToFault() {
  const [{ place, line }] = allFaults();
  if (byId("view-yaml").checked || !isMapping(editor.data)) return goToLine(line || 1);
  const holder = place.slice(0, place[2] === "pool" && place.length > 3 ? 4 : 2);
  editor.show(place[0] === "questions" ? holder : SETTINGS);
  (document.querySelector("#form [aria-invalid]") ?? byId("fault-0"))?.focus();
}

function workSoon(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(work, milliseconds);
}

// One request at a time: first the save, then the pages in view, then what can wait for a pause.
async function work() {
  if (isWorking) return;
  isWorking = true;
  let next = 0;
  try {
    if (draft.isUnsaved) await save();
    next = await nextStep();
    trouble = "";
  } catch (error) {
    if (error.code === "edit_refused") {
      draft.dropEdits();
      editor.say(`${error.message} YAML 탭에서 고치세요.`);
    } else {
      if (!(error instanceof Refusal) && draft.link === "up") console.error(error);
      trouble = error.message;
      next = draft.link === "gone" ? null : RETRY_MILLISECONDS;
      isLeaving = false;
    }
  }
  isWorking = false;
  render();
  if (isLeaving && !draft.isUnsaved && shownVersion === draft.saved && (faults.length || triedVersion === draft.saved)) leave();
  // A change that came meanwhile does not wait for the pause that a later step asked for.
  if (draft.isUnsaved && !trouble) next = 0;
  if (next !== null) workSoon(next);
}

// Gives the milliseconds until the step after it, or null if there is none.
async function nextStep() {
  const idle = Date.now() - lastChange, isTried = triedVersion === draft.saved;
  if (shownVersion !== draft.saved) {
    await look(preview.inView, false);
    lastChange = Date.now();
  } else if (faults.length) return null;
  else if (preview.missingInView.length) await look(preview.missingInView, false);
  else if (!isTried && (isLeaving || idle >= CHECK_AFTER_MILLISECONDS)) await check();
  else if (!isTried) return CHECK_AFTER_MILLISECONDS - idle;
  else if (!preview.missingNext.length) return null;
  else if (idle < ALL_PAGES_AFTER_MILLISECONDS) return ALL_PAGES_AFTER_MILLISECONDS - idle;
  else await look(preview.missingNext, true);
  return 0;
}

async function save() {
  if (!(await draft.save())) return;
  history.replaceState(null, "", draft.address);
  byId("copied").hidden = false;
}

async function check() {
  const version = draft.saved;
  late = (await draft.ask("check/", { text: version.text, seed: version.seed })).faults;
  triedVersion = version;
}

async function look(pages, exact) {
  const version = draft.saved, reply = await draft.ask("preview/", { text: version.text, seed: version.seed, pages, exact });
  ({ faults, columns } = reply);
  if (reply.sheet) {
    ({ questions: infos, notices } = reply.sheet);
    preview.take(reply.sheet, shownVersion !== version);
    if (wantsScroll && version === draft.version) {
      wantsScroll = false;
      scrollPreview();
    }
  }
  shownVersion = version;
}

// On to issuing, once the draft is saved and found sound.
function leave() {
  isLeaving = false;
  if (allFaults().length > refused.length) {
    refused = [];
    goToFault();
    editor.say("고칠 곳을 먼저 고치세요.");
  } else location.assign(`${draft.address}finish/`);
}

async function catchUp() {
  if (document.hidden || isWorking || draft.isUnsaved) return workSoon(0);
  if (await draft.catchUp().catch(() => false)) {
    changed("changed");
    editor.say("다른 탭에서 고친 내용을 불러왔습니다.");
  }
  render();
}

// Ctrl+Z undoes the draft, in a field too: the field's own history knows nothing of the rest.
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
  const action = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo", KeyS: "save" }[event.code];
  if (!action) return;
  event.preventDefault();
  if (action === "save") workSoon(0);
  else draft[action]();
});
// A new question's sample words are there to be typed over.
const samples = new Set(JSON.stringify(Object.values(editor.spec.kinds).map((kind) => kind.starts.map((start) => start.settings))).split('"'));
byId("form").addEventListener("focusin", ({ target }) => {
  if (target.matches("[type=text], textarea") && samples.has(target.value)) requestAnimationFrame(() => target === document.activeElement && samples.has(target.value) && target.select());
});
byId("zoom").onclick = ({ target }) => {
  target.ariaPressed = target.ariaPressed !== "true";
  scrollPreview();
};
yamlField.addEventListener("input", () => draft.typeYaml(yamlField.value));
byId("undo").onclick = () => draft.undo();
byId("redo").onclick = () => draft.redo();
byId("again").onclick = () => drawAgain();
byId("finish").onclick = () => {
  isLeaving = true;
  workSoon(0);
};
byId("any-file").onchange = async ({ target }) => {
  for (const file of [...target.files]) await upload(file, null);
  target.value = "";
};
for (const event of ["focus", "online", "pageshow"]) addEventListener(event, catchUp);
document.addEventListener("visibilitychange", catchUp);
render();
workSoon(0);
