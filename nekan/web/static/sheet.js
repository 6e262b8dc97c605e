const form = document.getElementById("answers");

// Enter moves on instead of submitting. While Hangul is being composed, it only ends the syllable.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  if (event.isComposing) return;
  const stops = [...form.querySelectorAll("input:not([type=hidden]), textarea, button")];
  const later = stops.slice(stops.indexOf(event.target) + 1);
  later.find((stop) => stop.name !== event.target.name)?.focus();
});
