// The confirming screen's keys. A change shows at once, and goes to the server through the outbox.
// Boxes stay where they were drawn, so a group never gains one that the teacher has not looked at.
"use strict";

const NOTHING = { reading: null, points: null, criteria: null, comment: "" };
const UNREAD = "읽은 그대로는 확인할 수 없는 답입니다. 학생이 쓴 답을 적거나, Esc를 누른 뒤 O(만점), X(0점), B(빈칸)로 정하세요.";
const addresses = document.body.dataset;
const state = { parts: [], screen: null, cursor: null, isLoading: false, request: 0, trouble: "", undo: [] };

const outbox = new Outbox(`confirming ${addresses.class}`, addresses.change, addresses.answers, {
  changed: () => view.showTrouble(outbox.trouble || state.trouble, outbox.changes.length),
  dropped: (changes) => view.refuse(`서버가 받지 않아 ${changes.length}건을 저장하지 못했습니다. 새로 고침한 뒤 다시 정하세요.`),
  answered(changes, reply) {
    state.parts = reply.parts;
    view.showParts(state.parts, state.screen);
    reply.answers.forEach((fresh, index) => takeIn(fresh, changes[index]));
    const { screen } = state, isOutdated = screen?.isWritten && screen.answers.some((answer) => answer.stamp !== screen.stamp);
    if (isOutdated && !state.isLoading && !isEditing()) {
      view.refuse("다른 곳에서 채점 기준을 고쳐, 지금의 기준을 불러왔습니다.");
      loadAgain();
    }
    if (reply.followed.length) view.say(`앞 답을 따라 바뀐 채점: ${reply.followed.join(", ")}`);
  },
});

function takeIn(fresh, change) {
  const answer = state.screen?.answers.find((one) => keyOfAnswer(one) === keyOfAnswer(fresh));
  const sent = change.now.reading ?? change.now.points ?? "";
  if (fresh.refusal) {
    const mine = [sent, change.now.comment].filter(Boolean).join(", ");
    view.refuse(`${fresh.who ?? fresh.student} ${fresh.number}: ${fresh.refusal}${mine && ` (보낸 것: ${mine})`}`);
  }
  // A later change of the same answer is on its way, and will bring a later state.
  if (!answer || outbox.changes.some((one) => keyOfAnswer(one) === keyOfAnswer(fresh))) return;
  const isNew = (fresh.version ?? answer.version) !== answer.version;
  Object.assign(answer, fresh, { group: answer.group });
  if (fresh.refusal) {
    answer.made = fresh.made ?? NOTHING;
    // The teacher disagreed with the reading, or has not seen this picture: the group's key passes it by.
    if (!isMade(answer.made)) answer.refused = fresh.code ? answer.typed : sent;
  }
  if (isNew) view.redraw(answer, state.screen);
  view.update(answer, state.screen);
  moveTo(fresh.refusal && !fresh.code && !isEditing() ? answer : state.cursor, false);
}

// Screens

// `student` is whose answer the cursor is to stay on.
async function load(query, student) {
  const request = ++state.request;
  setLoading(true);
  await outbox.emptied();
  while (request === state.request) {
    try {
      const reply = await server.ask(`${addresses.answers}?${new URLSearchParams(query)}`);
      state.trouble = "";
      if (request !== state.request) break;
      state.parts = reply.parts;
      byId("unplaced").hidden = reply.unplaced === null;
      Object.assign(byId("unplaced").firstElementChild, { textContent: reply.unplaced ?? "", hidden: !reply.unplaced });
      show(reply.screen, reply.screen?.answers.find((answer) => answer.student === student));
      break;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      state.trouble = error.message;
      outbox.tell.changed();
      await pause();
    }
  }
  outbox.tell.changed();
}

function setLoading(isLoading) {
  state.isLoading = isLoading;
  view.board.ariaBusy = isLoading ? "true" : null;
}

function show(screen, cursor) {
  state.request++;
  state.screen = screen;
  setLoading(false);
  view.showParts(state.parts, screen);
  view.showScreen(screen, state.parts);
  byId("parts").querySelector("[aria-current]")?.scrollIntoView({ inline: "nearest", block: "nearest" });
  history.replaceState(null, "", `?${new URLSearchParams(queryOf(screen))}`);
  moveTo(cursor ?? screen?.answers[0]);
}

function queryOf(part, { showsSeen = part?.showsSeen, offset = part?.offset } = {}) {
  return { ...(part && { question: part.question, name: part.name }), ...(showsSeen && { seen: "" }), ...(offset && { offset }) };
}

const waitingOn = (answers) => answers.filter((answer) => !isMade(answer.made));
const groupOf = (answer) => groupsOf(state.screen).find((group) => group.includes(answer));
const lettered = () => (state.cursor && !state.screen.isWritten ? groupOf(state.cursor).slice(0, LETTERS.length) : []);

function moveTo(answer, takesFocus = true) {
  // A reply must not pull the board back from where the teacher has scrolled it.
  if (!takesFocus && answer === state.cursor && view.cards.get(answer)?.card.matches(".cursor")) {
    return state.screen.isWritten && view.showSide(answer, state.screen);
  }
  state.cursor = answer ?? null;
  view.showCursor(state.cursor, state.screen, lettered());
}

// To the next answer that waits: in this group if it has one, or else on this screen, or else on the next.
async function moveOn() {
  const { screen, cursor } = state;
  const after = (answers) => waitingOn([...answers.slice(answers.indexOf(cursor) + 1), ...answers])[0];
  const next = after(groupOf(cursor)) ?? after(screen.answers);
  if (screen.showsSeen) return step(1);
  if (next) return moveTo(next);
  const request = ++state.request;
  setLoading(true);
  await outbox.emptied();
  if (request !== state.request) return;
  // Something that was refused waits again.
  if (!waitingOn(screen.answers).length) return load({ ...queryOf(screen), onward: "" });
  setLoading(false);
  moveTo(waitingOn(screen.answers)[0]);
}

function step(by) {
  const { answers } = state.screen;
  moveTo(answers[answers.indexOf(state.cursor) + by] ?? state.cursor);
}

function turn(by) {
  const { screen } = state;
  if (!screen) return;
  // Those that were decided here have left the list that the offset counts in.
  const staying = screen.answers.filter((answer) => isMade(answer.made) === screen.showsSeen);
  const offset = by > 0 ? screen.offset + staying.length : Math.max(0, screen.offset - (screen.isWritten ? 10 : 30));
  load(queryOf(screen, { offset }));
}

function openPart(index) {
  if (state.parts[index]) load(queryOf(state.parts[index], { showsSeen: state.screen?.showsSeen }));
}

// Changes

function send(edits) {
  outbox.add(edits.map(({ answer: { student, number }, version, was, now }) => ({ student, number, version, was, now })));
  for (const { answer, now } of edits) {
    const isAsRead = now.reading === answer.typed && now.points === null && now.criteria === null && !isMade(answer.made);
    Object.assign(answer, { made: now, refused: undefined }, isAsRead ? {} : { outcome: "" });
    view.update(answer, state.screen);
  }
}

// `make` gives what to make of each answer.
function change(answers, make) {
  const edits = answers.map((answer) => ({ answer, version: answer.version, was: answer.made, now: { ...answer.made, ...make(answer) } }));
  state.undo.push({ screen: state.screen, cursor: state.cursor, edits });
  view.say("");
  send(edits);
}

function decide(now) {
  // Points take an essay out of the blank ones.
  change([state.cursor], () => ({ points: null, criteria: null, ...(state.screen.isWritten && { reading: null }), ...now }));
  moveOn();
}

function undo() {
  const last = state.undo.pop();
  if (!last) return view.say("되돌릴 것이 없습니다. 앞서 확인한 답은 ‘확인한 답 보기’에서 고칩니다.");
  if (last.screen !== state.screen || state.isLoading) show(last.screen, last.cursor);
  send(last.edits.map((edit) => ({ ...edit, was: edit.now, now: edit.was })));
  moveTo(last.cursor);
  view.say(`${last.edits.length}개를 되돌렸습니다.`);
}

function confirmGroup() {
  const { cursor, screen } = state, { kind } = cursor.group;
  if (screen.showsSeen) return cursor === screen.answers.at(-1) || kind !== "written" ? turn(1) : step(1);
  if (kind === "written" && !isMade(cursor.made)) view.say(`${cursor.who} 학생은 채점하지 않고 넘겼습니다. 서술형은 숫자 키나 O, X로 점수를 주어야 끝납니다.`);
  // The reading of a struck-out answer may be of what was struck, so each takes a key of its own.
  const waiting = kind === "written" ? [] : waitingOn(kind === "struck" ? [cursor] : groupOf(cursor));
  if (!waiting.length) return moveOn();
  const ready = waiting.filter((answer) => answer.isConfirmable && answer.writing.picture && answer.refused === undefined);
  const shown = ready.filter((answer) => view.hasShown(answer)), unseen = ready.filter((answer) => !shown.includes(answer));
  if (shown.length) change(shown, (answer) => ({ reading: answer.typed }));
  if (unseen.length) {
    moveTo(unseen.at(-1));
    moveTo(unseen[0]);
    view.say(`그림이 화면에 보인 답만 확인합니다. 남은 ${unseen.length}개를 보고 다시 누르세요.`);
  } else if (shown.length) {
    moveOn();
  } else {
    moveTo(waiting.includes(cursor) ? cursor : waiting[0]);
    view.say(screen.isWritten ? "Enter로는 확인할 수 없는 답입니다. 점수를 적으세요." : UNREAD);
    edit(screen.isWritten ? "points" : "reading", state.cursor.refused ?? state.cursor.typed);
  }
}

function pressDigit(digit) {
  const { cursor, screen } = state, { rubric, choices, isWritten } = screen;
  const id = rubric[digit - 1]?.id;
  if (id) {
    const met = cursor.made.criteria ?? [];
    change([cursor], () => ({ reading: null, points: null, criteria: met.includes(id) ? met.filter((one) => one !== id) : [...met, id] }));
    moveTo(cursor);
  } else if (rubric.length) {
    if (digit === "0") decide({ criteria: [] });
  } else if (choices.length) {
    if (choices[digit - 1]) decide({ reading: choices[digit - 1] });
  } else {
    edit(isWritten ? "points" : "reading", digit);
  }
}

function giveAll(isRight) {
  const { rubric } = state.screen;
  if (rubric.length) decide({ criteria: isRight ? rubric.map((one) => one.id) : [] });
  else decide({ points: isRight ? state.cursor.worth : "0" });
}

const isEditing = () => Boolean(view.board.querySelector("form"));

// A form, so that the browser knows which Enter ends a Korean syllable and which one ends the text.
function edit(field, text, isSelected = false) {
  const answer = state.cursor, { card } = view.cards.get(answer);
  const words = { reading: "학생이 쓴 답", points: `점수 (${answer.worth}점 만점)`, comment: "메모 (학생에게 보입니다)" }[field];
  const input = element("input", { value: text, autocomplete: "off", spellcheck: false, maxLength: 2000, ariaLabel: words });
  const form = element("form", { className: field === "comment" ? "long" : "" }, field === "reading" ? input : element("label", {}, words, input));
  const line = card.querySelector(".read");
  let isOpen = true;
  function close(saves) {
    if (!isOpen) return;
    isOpen = false;
    const value = input.value.trim();
    form.remove();
    line.hidden = false;
    // Enter, pressed twice on a box that could not be read, must not turn it into a blank.
    if (!saves || (!value && (field === "points" || (field === "reading" && !text)))) return moveTo(answer);
    if (field !== "comment") return decide({ [field]: value });
    change([answer], () => ({ comment: value }));
    moveTo(answer);
  }
  form.addEventListener("submit", (event) => { event.preventDefault(); close(true); });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    close(event.key === "Tab");
  });
  // A click elsewhere keeps what was typed. Going to another window leaves the field open.
  input.addEventListener("blur", () => document.hasFocus() && close(input.value !== (isSelected ? text : "") && input.value !== ""));
  line.hidden = field === "reading";
  line.after(form);
  input.focus();
  input.setSelectionRange(isSelected ? 0 : text.length, text.length);
}

const readingOf = (answer) => answer.made.reading ?? answer.typed;

// What can be done without an answer under the cursor.
const ANYWHERE = {
  undo,
  earlier: () => turn(-1),
  later: () => turn(1),
  part: ({ index }) => openPart(Number(index)),
  nextPart: () => openPart(state.parts.findIndex((part) => isSamePart(part, state.screen)) + 1),
  lastPart: () => openPart(state.screen ? state.parts.findIndex((part) => isSamePart(part, state.screen)) - 1 : state.parts.length - 1),
  seen: () => load(queryOf(state.screen, { showsSeen: !state.screen?.showsSeen, offset: 0 })),
  dismiss() {
    byId("refusals").hidden = true;
    byId("refusals").querySelector("ul").replaceChildren();
    moveTo(state.cursor);
  },
};

const ON_AN_ANSWER = {
  confirm: confirmGroup,
  digit: ({ digit }) => pressDigit(digit),
  asKey: () => state.cursor.key && decide({ reading: state.cursor.key }),
  right: () => giveAll(true),
  wrong: () => giveAll(false),
  blank: () => decide(state.cursor.writing ? { reading: "" } : { points: "0" }),
  undefined: () => state.screen.undefined && decide({ reading: state.screen.undefined }),
  clear() {
    if (isMade(state.cursor.made)) change([state.cursor], () => NOTHING);
    moveTo(state.cursor);
  },
  edit: () => (state.screen.isWritten ? ON_AN_ANSWER.points() : edit("reading", readingOf(state.cursor), true)),
  erase: () => !state.screen.isWritten && edit("reading", readingOf(state.cursor).slice(0, -1)),
  points: () => edit("points", state.cursor.made.points ?? "", true),
  comment: () => (isMade(state.cursor.made) ? edit("comment", state.cursor.made.comment, true) : view.say("메모는 답을 확인하거나 채점한 뒤에 적습니다.")),
  page: () => (state.cursor.writing ? view.showPage(state.cursor.writing) : view.say("웹으로 낸 답이라 스캔한 쪽이 없습니다.")),
  rubric: () => document.querySelector("[data-action=rubric]") && state.screen.isWritten && rubricDialog.open(state.screen, () => outbox.emptied(), loadAgain),
  left: () => step(-1),
  rightward: () => step(1),
  up: () => moveVertically(-1),
  down: () => moveVertically(1),
};

// After the rubric has changed. The same answers come again, since the one being read may be why it did.
function loadAgain() {
  // What was undone would be compared with marks under the old rubric.
  state.undo.length = 0;
  const kept = state.screen.answers.map((answer) => ["student", answer.student]);
  load([...Object.entries(queryOf(state.screen)), ...kept], state.cursor.student);
}

// An answer that is taller than the board is scrolled through first.
function moveVertically(direction) {
  if (!view.scrollWithin(state.cursor, direction)) moveTo(view.beside(state.cursor, direction));
}

function act(action, values) {
  if (ANYWHERE[action]) ANYWHERE[action](values);
  else if (state.cursor && !state.isLoading) ON_AN_ANSWER[action](values);
}

// By the key's place and not its character, which is ㅐ for O while Korean is being typed.
const KEYS = {
  Enter: "confirm", NumpadEnter: "confirm", Space: "page", F2: "edit", Backspace: "erase", Delete: "blank", Escape: "dismiss",
  KeyO: "right", KeyX: "wrong", KeyB: "blank", KeyU: "undefined", KeyP: "points", KeyM: "comment", KeyC: "clear", KeyZ: "undo",
  ArrowLeft: "left", ArrowRight: "rightward", ArrowUp: "up", ArrowDown: "down", KeyR: "rubric", Equal: "asKey", NumpadAdd: "asKey",
  PageUp: "earlier", PageDown: "later", BracketLeft: "lastPart", BracketRight: "nextPart", Backquote: "seen",
};
const STARTS_A_NUMBER = { Period: ".", NumpadDecimal: ".", Minus: "-", NumpadSubtract: "-" };

document.addEventListener("keydown", (event) => {
  const { code, target } = event;
  if (byId("page").open && code === "Space") {
    event.preventDefault();
    return event.repeat || byId("page").close();
  }
  if (target.closest("form, dialog") || event.altKey) return;
  if ((event.ctrlKey || event.metaKey) && (code !== "KeyZ" || event.shiftKey)) return;
  if (target.closest("a, button") && ["Enter", "NumpadEnter", "Space"].includes(code)) return;
  // Without Num Lock, the keypad's digits are arrows.
  const name = code.startsWith("Numpad") && KEYS[event.key] ? event.key : code;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(name)?.[1];
  const jump = code.startsWith("Key") && lettered()[LETTERS.indexOf(code[3])];
  if (!(digit || jump || KEYS[name] || STARTS_A_NUMBER[name])) return;
  event.preventDefault();
  // A key that is held down must not run through answers unseen.
  if (event.repeat && !name.startsWith("Arrow")) return;
  if (digit) act("digit", { digit });
  else if (jump) moveTo(jump);
  else if (KEYS[name]) act(KEYS[name]);
  else if (state.cursor && !state.isLoading && !state.screen.isWritten) edit("reading", STARTS_A_NUMBER[name]);
});

const answerAt = (target) => [...view.cards].find(([, { card }]) => card.contains(target))?.[0];

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-action]");
  if (target.closest("#page")) byId("page").close();
  else if (button) {
    // The keys go on working, and Enter does not press this button again.
    (view.cards.get(state.cursor)?.card ?? view.board).focus({ preventScroll: true });
    act(button.dataset.action, button.dataset);
  } else if (!target.closest("form") && answerAt(target)) moveTo(answerAt(target));
});
view.board.addEventListener("dblclick", ({ target }) => !target.closest("form, .essay") && answerAt(target) && act("edit"));

load({ ...Object.fromEntries(new URLSearchParams(location.search)), onward: "" });
