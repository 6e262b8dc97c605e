// Saves and submits a student's answers. The form also works without this script.
//
// An edit is kept on the device until the server has it. It is sent with the time at which it was
// typed, and the server keeps each field's latest edit, so sending one late or twice does no harm.
const page = document.getElementById("student-page");
// There is no open form once the class has closed, but edits left on the device are still sent.
const form = document.querySelector("#answers[data-open]");
const prefix = `nekan:${page.dataset.storageKey}:`;
const TYPING_PAUSE = 900, RETRY = 4000, REFRESH = 30_000, TIMEOUT = 15_000;
const KEPT_FOR = 30 * 24 * 3600 * 1000;
const SUBMISSION = "_submission";

// What the server last said (`_state` in students.py), and the device's time when it did.
let server = JSON.parse(page.dataset.state), heardAt = Date.now();
// By field, the edits that the server does not have yet: { text, time }.
// Under SUBMISSION, a press of a submit button that it has not answered yet: { body, time }.
const unsent = new Map();
const changedElsewhere = new Set();
let lastTime = 0, timer, failure = "";
let isSending = false, isLeaving = false, isOnDevice = true, hasTyped = false;
let isSubmissionDropped = false;

// The server's clock, so that a device whose own clock is wrong behaves like any other.
function nextTime() {
  lastTime = Math.max(lastTime + 1, server.clock + Math.max(0, Date.now() - heardAt));
  return lastTime;
}

// A browser may refuse storage, or have no room left.
function onDevice(work) {
  try {
    work(localStorage);
  } catch {
    isOnDevice = false;
  }
}

function remember(name, entry) {
  unsent.set(name, entry);
  onDevice((storage) => storage.setItem(prefix + name, JSON.stringify(entry)));
}

// Something newer may have taken the entry's place, in this tab or in another.
function forget(name, entry) {
  if (unsent.get(name) === entry) unsent.delete(name);
  onDevice((storage) => {
    if (JSON.parse(storage.getItem(prefix + name))?.time <= entry.time) storage.removeItem(prefix + name);
  });
}

// Also clears out what anyone left on this device long ago.
function recall(storage) {
  for (const key of Object.keys(storage).filter((key) => key.startsWith("nekan:"))) {
    const entry = JSON.parse(storage.getItem(key)), name = key.slice(prefix.length);
    if (key.startsWith(prefix)) {
      unsent.set(name, entry);
      lastTime = Math.max(lastTime, entry.time);
    } else if (entry.time < server.clock - KEPT_FOR) storage.removeItem(key);
  }
}

const edits = () => [...unsent].filter(([name]) => name !== SUBMISSION);
const fieldNames = () => [...(form?.querySelectorAll("[data-number]") ?? [])].map((part) => part.dataset.number);
const partOf = (name) => form.querySelector(`[data-number="${name}"]`);
// Not `elements[name]`, which takes the name "1" for a position.
const fieldOf = (name) => form.elements.namedItem(name);
// As the server stores it.
const tidy = (text) => text.replace(/[\0-\x08\x0b-\x1f]/g, "").replace(/^[\s\x85]+|[\s\x85]+$/g, "");
const onScreen = (name) => tidy(fieldOf(name).value);

function fill(name, text) {
  const field = fieldOf(name);
  if (field instanceof RadioNodeList) for (const radio of field) radio.checked = text !== "" && radio.value === text;
  else field.value = text;
}

function paragraph(className, text) {
  return Object.assign(document.createElement("p"), { className, textContent: text });
}

function showReading(name, [state, note]) {
  const line = partOf(name).querySelector(".reading");
  line.className = `reading ${state}`;
  if (line.textContent !== note) line.textContent = note;
  const input = partOf(name).querySelector("[type=text], textarea");
  if (state === "unreadable") input?.setAttribute("aria-invalid", "true");
  else input?.removeAttribute("aria-invalid");
}

function showServersAnswers() {
  for (const name of fieldNames().filter((name) => !unsent.has(name))) {
    const before = onScreen(name);
    if (before !== tidy(server.answers[name])) {
      fill(name, server.answers[name]);
      changedElsewhere.add(name);
      const note = `다른 화면에서 고친 답입니다.${before && ` 이 화면에 있던 답: ${before}`}`;
      partOf(name).querySelector(".from-elsewhere")?.remove();
      partOf(name).append(paragraph("notice warning from-elsewhere", note));
    }
    if (name in server.readings) showReading(name, server.readings[name]);
  }
}

function notices() {
  const found = [];
  const isLate = server.timeLeft !== null && Date.now() - heardAt > server.timeLeft;
  const closure = server.closure || (isLate ? "제출 기한이 지났습니다." : "");
  if (form && closure) {
    found.push(["error", `${closure} 제출하지 않은 답은 선생님이 받아 주어야 채점됩니다.`]);
  }
  if (failure && unsent.size) {
    const isSubmitting = unsent.has(SUBMISSION);
    const what = isSubmitting ? "아직 제출되지 않았습니다." : "쓴 답을 아직 보내지 못했습니다.";
    const next = isSubmitting && !closure ? "제출합니다" : "보냅니다";
    const kept = isOnDevice
      ? `답은 이 기기에 보관했고, 이 화면을 열어 두면 연결되는 대로 ${next}.`
      : `이 기기에는 보관할 수 없으니 화면을 닫거나 새로 고침하지 마세요. 연결되는 대로 ${next}.`;
    found.push(["error", `${what} ${failure} ${kept}`]);
  }
  const again = isSubmissionDropped ? " 아직 제출되지 않았으니, 확인한 뒤 ‘제출하기’를 다시 누르세요." : "";
  if (changedElsewhere.size) {
    const names = fieldNames().filter((name) => changedElsewhere.has(name)).map((name) => (name === "_name" ? "학번과 이름" : name));
    found.push(["warning", `다른 화면에서 고친 답을 가져왔습니다: ${names.join(", ")}.${again}`]);
  } else if (again) found.push(["warning", `답이 바뀌었습니다.${again}`]);
  return found;
}

function progress() {
  if (unsent.size && failure) return "저장하지 못했습니다";
  if (unsent.size) return unsent.has(SUBMISSION) ? "제출하는 중…" : "저장하는 중…";
  if (!hasTyped) return "";
  return server.isUnsent ? "임시 저장됨 (제출 전)" : "새로 낼 답이 없습니다";
}

// Text is replaced only when it changes, or a screen reader would say it again.
function showStatus() {
  const box = document.getElementById("sending"), line = document.getElementById("saving");
  const found = notices();
  if (box.textContent !== found.map(([, text]) => text).join("")) {
    box.replaceChildren(...found.map(([tone, text]) => paragraph(`notice ${tone}`, text)));
  }
  if (line && line.textContent !== progress()) line.textContent = progress();
}

// A submission also says what was on the screen. The server submits only if the draft matches it.
function post(sentEdits, submission, keepalive = false) {
  const body = new URLSearchParams(submission?.body ?? { _action: "autosave" });
  for (const [name, { text }] of sentEdits) body.set(name, text);
  body.set("_edited", JSON.stringify(Object.fromEntries(sentEdits.map(([name, { time }]) => [name, time]))));
  body.set("_sheet", server.sheet);
  body.set("csrfmiddlewaretoken", server.csrf);
  return fetch(location.pathname, { method: "POST", body, keepalive, signal: AbortSignal.timeout?.(TIMEOUT) });
}

// Gives why the server did not take what was sent, or "" if it did.
async function exchange(sentEdits, submission) {
  let response;
  try {
    response = await post(sentEdits, submission);
    server = await response.json();
    heardAt = Date.now();
  } catch {
    return response ? "서버가 답을 받지 못했습니다." : "서버에 연결할 수 없습니다.";
  }
  if (server.trouble === "cookie") return "쿠키를 막아 두었다면 허용하세요.";
  if (server.trouble === "unstored") return "서버에 문제가 있으니 선생님께 알리세요.";
  return "";
}

async function send() {
  if (isSending || isLeaving) return;
  clearTimeout(timer);
  const sentEdits = edits(), submission = unsent.get(SUBMISSION);
  isSending = true;
  failure = await exchange(sentEdits, submission);
  isSending = false;
  if (server.trouble === "replaced") {
    isLeaving = true;
    return location.replace(location.pathname + "?replaced");
  }
  if (!failure) {
    for (const [name, edit] of sentEdits) forget(name, edit);
    if (submission) forget(SUBMISSION, submission);
    if (!form) return leave(submission && server.trouble);
    showServersAnswers();
    if (submission && server.trouble !== "changed") return leave(server.trouble);
    if (submission) isSubmissionDropped = true;
  }
  showStatus();
  if (unsent.size) sendAfter(failure ? RETRY : 300);
  else sendAfter(REFRESH);
}

// With nothing to send, this fetches what other pages saved and whether the class is still open.
function sendAfter(wait) {
  clearTimeout(timer);
  timer = setTimeout(() => (unsent.size || !document.hidden) && send(), wait);
}

// The server draws the receipt, or the reason why there is none.
function leave(hasTrouble) {
  isLeaving = true;
  sendBeforeClosing();
  location.replace(location.pathname + (hasTrouble ? "?why" : ""));
}

// `keepalive` lets the request outlive the page. If it fails, the edits are still on the device.
function sendBeforeClosing() {
  if (edits().length) post(edits(), null, true).catch(() => {});
}

function noteEdit(name) {
  remember(name, { text: fieldOf(name).value, time: nextTime() });
  // What was asked to be submitted is no longer what is on the screen.
  if (unsent.has(SUBMISSION)) {
    forget(SUBMISSION, unsent.get(SUBMISSION));
    isSubmissionDropped = true;
  }
  changedElsewhere.delete(name);
  partOf(name).querySelector(".from-elsewhere")?.remove();
  hasTyped = true;
  isLeaving = false;
}

function press(button) {
  const action = button?.value || "submit";
  changedElsewhere.clear();
  hasTyped = true;
  isLeaving = false;
  if (action !== "save") {
    const body = Object.fromEntries(fieldNames().map((name) => [name, fieldOf(name).value]));
    Object.assign(body, { _action: action, _warned: form.elements._warned?.value ?? "" });
    remember(SUBMISSION, { body, time: nextTime() });
    isSubmissionDropped = false;
  }
  showStatus();
  send();
}

// A reload must fetch the page afresh, and not post an old form or repeat an old complaint.
history.replaceState(null, "", location.pathname);
// These were typed before the script ran, or given back by a server that could not store them.
const typedEarly = fieldNames().filter((name) => onScreen(name) !== tidy(server.answers[name]));
onDevice(recall);
typedEarly.forEach(noteEdit);

if (form) {
  for (const name of fieldNames()) if (unsent.has(name)) fill(name, unsent.get(name).text);
  hasTyped = unsent.size > 0;
  form.addEventListener("input", (event) => {
    noteEdit(event.target.name);
    showStatus();
    sendAfter(TYPING_PAUSE);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(event.submitter);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? sendBeforeClosing() : send()));
  addEventListener("online", send);
  addEventListener("beforeunload", (event) => {
    if (isLeaving) return;
    sendBeforeClosing();
    if (unsent.has(SUBMISSION) || (unsent.size && (failure || !isOnDevice))) event.preventDefault();
  });
  // The deadline passes whether or not the server can be reached.
  setInterval(showStatus, 1000);
  // After a quick reload, the old page's last save may arrive later than this page was drawn.
  sendAfter(2000);
}
if (unsent.size) send();
