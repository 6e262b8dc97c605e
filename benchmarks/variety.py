"""How seldom a story or a concept prompt is met twice: on a sheet, beside a neighbour, in practice.

Run `python -m benchmarks.variety [STUDENTS]`. The baseline in each column is the same questions drawn
one by one, with no dealing of stories and no memory of earlier rounds.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, count

from nekan.generator.draw.rounds import ROUNDS_REMEMBERED, concept_parts, draw_round, unseen_seed
from nekan.generator.draw.sheets import draw_question, draw_sheet, drawn_ids
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.scenarios import every_story
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import Spec, load_spec
from nekan.generator.topics import multiclass, significance, text
from nekan.model.blocks import Box, Text
from nekan.model.variants import Variant

SEED = "variety"
ROUNDS = ROUNDS_REMEMBERED + 1


def stories_in(variant: Variant) -> set[str]:
    """Read off what is printed, by each story's title or opening words."""
    blocks = [
        (b.text,) if isinstance(b, Text) else b.lines
        for b in variant.scene
        if isinstance(b, Text | Box)
    ]
    printed = " ".join([variant.title, *(p.prompt for p in variant.parts), *sum(blocks, ())])
    titled = (*every_story(), *significance.studies().values(), *multiclass.stories().values())
    signs = {one.title: [one.title] for one in titled}
    signs |= {
        id: [one.english.partition("[")[0], one.source] for id, one in text.passages().items()
    }
    signs |= {id: [one.question] for id, one in text.replies().items()}
    return {story for story, words in signs.items() if any(one in printed for one in words)}


def repeats_a_story(variants: Sequence[Variant]) -> bool:
    told = Counter(story for variant in variants for story in stories_in(variant))
    return max(told.values(), default=0) > 1


def undealt(spec: Spec, student: str) -> list[Variant]:
    ids = drawn_ids(spec, SEED, student)
    return [draw_question(spec, spec.questions[id], Stream(SEED, student, id)) for id in ids]


def pairs_sharing(sheets: Sequence[Sequence[Variant]], kind: str) -> float:
    """The share of pairs of students who have at least one of this kind's prompts in common."""
    prompts = [{p.prompt for v in sheet if v.kind == kind for p in v.parts} for sheet in sheets]
    shared = [not first.isdisjoint(second) for first, second in combinations(prompts, 2)]
    return sum(shared) / len(shared)


def practised(spec: Spec, question: Question, student: int, remembers: bool) -> Iterator[str]:
    """The concept prompts of ten rounds."""
    seeds = (f"{student}-{nth}" for nth in count())
    seen: set[str] = set()
    for _ in range(ROUNDS):
        drawn = unseen_seed(spec, question, (), seeds, seen if remembers else set())
        seen.update(drawn.prompts)
        parts = draw_round(spec, question, drawn.seed).parts
        yield from (part.prompt for part in parts if part.name in concept_parts(question))


def repeats_in_practice(spec: Spec, student: int, remembers: bool = True) -> bool:
    questions = filter(concept_parts, spec.questions.values())
    runs = (list(practised(spec, question, student, remembers)) for question in questions)
    return any(len(set(prompts)) < len(prompts) for prompts in runs)


def main(students: int) -> None:
    print("| Sheet | A story twice | Pairs sharing an `identify` prompt | A repeat in ten rounds |")
    print("| --- | --- | --- | --- |")
    for name in bundled_names():
        spec, ids = load_spec(name), [str(n) for n in range(students)]
        if any(
            question.has_own_numbers and question.stories for question in spec.questions.values()
        ):
            continue  # One data set is one story.
        dealt = [draw_sheet(spec, SEED, id).variants for id in ids]
        twice = [
            sum(map(repeats_a_story, sheets)) / students
            for sheets in (dealt, [undealt(spec, id) for id in ids])
        ]
        practice = [
            sum(repeats_in_practice(spec, n, remembers) for n in range(students)) / students
            for remembers in (True, False)
        ]
        pairs = (
            f"{pairs_sharing(dealt, 'identify'):.1%}"
            if any(v.kind == "identify" for v in dealt[0])
            else ""
        )
        print(
            f"| `{name}` | {twice[0]:.0%} ({twice[1]:.0%}) | {pairs} | {practice[0]:.0%} ({practice[1]:.0%}) |"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60)
