"""A student's own handwriting, shown beside its mark."""

from collections.abc import Callable, Mapping, Sequence

from nekan.model.blocks import Picture
from nekan.model.marks import Result
from nekan.render.content.questions import ShownPart, ShownQuestion

# In millimetres. A picture is shown at about the size that it had on an A4 page.
_PAGE = 210, 297
_WIDEST = 150


def own_pictures(result: Result, picture: Callable[[str], bytes]) -> dict[str, Picture]:
    """By number. `picture` is the class's store's."""
    pictures = {}
    for number, writing in result.writings.items():
        if data := picture(writing.picture):
            left, top, right, bottom = writing.place
            width, height = (right - left) * _PAGE[0], (bottom - top) * _PAGE[1]
            scale = _WIDEST / max(width, _WIDEST)
            size = round(width * scale, 1), round(height * scale, 1)
            pictures[number] = Picture(writing.picture, data, *size, f"{number}번에 손으로 쓴 답")
    return pictures


def with_writing(
    questions: Sequence[ShownQuestion], pictures: Mapping[str, Picture]
) -> list[ShownQuestion]:
    def shown(part: ShownPart) -> ShownPart:
        own = pictures.get(part.posed.number)
        return part._replace(writing=(own,)) if own else part

    return [question._replace(parts=[*map(shown, question.parts)]) for question in questions]
