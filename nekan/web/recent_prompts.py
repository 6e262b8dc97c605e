"""The concept prompts that a browser has lately practised. A cookie holds them, not the server."""

import secrets
from collections.abc import Iterator

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from nekan.generator.draw.rounds import ROUNDS_REMEMBERED, Unseen

_COOKIE = "nekan_practised"


def random_seeds() -> Iterator[str]:
    while True:
        yield secrets.token_hex(16)


class RecentPrompts:
    """Each practice page has its own cookie, with the last rounds of each of its questions."""

    def __init__(self, request: HttpRequest) -> None:
        self._path = request.path
        self._rounds: dict[str, list[str]]
        try:
            self._rounds = signing.loads(request.COOKIES.get(_COOKIE, ""), salt=_COOKIE)
        except signing.BadSignature:
            self._rounds = {}

    @property
    def codes(self) -> set[str]:
        rounds = (one for of_question in self._rounds.values() for one in of_question)
        return {code for one in rounds for code in one.split()}

    def noted(self, response: HttpResponse, drawn: Unseen, question: int = 0) -> HttpResponse:
        if drawn.prompts:
            rounds = [*self._rounds.get(str(question), []), " ".join(drawn.prompts)]
            kept = self._rounds | {str(question): rounds[-ROUNDS_REMEMBERED:]}
            response.set_cookie(
                _COOKIE,
                signing.dumps(kept, salt=_COOKIE, compress=True),
                path=self._path,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
