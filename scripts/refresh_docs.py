"""Rewrites the docs that come from the product: the schema, the list of kinds and the gallery.

Run `python scripts/refresh_docs.py` with the `dev` extra installed.
"""

from pathlib import Path

import pypdfium2
from PIL import Image

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.bundled import bundled_names, bundled_summary
from nekan.generator.spec.json_schema import spec_schema
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.numbers import short_text
from nekan.render import pages, pdf

DOCS = Path(__file__).parent.parent / "docs"
STUDENT = Student("20990001", "강하늘")
SEED = "gallery"


def gallery() -> str:
    lines = [
        "# 내장 학습지와 문제 유형",
        "",
        "<!-- Written by scripts/refresh_docs.py. -->",
        "",
        "그림은 학습지와 풀이의 한 쪽씩이고, 이름은 지어낸 것입니다. `nekan generate 이름`으로 바로 만들거나",
        "`nekan init 이름`으로 복사해 고쳐 쓰세요.",
    ]
    for name in bundled_names():
        spec = load_spec(name)
        sheet = draw_sheet(spec, SEED, STUDENT.id)
        kinds = dict.fromkeys(question.kind for question in spec.questions.values())
        lines += [
            f"\n## `{name}`: {spec.heading.title}\n",
            f"{bundled_summary(name)}\n",
            f"문제 {len(sheet.variants)}개, 물음 {len([*sheet.numbered()])}개, "
            f"{short_text(sheet.points)}점. 유형: {', '.join(f'`{kind}`' for kind in kinds)}\n",
            f"![{spec.heading.title}의 학습지와 풀이](images/{name}.png)",
        ]
    lines += ["\n## 문제 유형\n", "| `kind` | 묻는 것 |", "| --- | --- |"]
    lines += [f"| `{name}` | {kind_named(name).summary} |" for name in kind_names()]
    return "\n".join(lines) + "\n"


def picture(name: str) -> Image.Image:
    """The worksheet's first page, beside the solution's second."""
    spec = load_spec(name)
    sheet = draw_sheet(spec, SEED, STUDENT.id)
    documents = [
        pages.worksheet(spec.heading, STUDENT, sheet.code, sheet.posed()),
        pages.solution(spec.heading, STUDENT, sheet),
    ]
    shown = (pypdfium2.PdfDocument(data)[page] for page, data in enumerate(pdf.to_pdfs(documents)))
    # A B4 page is drawn as wide as an A4 one.
    left, right = (page.render(scale=744 / page.get_width()).to_pil() for page in shown)
    gap = 8
    both = Image.new("RGB", (2 * left.width + 3 * gap, left.height + 2 * gap), "#c9ced6")
    both.paste(left, (gap, gap))
    both.paste(right, (left.width + 2 * gap, gap))
    return both.quantize(32, Image.Quantize.MAXCOVERAGE)


if __name__ == "__main__":
    (DOCS / "spec.schema.json").write_text(spec_schema(), "utf-8")
    (DOCS / "gallery.md").write_text(gallery(), "utf-8")
    for name in bundled_names():
        picture(name).save(DOCS / "images" / f"{name}.png", optimize=True)
