// The teacher's conveniences: pages that keep themselves current, a live preview, and checks on forms.
const mostBytes = Number(document.currentScript.dataset.mostBytes);

// The server answers 204 while nothing has changed.
async function refresh() {
  const seen = document.querySelector("[data-version]").dataset.version;
  const response = document.hidden ? null : await fetch(location.href, { headers: { "X-Nekan-Seen": seen } }).catch(() => null);
  if (response?.status === 200 && !response.redirected) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const old of document.querySelectorAll("[data-live]")) replace(old, page.getElementById(old.id));
  }
}

function replace(old, fresh) {
  if (!fresh || fresh.isEqualNode(old)) return;
  const focused = old.contains(document.activeElement) && document.activeElement.href;
  old.replaceWith(fresh);
  [...fresh.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
}

function keepCurrent() {
  setTimeout(() => refresh().finally(keepCurrent), document.querySelector("[data-running]") ? 700 : 3000);
}

function previewLive(form) {
  const sample = document.getElementById("sample");
  let timer, isDrawing = false, isStale = false;
  async function draw() {
    isStale = isDrawing;
    if (isDrawing) return;
    isDrawing = true;
    const body = new FormData(form);
    body.delete("roster");
    const response = await fetch(form.dataset.preview, { method: "POST", body }).catch(() => null);
    if (response?.ok && !response.redirected) sample.innerHTML = await response.text();
    else sample.textContent = "미리 보기를 불러오지 못했습니다.";
    isDrawing = false;
    if (isStale) draw();
  }
  document.getElementById("questions").addEventListener("input", (event) => {
    clearTimeout(timer);
    timer = setTimeout(draw, event instanceof InputEvent ? 400 : 0);
  });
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
    // A double click must not make two classes.
    form.ariaBusy = "true";
    setTimeout(() => { form.ariaBusy = null; }, 5000);
  }
});

if (document.querySelector("[data-version]")) keepCurrent();
if (document.getElementById("compose")) previewLive(document.getElementById("compose"));
