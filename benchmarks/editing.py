"""How long the editor takes to show a change: `python -m benchmarks.editing [SPEC ...]`.

Real Chromium types into the editor of a real server. The clock runs from the key press until the
new page is decoded, so it includes the pause that the script waits for, and the save.
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from nekan.classroom.verbs.editor.previews import preview_new
from nekan.generator.spec.loading import load_spec
from nekan.render import pdf
from tests.web.harness import Server, Teacher

SPECS = ("basic", "final", "school-exam")
ROUNDS = 3
TIMED = """async (act) => {
  const proof = document.getElementById("proof"), start = performance.now();
  const input = document.querySelector("#form input[id$='/points']");
  if (act === "points") {
    input.value = Number(input.value || 1) + 1;
    input.dispatchEvent(new Event("input"));
  } else document.getElementById("again").click();
  while (proof.ariaBusy === "true") await new Promise((done) => setTimeout(done, 5));
  await Promise.all([...proof.querySelectorAll("img[data-current]")].map((image) => image.decode()));
  return (performance.now() - start) / 1000;
}"""


def processor_seconds(server):
    family = psutil.Process(server.process.pid)
    return sum(sum(one.cpu_times()[:2]) for one in (family, *family.children(recursive=True)))


def plain_pdf(name):
    """The baseline: printing the whole worksheet, with no picture made of it."""
    start = time.process_time()
    pdf.to_pdf(preview_new(load_spec(name), "seed").worksheet("http://localhost"))
    return time.process_time() - start


def measure(page, server, act):
    times, used = [], []
    for _ in range(ROUNDS):
        before = processor_seconds(server)
        times.append(page.evaluate(TIMED, act))
        used.append(processor_seconds(server) - before)
    return f"{statistics.median(times):.2f} s ({statistics.median(used):.2f} s of the server's CPU)"


def main(names):
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "data")) as server,
        sync_playwright() as playwright,
    ):
        cookies = Teacher(server).join(server.invitation).cookies.items()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=server.address, viewport={"width": 1366, "height": 700})
        page.set_default_timeout(120_000)
        page.context.add_cookies(
            [{"name": k, "value": v, "url": server.address} for k, v in cookies]
        )
        plain_pdf("basic")
        for name in names:
            page.goto("/teacher/editor/")
            page.click(f"[name=bundled][value={name}]")
            page.locator("button.opener").nth(2).click()
            page.wait_for_selector("#proof[aria-busy=false]")
            page.wait_for_selector("#pages img:not([data-current])", state="detached")
            print(
                f"{name}, {page.inner_text('#totals')}: a plain PDF takes {plain_pdf(name):.2f} s of CPU"
            )
            print(f"  changing a question's points: {measure(page, server, 'points')}")
            print(f"  other numbers:                {measure(page, server, 'again')}")


if __name__ == "__main__":
    main(sys.argv[1:] or SPECS)
