import pytest

from tests.web.lti.lms import Lms
from tests.web.lti.tied import SPEC, Tied


@pytest.fixture(scope="session")
def lms(teacher):
    with Lms() as running:
        yield running.register(teacher)


@pytest.fixture
def made(make_class):
    return make_class(SPEC)


@pytest.fixture
def tied(lms, teacher, made):
    return Tied(lms, teacher, made.path)
