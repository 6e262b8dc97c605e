// The server sends the counts and rates for every threshold. This shows those at the slider.
const positions = JSON.parse(document.getElementById("explorer").dataset.positions);
const [slider, line, zone, cut, point] = ["level", "line", "zone", "cut", "point"].map((id) => document.getElementById(id));

function show() {
  const level = slider.valueAsNumber;
  const at = positions[level];
  for (const element of document.querySelectorAll("[data-show]")) element.textContent = at[element.dataset.show];
  zone.setAttribute("x", level);
  zone.setAttribute("width", 105 - level);
  cut.setAttribute("transform", `translate(${level})`);
  point.setAttribute("cx", 100 * at.fpr);
  point.setAttribute("cy", 100 - 100 * at.recall);
  slider.setAttribute("aria-valuetext", `${at.threshold}: TP ${at.tp}, FN ${at.fn}, FP ${at.fp}, TN ${at.tn}`);
}

function drag(event) {
  if (!event.buttons) return;
  line.setPointerCapture(event.pointerId);
  slider.value = new DOMPoint(event.clientX, event.clientY).matrixTransform(line.getScreenCTM().inverse()).x;
  show();
}

// The address holds the position, so that Back and a reload come to the same one.
function remember() {
  history.replaceState(null, "", `?level=${slider.value}`);
}

slider.addEventListener("input", show);
slider.addEventListener("change", remember);
line.addEventListener("pointerup", remember);
line.addEventListener("pointerdown", drag);
line.addEventListener("pointermove", drag);
show();
