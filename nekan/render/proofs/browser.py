"""Proofs by a browser, which takes longer to start than to print, and so is kept open meanwhile."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from nekan.render.browser.printing import printer
from nekan.render.documents import Document, NoEngineError, Printed
from nekan.render.proofs import Pages

_IDLE_SECONDS = 120
_RETRY_SECONDS = 600


class _KeptBrowser:
    """Opened by the first printing, and closed by a failure or a long pause."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open = ExitStack()
        self._print: Callable[[Document], Printed] | None = None
        self._timer = threading.Timer(_IDLE_SECONDS, self.close)
        self._refused: tuple[float, NoEngineError] | None = None

    def print(self, document: Document) -> Printed:
        self._timer.cancel()
        with self._lock, self._open.pop_all() as until_failure:
            print_one, self._print = self._print, None
            print_one = print_one or self._started(until_failure)
            printed = print_one(document)
            self._open, self._print = until_failure.pop_all(), print_one
        self._timer = threading.Timer(_IDLE_SECONDS, self.close)
        self._timer.daemon = True
        self._timer.start()
        return printed

    def _started(self, until: ExitStack) -> Callable[[Document], Printed]:
        """Browsers that would not start are not waited for again at every keystroke."""
        if self._refused and time.monotonic() < self._refused[0]:
            raise self._refused[1]
        try:
            return until.enter_context(printer())
        except NoEngineError as error:
            self._refused = time.monotonic() + _RETRY_SECONDS, error
            raise

    def close(self) -> None:
        with self._lock, self._open:
            self._print = None


kept_browser = _KeptBrowser()


class BrowserProof:
    """All of its pages are printed at once."""

    def __init__(self, worksheet: Document) -> None:
        self._printed = kept_browser.print(worksheet)

    def pages(self, wanted: Sequence[int], *, exact: bool) -> Pages:
        data, layout = self._printed
        assert layout
        return Pages(layout, list(range(len(layout.pages))), data)
