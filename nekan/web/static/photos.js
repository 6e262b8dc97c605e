// Sends photos one at a time. Each stays in this browser's database until the server has answered
// it, so a cut connection, a reload or a link that has closed loses none.
"use strict";

const { class: worksheet, mostBytes } = document.currentScript.dataset;
// A photo that the server fails on this often waits for a tap, and lets the others pass.
const MOST_FAILURES = 5;
const photos = [];
let isSending = false, isClosed = false;

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// A private window may have no database, or a full one. Photos then last as long as the page.
async function kept(use) {
  try {
    const opening = indexedDB.open("nekan-photos");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos", { keyPath: "id", autoIncrement: true });
    const database = await settled(opening);
    return await settled(use(database.transaction("photos", "readwrite").objectStore("photos"))).finally(() => database.close());
  } catch {
    return undefined;
  }
}

function list(blob, id) {
  const row = document.createElement("li");
  row.append(Object.assign(document.createElement("b"), { textContent: `${photos.length + 1}.` }), document.createElement("span"));
  document.getElementById("photos").prepend(row);
  const photo = { blob, id, row, failures: 0 };
  photos.push(photo);
  show(photo, "waiting", "기다리는 중");
  return photo;
}

function show(photo, state, words) {
  photo.state = photo.row.className = state;
  photo.row.querySelector("span").textContent = words;
  const count = (...states) => photos.filter((one) => states.includes(one.state)).length;
  const counts = { "읽음": count("read"), "올리는 중": count("waiting"), "다시 할 것": count("unread", "stuck") };
  document.getElementById("count").textContent = Object.entries(counts).filter(([, n]) => n).map(([name, n]) => `${name} ${n}장`).join(" · ");
}

function warn(words) {
  Object.assign(document.getElementById("trouble"), { textContent: words, hidden: !words });
}

// So that the teacher can tell which page to take again.
async function addThumbnail({ row }, blob) {
  const bitmap = await createImageBitmap(blob, { resizeWidth: 96, resizeQuality: "medium" }).catch(() => null);
  if (!bitmap) return;
  const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  row.append(canvas);
}

async function finish(photo, isRead, words) {
  if (photo.id) await kept((store) => store.delete(photo.id));
  show(photo, isRead ? "read" : "unread", words);
  if (!isRead) addThumbnail(photo, photo.blob);
  photo.blob = null;
}

function setAside(photo, words) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "다시 보내기" });
  button.addEventListener("click", () => {
    button.remove();
    photo.failures = 0;
    show(photo, "waiting", "기다리는 중");
    sendAll();
  });
  show(photo, "stuck", words);
  photo.row.append(button);
}

// Whether the server gave its answer to this photo.
async function send(photo) {
  const stop = new AbortController(), timer = setTimeout(() => stop.abort(), 180000);
  const response = await fetch(location.pathname, { method: "POST", body: photo.blob, signal: stop.signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply) {
    warn("");
    await finish(photo, reply.isRead, reply.words);
    return true;
  }
  if (response?.status === 410) {
    isClosed = true;
    warn("링크가 닫혔습니다. 선생님 화면에서 QR 코드를 새로 만들어 비추면, 남은 사진이 이어서 올라갑니다.");
  } else if (!response || response.ok) {
    warn("연결이 끊겼습니다. 계속 찍어도 됩니다. 사진은 이 휴대전화에 두었다가 연결되면 올립니다.");
  } else if (++photo.failures >= MOST_FAILURES) {
    setAside(photo, reply?.words ?? "서버가 받지 못했습니다.");
  }
  return false;
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (let photo; !isClosed && (photo = photos.find((one) => one.state === "waiting")); ) {
    if (!(await send(photo))) await new Promise((resolve) => setTimeout(resolve, 2000));
  }
  isSending = false;
}

async function take(input) {
  const files = [...input.files];
  input.value = "";
  for (const file of files) {
    if (file.size > mostBytes) {
      await finish(list(file), false, `사진이 너무 큽니다. 한 장에 ${mostBytes / 2 ** 20}MB까지입니다.`);
      continue;
    }
    // The bytes themselves are kept: the camera's own file may be gone after a reload.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) {
      await finish(list(file), false, "사진을 열지 못했습니다. 다시 고르세요.");
      continue;
    }
    const id = await kept((store) => store.add({ worksheet, bytes }));
    list(new Blob([bytes]), id);
    sendAll();
  }
}

for (const input of document.querySelectorAll("[type=file]")) input.addEventListener("change", () => take(input));
addEventListener("beforeunload", (event) => photos.some((photo) => photo.blob && !photo.id) && event.preventDefault());

kept((store) => store.getAll()).then((left = []) => {
  for (const { id, bytes } of left.filter((one) => one.worksheet === worksheet && !photos.some((photo) => photo.id === one.id))) list(new Blob([bytes]), id);
  sendAll();
});
