"""The sheet that an LMS put together for one student, out of a class's variants."""

from collections.abc import Sequence

from msgspec.structs import replace

from nekan.model.classes import Classroom
from nekan.model.codes import content_code
from nekan.model.exams import numbered_for_exam
from nekan.model.variants import Sheet, Variant


def drawn_sheet(classroom: Classroom, drawn: Sequence[str]) -> Sheet | None:
    """Each entry is a variant's code, or `CODE/part` for a part that was asked on its own.

    Such parts have data of their own, so there is no follow-through between them. Consecutive ones
    are still numbered as one question: 1(1), 1(2). An exam is numbered as its paper is. None if the
    class lacks an entry.
    """
    variants: list[Variant] = []
    position, previous = 0, None
    for entry in drawn:
        code, _, name = entry.partition("/")
        variant = classroom.variant_by_code.get(code)
        names = [part.name for part in variant.parts] if variant else []
        if not variant or (name and name not in names):
            return None
        index = names.index(name) if name else None
        if index is None or previous is None or index <= previous:
            position += 1
        previous = index
        if index is not None:
            alone = (variant.parts[index],)
            number = variant.numbers(position)[index]
            variant = replace(variant, parts=alone, numbered_as=(position, (number,)))
        elif position != len(variants) + 1:
            variant = replace(variant, numbered_as=(position, tuple(variant.numbers(position))))
        variants.append(variant)
    if classroom.heading.exam:
        variants = numbered_for_exam(variants, classroom.heading.exam)
    return Sheet(content_code(drawn, 6), tuple(variants))
