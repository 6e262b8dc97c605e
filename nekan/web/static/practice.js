// The server stores nothing of practice, so this tab keeps what is typed for a reload and Back.
const answers = document.getElementById("answers");
const key = `practice ${answers.elements._round.value}`;

for (const [name, text] of Object.entries(JSON.parse(sessionStorage.getItem(key)) ?? {})) {
  answers.elements.namedItem(name).value = text;
}

answers.addEventListener("input", ({ target }) => {
  const typed = { ...JSON.parse(sessionStorage.getItem(key)), [target.name]: target.value };
  sessionStorage.setItem(key, JSON.stringify(typed));
});
