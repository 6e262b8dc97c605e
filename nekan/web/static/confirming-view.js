// Drawing the confirming screen, and knowing which pictures have really been on it.
"use strict";

const byId = (id) => document.getElementById(id);
const isMade = ({ reading, points, criteria }) => reading !== null || points !== null || criteria !== null;
const keyOfAnswer = (answer) => JSON.stringify([answer.student, answer.number]);

// Text is only ever appended as text.
function element(tag, properties = {}, ...children) {
  const { data = {}, ...own } = properties;
  const made = Object.assign(document.createElement(tag), own);
  Object.assign(made.dataset, data);
  made.append(...children.filter(Boolean));
  return made;
}

// A picture counts as seen once it has been drawn, whole, for this long. A key that is pressed
// twice by accident therefore cannot confirm the next screen.
const GLANCE_MILLISECONDS = 250;

class Sight {
  constructor() {
    this.since = new WeakMap();
    this.seen = new WeakSet();
    this.observer = new IntersectionObserver((entries) => entries.forEach((entry) => this.note(entry)), { threshold: [0.95] });
  }

  watch(image) {
    image.decode().then(() => this.observer.observe(image), () => {});
  }

  note({ target, intersectionRatio }) {
    if (this.hasSeen(target)) this.seen.add(target);
    if (intersectionRatio >= 0.95) this.since.set(target, performance.now());
    else this.since.delete(target);
  }

  hasSeen(image) {
    return this.seen.has(image) || performance.now() - (this.since.get(image) ?? Infinity) >= GLANCE_MILLISECONDS;
  }
}

const view = {
  board: byId("board"),
  sight: new Sight(),
  cards: new Map(),

  showParts(parts, screen) {
    byId("parts").replaceChildren(...parts.map((part, index) => element(
      "button",
      { type: "button", data: { action: "part", index }, ariaCurrent: isSamePart(part, screen) ? "true" : null },
      part.label,
      element("small", { className: part.waiting ? "" : "through" }, part.waiting ? String(part.waiting) : "✓"),
    )));
  },

  showScreen(screen, parts) {
    this.sight.observer.disconnect();
    this.cards.clear();
    this.board.classList.toggle("essays", Boolean(screen?.isWritten));
    this.board.classList.toggle("words", Boolean(screen?.answers.some((answer) => answer.key.length > 8)));
    this.board.replaceChildren(...(screen?.answers.length ? this.groups(screen) : [this.nothing(screen, parts)]));
    this.board.scrollTop = 0;
    byId("asked").hidden = !screen;
    byId("side").hidden = !(screen?.isWritten && screen.answers.length);
    const applies = { boxes: !screen?.isWritten, essays: screen?.isWritten, numbers: screen?.undefined };
    for (const hint of document.querySelectorAll("[data-only]")) hint.hidden = !applies[hint.dataset.only];
    byId("choices").replaceChildren(...(screen?.choices ?? []).map((text, index) => numbered(index, text)));
    document.querySelector("[data-action=edit] kbd").textContent = screen?.choices.length ? "F2" : "숫자";
    if (!screen) return;
    const { offset, count, answers, showsSeen } = screen;
    byId("number").textContent = screen.label;
    byId("prompt").textContent = "";
    byId("range").textContent = count ? `${showsSeen ? "확인한" : "남은"} ${count}개 중 ${offset + 1}–${offset + answers.length}` : "";
    byId("seen-words").textContent = showsSeen ? "남은 답 보기" : "확인한 답 보기";
  },

  nothing(screen, parts) {
    const card = byId("finished").content.firstElementChild.cloneNode(true);
    let words = parts.length ? "모든 답을 확인했습니다" : "아직 확인할 답이 없습니다";
    if (screen) words = screen.showsSeen ? "이 문항에는 확인한 답이 아직 없습니다" : "이 문항은 모두 확인했습니다";
    const unplaced = Number(byId("unplaced").firstElementChild.textContent);
    card.querySelector("h2").textContent = unplaced && !screen ? `학생을 골라야 할 학습지가 ${unplaced}부 있습니다` : words;
    card.querySelector(".names").hidden = !unplaced;
    card.querySelector(".scores").hidden = Boolean(unplaced);
    card.querySelector("[data-action=seen]").hidden = !parts.length || Boolean(screen?.showsSeen);
    return card;
  },

  groups(screen) {
    return groupsOf(screen).map((answers) => {
      const { kind, title } = answers[0].group;
      const hasKey = kind !== "written" && !screen.showsSeen;
      return element(
        "section",
        { className: `bunch ${kind}` },
        element(
          "div",
          { className: "split" },
          element("h3", {}, `${title} · ${answers.length}개`),
          hasKey && element("button", { type: "button", data: { action: "confirm" } }, element("kbd", {}, "Enter"), kind === "struck" ? "하나씩" : "확인"),
        ),
        element("div", { className: "boxes" }, ...answers.map((answer) => this.card(answer, screen))),
      );
    });
  },

  card(answer, screen) {
    const { writing, other } = answer;
    const image = writing?.picture && element("img", { src: writing.picture, alt: `${answer.who} 학생이 쓴 답` });
    if (image) this.sight.watch(image);
    const link = `${document.body.dataset.student}?${new URLSearchParams({ id: answer.student })}`;
    const card = element(
      "div",
      { className: "answer", tabIndex: -1, role: "group", ariaLabel: answer.who },
      image || element("p", { className: "essay" }, writing ? "그림 파일이 없습니다. 종이를 보고 정하세요." : answer.typed || "(스캔한 답이 없습니다. 문제지를 보고 채점하세요.)"),
      element("p", { className: "read" }, element("b"), element("span")),
      element("p", { className: "remark" }),
      element("p", { className: "about" }, element("a", { href: link, target: "_blank", tabIndex: -1 }, answer.who), element("span", {}, answer.key && `정답 ${answer.key}`)),
      other && element("p", { className: "about" }, `다른 스캔${other.reading && `: ${other.reading}`}`),
      other?.picture && element("img", { src: other.picture, alt: "다른 스캔에 찍힌 같은 답" }),
      element("kbd", { className: "letter", hidden: true }),
    );
    this.cards.set(answer, { card, image });
    this.update(answer, screen);
    return card;
  },

  // For an answer whose picture is new, and so has yet to be seen.
  redraw(answer, screen) {
    this.cards.get(answer).card.replaceWith(this.card(answer, screen));
  },

  update(answer, screen) {
    const { card } = this.cards.get(answer), { made } = answer;
    const [reading, said] = card.querySelector(".read").children;
    card.classList.toggle("done", isMade(made));
    card.classList.toggle("refused", answer.refused !== undefined);
    const text = made.reading ?? answer.typed;
    if (screen.isWritten) {
      const met = screen.rubric.flatMap((one, index) => (made.criteria?.includes(one.id) ? [`${index + 1}. ${one.text}`] : []));
      reading.replaceChildren(element("span", { className: "met" }, made.reading === "" ? "빈칸" : met.join(" · ")));
    } else {
      reading.textContent = text || (made.reading === "" || answer.isConfirmable ? "빈칸" : "읽지 못함");
      // Points were given without saying what was written, so the machine's reading plays no part.
      reading.className = text && (made.reading !== null || !isMade(made)) ? "" : "none";
    }
    said.textContent = answer.outcome;
    said.className = `said ${answer.tone}`;
    card.querySelector(".remark").textContent = made.comment && `메모: ${made.comment}`;
  },

  // `lettered` are the answers that the letter keys go to.
  showCursor(answer, screen, lettered) {
    for (const [one, { card }] of this.cards) {
      const letter = card.querySelector(".letter"), place = lettered.indexOf(one);
      card.classList.toggle("cursor", one === answer);
      letter.hidden = place < 0;
      letter.textContent = LETTERS[place] ?? "";
    }
    if (!answer) return this.board.focus();
    const { card } = this.cards.get(answer), group = card.closest(".bunch");
    if (!group.classList.contains("current")) {
      this.board.querySelector(".current")?.classList.remove("current");
      group.classList.add("current");
      group.scrollIntoView({ block: "nearest" });
    }
    card.scrollIntoView({ block: "nearest" });
    if (!document.querySelector("dialog[open], .answer form")) card.focus({ preventScroll: true });
    byId("prompt").textContent = byId("prompt").title = answer.prompt;
    if (screen.isWritten) this.showSide(answer, screen);
  },

  showSide(answer, screen) {
    const sum = Number(screen.rubric.reduce((total, one) => total + Number(one.points), 0).toFixed(2));
    byId("worth").textContent = `배점 ${answer.worth}점${screen.rubric.length && sum !== Number(answer.worth) ? `, 기준의 합 ${sum}점` : ""}`;
    byId("no-rubric").hidden = screen.rubric.length > 0;
    const criteria = screen.rubric.map((one, index) => {
      const button = numbered(index, one.text, element("b", {}, `${one.points}점`));
      button.ariaPressed = Boolean(answer.made.criteria?.includes(one.id));
      return button;
    });
    if (criteria.length) criteria.push(numbered(-1, "충족한 기준 없음"));
    byId("criteria").replaceChildren(...criteria.map((button) => element("li", {}, button)));
    // The server's own rendering of the solution, in which a teacher's text is escaped.
    byId("solution").innerHTML = answer.solution || "<p>모범 답안이 없는 문항입니다.</p>";
  },

  hasShown(answer) {
    const { image } = this.cards.get(answer);
    return Boolean(image) && this.sight.hasSeen(image);
  },

  // Whether the card ran past that edge of the board, and was scrolled.
  scrollWithin(answer, direction) {
    const card = this.cards.get(answer).card.getBoundingClientRect(), board = this.board.getBoundingClientRect();
    const hidden = direction > 0 ? card.bottom - board.bottom : board.top - card.top;
    if (hidden > 2) this.board.scrollBy(0, direction * Math.min(hidden + 6, board.height / 2));
    return hidden > 2;
  },

  // The answer in the row above or below whose card is nearest.
  beside(answer, direction) {
    const from = this.cards.get(answer).card.getBoundingClientRect();
    const distances = [...this.cards].map(([one, { card }]) => {
      const to = card.getBoundingClientRect(), down = (to.top - from.top) * direction;
      return [one, down > 8 ? Math.round(down / 60) * 1e4 + Math.abs(to.left - from.left) : Infinity];
    });
    const [nearest, distance] = distances.sort((a, b) => a[1] - b[1])[0];
    return distance < Infinity ? nearest : answer;
  },

  showPage({ page, place: [left, top, right, bottom] }) {
    const dialog = byId("page"), image = dialog.querySelector("img"), frame = dialog.querySelector("i");
    const percent = (share) => `${share * 100}%`;
    Object.assign(frame.style, { left: percent(left), top: percent(top), width: percent(right - left), height: percent(bottom - top) });
    // Otherwise the last student's page would show until this one has come.
    image.removeAttribute("src");
    image.src = document.body.dataset.picture.replace(/ID$/, page);
    dialog.showModal();
    image.decode().then(() => frame.scrollIntoView({ block: "center" }), () => {});
  },

  say(text) {
    byId("said").textContent = text;
  },

  refuse(text) {
    byId("refusals").hidden = false;
    byId("refusals").querySelector("ul").prepend(element("li", {}, text));
  },

  showTrouble(trouble, unsaved) {
    const kept = unsaved ? ` 저장하지 못한 ${unsaved}건은 이 브라우저에 두었다가 저절로 다시 보냅니다.` : "";
    const words = {
      connection: "서버에 연결되지 않습니다. 계속 다시 해 보고 있습니다.",
      login: "로그인이 풀렸습니다.",
      server: "서버가 요청을 처리하지 못했습니다. 학습지가 지워지지 않았는지 확인하세요.",
    }[trouble];
    byId("trouble").hidden = !words;
    byId("trouble").firstElementChild.textContent = words ? words + kept : "";
    byId("trouble").lastElementChild.hidden = trouble !== "login";
    byId("saving").textContent = unsaved ? `${unsaved}건 저장 ${words ? "대기" : "중"}` : "모두 저장됨";
  },
};

// The letters that no command uses, the easiest to reach first.
const LETTERS = [..."ASDFGHJKLQWERTYIVN"];

const isSamePart = (one, other) => one.question === other?.question && one.name === other.name;

function numbered(index, ...children) {
  const digit = String(index + 1);
  return element("button", { type: "button", data: { action: "digit", digit } }, element("kbd", {}, digit), ...children);
}

// The server sends a group's answers one after another.
function groupsOf(screen) {
  const groups = [];
  for (const answer of screen.answers) {
    const { kind, title } = groups.at(-1)?.[0].group ?? {};
    if (kind === answer.group.kind && title === answer.group.title) groups.at(-1).push(answer);
    else groups.push([answer]);
  }
  return groups;
}
