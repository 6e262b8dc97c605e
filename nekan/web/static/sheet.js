// The answer form's conveniences. It works without them, and the server does all the reading.
const form = document.getElementById("answers");
const saving = document.getElementById("saving");
let timer, isSending = false, isDirty = false, isLeaving = false, isOvertaken = false;

function showReadings(fields, sent) {
  const current = new FormData(form);
  for (const part of form.querySelectorAll("[data-number]")) {
    const number = part.dataset.number;
    if (current.get(number) !== sent.get(number)) continue;
    const { typed, state, note } = fields[number];
    // The server kept what was typed on another page.
    if (typed && !sent.get(number)) form.elements[number].value = typed;
    const line = part.querySelector(".reading");
    line.className = `reading ${state}`;
    if (line.textContent !== note) line.textContent = note;
    const input = part.querySelector("[type=text], textarea");
    if (state === "unreadable") input?.setAttribute("aria-invalid", "true");
    else input?.removeAttribute("aria-invalid");
  }
}

// One save at a time, so that an older one cannot land on top of a newer one.
async function save() {
  clearTimeout(timer);
  if (isSending || !isDirty || isLeaving) return;
  isSending = true;
  isDirty = false;
  const body = new URLSearchParams(new FormData(form));
  body.set("_action", "autosave");
  // A phone that is put away may close the page. Such a request can carry 64 KB at most.
  const keepalive = document.hidden && body.toString().length < 60000;
  let wait = 300;
  try {
    const response = await fetch(location.pathname, { method: "POST", body, keepalive, signal: AbortSignal.timeout?.(15000) });
    const { saved, fields } = await response.json();
    showReadings(fields, body);
    isOvertaken = !saved;
    if (isOvertaken) saving.textContent = "다른 화면에서 제출해 자동 저장을 멈췄습니다";
    else if (!isDirty) saving.textContent = "임시 저장됨 (제출 전)";
  } catch {
    saving.textContent = "저장하지 못했습니다. 연결을 확인하세요";
    isDirty = true;
    wait = 5000;
  }
  isSending = false;
  if (isDirty) timer = setTimeout(save, wait);
}

if ("autosave" in form.dataset) {
  form.addEventListener("input", (event) => {
    const untouched = form.elements._untouched;
    untouched.value = untouched.value.split(" ").filter((name) => name !== event.target.name).join(" ");
    isDirty = true;
    isLeaving = false;
    saving.textContent = "저장하는 중…";
    clearTimeout(timer);
    timer = setTimeout(save, 900);
  });
  form.addEventListener("submit", () => { isLeaving = true; });
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    if ((isDirty || isSending || isOvertaken) && !isLeaving) event.preventDefault();
  });
}

// Enter moves on instead of submitting. While Hangul is being composed, it only ends the syllable.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  if (event.isComposing) return;
  const stops = [...form.querySelectorAll("input:not([type=hidden]), textarea, button")];
  const later = stops.slice(stops.indexOf(event.target) + 1);
  later.find((stop) => stop.name !== event.target.name)?.focus();
});
