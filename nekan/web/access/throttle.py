"""Counting wrong guesses, in the database so that every process sees them."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from nekan.web.models import Guess

MINUTES = 10

Limits = Mapping[tuple[str, ...], int]
"""How many wrong guesses each guesser, such as a browser or an address, may make in `MINUTES`."""


def charge(limits: Limits) -> list[int]:
    """Count a guess as wrong before it is checked, so that guesses sent at once all count.

    Gives what `refund` takes, or nothing if one of the guessers has none left.
    """
    now = timezone.now()
    most = {salted_hmac("guess", repr(who)).hexdigest(): limit for who, limit in limits.items()}
    with transaction.atomic():
        Guess.objects.filter(time__lt=now - timedelta(minutes=MINUTES)).delete()
        if any(Guess.objects.filter(guesser=who).count() >= most[who] for who in most):
            return []
        return [Guess.objects.create(guesser=who, time=now).pk for who in most]


def refund(charged: list[int]) -> None:
    Guess.objects.filter(pk__in=charged).delete()
