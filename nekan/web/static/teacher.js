// The teacher's conveniences: pages that keep themselves current, typing that outlasts the page,
// a live preview, and checks on forms.
const mostBytes = Number(document.currentScript.dataset.mostBytes);
// A form that is accepted is answered by a redirect. A page drawn for the POST itself
// shows an error, or asks for a login.
const isReply = document.currentScript.dataset.method === "POST";

// Redraws the [data-live] parts of the page. The server answers 204 while nothing has changed.
async function refresh() {
  const seen = document.querySelector("[data-version]").dataset.version;
  if (document.hidden) return;
  const response = await fetch(location.href, { headers: { "X-Nekan-Seen": seen } }).catch(() => null);
  const isCurrent = response?.ok && !response.redirected;
  document.getElementById("out-of-date").hidden = Boolean(isCurrent);
  if (isCurrent && response.status === 200) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const old of document.querySelectorAll("[data-live]")) replace(old, page.getElementById(old.id));
  }
}

function replace(old, fresh) {
  if (!fresh || fresh.isEqualNode(old)) return;
  const focused = old.contains(document.activeElement) && document.activeElement.href;
  old.replaceWith(fresh);
  fresh.querySelectorAll("form[data-keep]").forEach((form) => keep(form));
  [...fresh.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
}

function keepCurrent() {
  // Most jobs take a second or two, so the page asks often at first.
  const whileRunning = performance.now() < 10_000 ? 150 : 700;
  setTimeout(() => refresh().finally(keepCurrent), document.querySelector("[data-running]") ? whileRunning : 3000);
}

// What is typed in a form[data-keep] stays in this tab's storage until that form is accepted.
// A button[data-aside] leads elsewhere and is no acceptance. The address sets the field that is data-chosen.
// The form's address is part of the key, so that two classes never share one.
function keyOf(form) {
  const address = new URL(form.getAttribute("action") ?? "", location);
  // The editor sends its teacher back to the same form, with a draft chosen.
  address.searchParams.delete("draft");
  return `keep ${address.pathname}${address.search} ${form.dataset.keep}`;
}

const stored = (key) => JSON.parse(sessionStorage.getItem(key));
const isTick = (input) => ["checkbox", "radio"].includes(input.type);
const valuesOf = (data, name) => JSON.stringify(data.getAll(name));

function fill(form, name, values) {
  for (const input of [...form.elements].filter((one) => one.name === name)) {
    if (isTick(input)) input.checked = values.includes(input.value);
    else input.value = values[0] ?? "";
  }
}

// `wasSent` says that the server has just drawn this form with what was typed in it.
function keep(form, wasSent = false) {
  const key = keyOf(form), drawn = new FormData(form), typed = stored(key) ?? {};
  if (form.dataset.chosen) delete typed[form.dataset.chosen];
  // Otherwise the browser restores its own copy after Back, even of a form that was accepted.
  form.setAttribute("autocomplete", "off");

  // A change goes with the value that it was made on (`seen-NAME`), so that the server can still
  // tell whether another tab has changed the same field since.
  function note(name) {
    const now = new FormData(form);
    if (!wasSent && valuesOf(now, name) === valuesOf(drawn, name)) delete typed[name];
    else typed[name] = { values: now.getAll(name), seen: now.getAll(`seen-${name}`) };
    sessionStorage.setItem(key, JSON.stringify(typed));
  }

  for (const [name, { values, seen }] of Object.entries(typed)) {
    fill(form, name, values);
    if (!wasSent && JSON.stringify(values) !== valuesOf(drawn, name)) fill(form, `seen-${name}`, seen);
    note(name);
  }
  if (Object.keys(typed).length) {
    for (let box = form; (box = box.parentElement.closest("details")); ) box.open = true;
    if (!wasSent) sayRestored(form, key);
  }
  form.addEventListener("input", ({ target }) => {
    if (target.name && !["file", "password"].includes(target.type)) note(target.name);
  });
}

// Without this, a setting that was only typed would look as if it had been saved.
function sayRestored(form, key) {
  form.insertAdjacentHTML("afterbegin", `<p class="notice info restored" role="status">
    적어 두고 아직 보내지 않은 내용입니다. <button type="button" class="quiet">적은 것 버리기</button></p>`);
  form.querySelector(".restored button").addEventListener("click", () => {
    sessionStorage.removeItem(key);
    location.reload();
  });
}

// The key travels with the form, so that a page which asks for a login first passes it on.
function noteSending(form) {
  if (form.id === "logout") return sessionStorage.clear();
  if (form.dataset.keep && !form.elements._keep) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_keep", value: keyOf(form) }));
  }
  // Without the #fragment, which would stop the browser from moving to an error in the reply.
  const page = location.pathname + location.search;
  sessionStorage.setItem("sent", JSON.stringify({ key: form.elements._keep?.value, page, time: Date.now() }));
}

// The form whose sending loaded this page, if any. A load starts at once, however slow the server is.
function takeSent() {
  const sent = stored("sent");
  sessionStorage.removeItem("sent");
  return sent && Math.abs(performance.timeOrigin - sent.time) < 3000 ? sent : null;
}

function restoreTyping() {
  const sent = takeSent();
  const isRedirected = performance.getEntriesByType("navigation")[0].redirectCount > 0;
  if (sent && !isReply && isRedirected && !document.querySelector("#messages .error")) sessionStorage.removeItem(sent.key);
  for (const form of document.querySelectorAll("form[data-keep]")) keep(form, isReply && keyOf(form) === sent?.key);
  if (sent && isReply) {
    // Back or a reload now opens the page that the form was on, and does not offer to send it again.
    for (const form of document.forms) if (!form.hasAttribute("action")) form.setAttribute("action", location.href);
    history.replaceState(null, "", sent.page);
  }
}

function previewLive(form) {
  const sample = document.getElementById("sample");
  let isDrawing = false, isStale = false;
  // One request at a time. A change made meanwhile is drawn once the reply has come.
  async function draw() {
    isStale = isDrawing;
    if (isDrawing) return;
    isDrawing = true;
    const body = new FormData(form);
    for (const name of ["roster", "roster-kept", "names", "_read"]) body.delete(name);
    const response = await fetch(form.dataset.preview, { method: "POST", body }).catch(() => null);
    if (response?.ok && !response.redirected) sample.innerHTML = await response.text();
    else sample.textContent = "미리 보기를 불러오지 못했습니다. 연결이 끊겼거나 로그인이 풀렸을 수 있습니다.";
    isDrawing = false;
    if (isStale) draw();
  }
  document.getElementById("questions").addEventListener("input", draw);
  document.getElementById("redraw").addEventListener("click", (event) => {
    event.preventDefault();
    draw();
  });
  draw();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const files = [...form.querySelectorAll("[type=file]")].flatMap((input) => [...input.files]);
  if (files.reduce((sum, file) => sum + file.size, 0) > mostBytes) {
    event.preventDefault();
    alert(`한 번에 ${mostBytes / 2 ** 20}MB까지 올릴 수 있습니다. 나누어 올리세요.`);
  } else if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) {
    event.preventDefault();
  } else {
    if (!event.submitter?.hasAttribute("data-aside")) noteSending(form);
    // A double click must not make two classes.
    form.ariaBusy = "true";
    setTimeout(() => { form.ariaBusy = null; }, 5000);
  }
});

restoreTyping();
if (document.querySelector("[data-version]")) keepCurrent();
if (document.getElementById("compose")) previewLive(document.getElementById("compose"));
