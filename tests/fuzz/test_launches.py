"""Any JSON in any claim of a launch is refused, or gives values that every database can store."""

import msgspec
from hypothesis import example, given
from hypothesis import strategies as st

from nekan.model.errors import InputError
from nekan.web.lti.claims import CORE, LINKING, Launch, read_launch
from tests.fuzz.runs import examples

CLAIMS = {
    "sub": "7",
    "name": "다솜 박",
    "family_name": "박",
    "given_name": "다솜",
    "email": "a@example.org",
    f"{CORE}version": "1.3.0",
    f"{CORE}deployment_id": "1",
    f"{CORE}context": {"id": "2", "title": "강좌", "label": "AI"},
    f"{CORE}roles": ["Learner"],
    f"{CORE}resource_link": {"id": "3"},
    f"{CORE}lis": {"person_sourcedid": "20301"},
    f"{CORE}custom": {"worksheet": "KEY"},
    f"{LINKING}deep_linking_settings": {"deep_link_return_url": "https://example.org", "data": ""},
}
PLACES = [(name, "") for name in CLAIMS] + [
    (name, inner) for name, value in CLAIMS.items() if isinstance(value, dict) for inner in value
]
# JSON can hold half of a surrogate pair, which PHP and JavaScript write when they cut a text short.
TEXTS = st.text() | st.sampled_from(["\0", "\ud83d", "가\ud83d", "가" * 5000, "\u202e", "a \0 b"])
JSON = st.recursive(
    TEXTS | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=3,
)


@given(
    st.sampled_from(["LtiResourceLinkRequest", "LtiDeepLinkingRequest"]),
    st.dictionaries(st.sampled_from(PLACES), TEXTS | JSON, max_size=2),
)
@example("LtiDeepLinkingRequest", {(f"{LINKING}deep_linking_settings", "data"): "\ud83d"})
@example("LtiResourceLinkRequest", {("email", ""): "a \0"})
@examples(200)
def test_a_launch_is_refused_or_can_be_stored(kind, changes):
    claims = CLAIMS | {f"{CORE}message_type": kind}
    for (name, inner), value in changes.items():
        claims[name] = CLAIMS[name] | {inner: value} if inner else value
    try:
        launch = read_launch(claims)
    except InputError as error:
        assert str(error).encode() and changes
        return
    assert msgspec.json.decode(msgspec.json.encode(launch), type=Launch) == launch
    who = launch.person.details
    for text in (who.id, who.name, who.email, launch.context_title, launch.worksheet):
        assert text.isprintable() and text == " ".join(text.split()) and len(text) <= 400
