// The pages that an LMS frames. `data-then` says what each does next.
const page = document.querySelector("[data-then]");
const then = page?.dataset.then;
const again = () => location.replace(location.pathname);

if (then === "send") page.submit();
if (then === "wait") setTimeout(again, 3000);
// The teacher comes back from the window in which they linked their account.
if (then === "return") {
  page.querySelector(".button").addEventListener("click", () => {
    addEventListener("focus", again);
    document.addEventListener("visibilitychange", () => document.hidden || again());
  });
}
// Dynamic Registration ends with this message, on which the LMS closes the page.
if (then === "close") {
  const close = () => (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  document.getElementById("close").addEventListener("click", close);
  close();
}

// Making a worksheet takes a while, and a second press would make a second one.
for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy) event.preventDefault();
    form.ariaBusy = "true";
  });
}
addEventListener("pageshow", () => [...document.forms].forEach((form) => (form.ariaBusy = null)));
