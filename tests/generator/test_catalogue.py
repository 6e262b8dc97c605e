"""Concepts and families: the same ids in every kind, and in classes that were stored without them."""

import gzip
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from nekan.classroom.home.codec import decode_class, encode_class
from nekan.generator.kinds import kind_named, kind_names
from nekan.grader.slips import SLIPS
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.subject.families import FAMILIES, MEMBERS, family_of
from nekan.model.subject.tagging import tagged
from tests.builders import variants_of
from tests.generator.golden import REQUIRED, kind_sheets

# One sheet with every kind, in the first stored format. Never write it again.
STORED = Path(__file__).parents[1] / "data" / "every-kind-format-1.json.gz"
OUR_KINDS = [name for name in kind_names() if name not in REQUIRED]


@cache
def drawn(kind):
    common = [sheet.variants[0] for sheets in kind_sheets(kind).values() for sheet in sheets]
    # Candidates that are too long are rare. Only a teacher gives boxes that do not meet.
    rare = variants_of({"kind": kind, "difficulty": "hard"}, 40) if kind == "bleu" else []
    if kind == "iou":
        rare = variants_of({"kind": kind, "given": {"truth": "0 0 2 2", "predicted": "3 4 6 6"}})
    return common + rare


def families(kind):
    return {known.id: known.family for variant in drawn(kind) for known in variant.misconceptions}


def concepts(kind):
    return {(part.name, part.concept) for variant in drawn(kind) for part in variant.parts}


@pytest.mark.parametrize("kind", OUR_KINDS)
def test_every_part_has_one_concept_and_every_misconception_a_family(kind):
    assert len(dict(concepts(kind))) == len(concepts(kind))
    assert {concept for _, concept in concepts(kind)} <= CONCEPTS.keys() - {"other"}
    assert {id for id, family in families(kind).items() if family == "other"} == set()
    assert set(families(kind).values()) <= FAMILIES.keys()


def test_the_families_list_only_misconceptions_that_exist_and_all_the_graders_slips():
    ids = {one for kind in OUR_KINDS for id in families(kind) for one in (id, f"{kind}:{id}")}
    ids |= {id for kind in OUR_KINDS for id in kind_named(kind).former_mistakes}
    assert MEMBERS.keys() - ids - SLIPS.keys() == {"as-percent"}  # LMS feedback alone gives it.
    assert "other" not in {family_of("rates", id) for id in SLIPS}


@pytest.mark.parametrize(
    ("concept", "parts"),
    [
        ("precision", "rates.precision prevalence.precision detection.precision rag.precision_at_k"),
        ("precision", "ner.strict_precision screening.precision collapse.precision"),
        ("recall", "rates.recall roc.tpr hypothesis.power rag.recall_at_k threshold_move.recall"),
        ("fpr", "rates.fpr roc.fpr hypothesis.alpha"),
        ("f1", "rates.f1 f_score.f1 f_score.best detection.f1 ner.token_f1"),
        ("accuracy", "paradox.accuracy averages.accuracy"),
        ("cells", "identify.case1 tally.tp"),
        ("margins", "tally.positives totals.total margins.fn"),
        ("error_cost", "identify.cost cost.best"),
        ("ap", "average_precision.ap mean_ap.ap2"),
        ("averaging", "averages.macro_recall"),
        ("rouge", "rouge.rouge1_recall rouge.lcs"),
    ],
)  # fmt: skip
def test_a_concept_is_the_same_in_every_kind(concept, parts):
    for kind, part in (one.split(".") for one in parts.split()):
        assert dict(concepts(kind))[part] == concept, (kind, part)


def test_precision_for_recall_is_one_family_under_all_its_ids():
    ids = {
        "rates": "precision-as-recall",
        "screening": "recall-as-precision",
        "prevalence": "ppv-as-recall",
        "hypothesis": "power-as-precision",
        "roc": "roc-precision",
        "averages": "macro-recall-turned",
        "ner": "swapped-denominators",
    }
    assert {families(kind)[id] for kind, id in ids.items()} == {"precision-for-recall"}


def test_an_id_that_names_two_mistakes_has_two_families():
    assert families("rates")["specificity-as-fpr"] == "complement"
    assert families("prevalence")["specificity-as-fpr"] == "rate-to-count"


def test_a_teachers_question_joins_the_catalogue_by_its_names():
    steps = {
        "민감도": "a / 9",
        "PPV": "a / 8",
        "x": {"formula": "a / 7", "term": "특이도"},
        "y": "a",
    }
    question = {
        "kind": "custom",
        "variables": {"a": 5},
        "steps": steps,
        "parts": dict.fromkeys(steps, "구하시오."),
        "misconceptions": {
            "precision-as-recall": {"title": "바꿈", "wrong": {"PPV": "민감도"}},
            "mine": {"title": "내 것", "wrong": {"y": "a + 1"}},
        },
    }
    (variant,) = variants_of(question)
    assert [p.concept for p in variant.parts] == ["recall", "precision", "specificity", "other"]
    assert [known.family for known in variant.misconceptions] == ["precision-for-recall", "other"]


def test_a_kind_may_name_its_own_concept_and_family():
    (variant,) = variants_of({"kind": "rates", "ask": ["precision"]})
    own = replace(
        variant,
        parts=(replace(variant.parts[0], concept="threshold"),),
        misconceptions=(replace(variant.misconceptions[0], family="boundary"),),
    )
    assert tagged(own) == own


def test_a_class_stored_without_them_opens_with_the_concepts_and_families_of_today():
    data = gzip.decompress(STORED.read_bytes())
    assert b'"concept":' not in data and b'"family":' not in data
    classroom = decode_class(data, "class.json")
    (sheet,) = classroom.sheets
    assert len({variant.kind for variant in sheet.variants}) == 31
    assert all(part.concept for _, _, part in sheet.numbered())
    for variant in sheet.variants:
        if variant.kind in OUR_KINDS:
            assert {(part.name, part.concept) for part in variant.parts} <= concepts(variant.kind)
            today = families(variant.kind)
            for known in variant.misconceptions:
                assert "other" != known.family == today.get(known.id, known.family)
    assert decode_class(encode_class(classroom), "class.json") == classroom
