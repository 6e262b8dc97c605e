// The dialog in which a part's rubric is changed.
"use strict";

const rubricDialog = {
  dialog: byId("rubric"),
  form: byId("rubric").querySelector("form"),
  list: byId("rubric").querySelector("ol"),
  error: byId("rubric").querySelector(".field-error"),

  // `ready` resolves once the marks made under the old rubric are saved. `changed` is called afterwards.
  open(screen, ready, changed) {
    Object.assign(this, { screen, ready, changed });
    this.error.textContent = "";
    this.list.replaceChildren();
    screen.rubric.forEach((criterion) => this.add(criterion));
    this.form.elements.worth.value = screen.isWorthSummed ? "" : screen.worth;
    if (!screen.rubric.length) this.add();
    this.dialog.showModal();
  },

  add({ id = "", text = "", points = "", uses = 0 } = {}) {
    const remove = element("button", { type: "button", className: "quiet" }, "지우기");
    const row = element("li", { data: { id } }, element(
      "div",
      {},
      element("input", { value: text, ariaLabel: "기준", placeholder: "기준", maxLength: 200, autocomplete: "off" }),
      element("input", { value: points, ariaLabel: "점수", placeholder: "점수", inputMode: "decimal", autocomplete: "off" }),
      remove,
    ));
    remove.addEventListener("click", () => {
      const isUsed = uses || this.screen.answers.some((answer) => answer.made.criteria?.includes(id));
      if (isUsed && !confirm("이 기준을 받은 학생이 있습니다. 지우면 그 점수가 빠집니다. 지울까요?")) return;
      row.remove();
      this.counted().focus();
    });
    this.list.append(row);
    this.counted();
    return row;
  },

  counted() {
    return Object.assign(byId("add-criterion"), { disabled: this.list.children.length >= Number(document.body.dataset.mostCriteria) });
  },

  async save() {
    const { question, name, stamp } = this.screen;
    const rows = [...this.list.children].map((row) => {
      const [text, points] = [...row.querySelectorAll("input")].map((input) => input.value.trim());
      return { id: row.dataset.id, text, points };
    });
    const edit = { question, part: name, seen: stamp, criteria: rows.filter((row) => row.text || row.points), worth: this.form.elements.worth.value.trim() };
    this.form.ariaBusy = "true";
    view.say("새 기준으로 다시 채점하고 있습니다.");
    try {
      await this.ready();
      const reply = await server.ask(document.body.dataset.rubric, edit);
      this.error.textContent = reply.refusal ?? "";
      if (!reply.refusal) this.dialog.close();
      if (!reply.refusal || reply.code === "rubric_changed") this.changed();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.error.textContent = "저장하지 못했습니다. 연결과 로그인을 확인하고 다시 누르세요.";
    } finally {
      this.form.ariaBusy = null;
      view.say("");
    }
  },
};

byId("add-criterion").addEventListener("click", () => rubricDialog.add().querySelector("input").focus());
byId("close-rubric").addEventListener("click", () => rubricDialog.dialog.close());
rubricDialog.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!rubricDialog.form.ariaBusy) rubricDialog.save();
});
