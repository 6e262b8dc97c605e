"""A term's tables: term.csv and concepts.csv for programs, and term.xlsx for people."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from nekan.model.numbers import round_half_up, short_text
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.subject.families import FAMILIES
from nekan.model.term.mastery import CONCEPT_RULE, HABIT_NAMES, HABIT_RULE, LEVEL_NAMES
from nekan.model.term.summaries import STATUS_NAMES
from nekan.model.term.transcripts import Column, Term, Transcript
from nekan.tables.formats.writing import ALERT, CENTRED, MUTED, NUMBER, Book, csv_bytes, write_text

_Cell = tuple[str | Fraction | int | None, Any]
_WHO = [("반", 12), ("학번", 13), ("이름", 12)]
_GOOD = {"bg_color": "#DCE9F8", "font_color": "#1F3A5F"}


def term_csv(term: Term) -> bytes:
    """A row for each class that a student is in, and one for each worksheet that they were not given."""
    rows = [("student", "name", "section", "assignment", "score", "max_score", "status")]
    for one in term.transcripts:
        who = one.student.id, one.student.name, one.student.section
        for column, shown in zip(term.columns, one.works, strict=True):
            own = [index for index in column.summaries if index in one.by_summary]
            for index in own or column.summaries[:1]:
                work = one.by_summary.get(index, shown)
                score = "" if work.score is None else short_text(work.score)
                most = short_text(work.max_score) if own else ""
                rows.append((*who, term.summaries[index].name, score, most, work.status))
    return csv_bytes(rows)


def concepts_csv(term: Term) -> bytes:
    rows = [
        (one.student.id, concept, str(m.asked), f"{round(m.earned, 4):.10g}", m.level)
        for one in term.transcripts
        for concept, m in one.concepts.items()
    ]
    return csv_bytes([("student", "concept", "asked", "earned", "status"), *rows])


def term_xlsx(term: Term) -> bytes:
    """Only a final score is a number."""
    writer = _Writer(term)
    writer.scores()
    writer.means()
    writer.concepts()
    writer.mistakes()
    if term.practice:
        writer.practice()
    writer.rules()
    return writer.book.finish()


class _Writer:
    def __init__(self, term: Term) -> None:
        self.term, self.book = term, Book()
        style = self.book.style
        self.text, self.number = style(), style(NUMBER)
        self.total = style(NUMBER, {"bold": True})
        self.dropped = style(NUMBER, MUTED, {"font_strikeout": True})
        self.muted, self.alert = style(NUMBER, MUTED), style(ALERT, CENTRED)
        good = style(_GOOD, CENTRED)
        self.states = {"mastered": good, "got_over": good, "too_little_evidence": self.muted}

    def _sheet(
        self,
        title: str,
        columns: Sequence[tuple[str, float]],
        rows: Iterable[Sequence[_Cell]],
        frozen: int = len(_WHO),
    ) -> None:
        sheet, line = self.book.table(title, columns, frozen), 0
        for line, row in enumerate(rows, 1):
            for place, (value, style) in enumerate(row):
                if value is None or isinstance(value, str):
                    write_text(sheet, line, place, value or "", style)
                else:
                    shown = value if value.denominator == 1 else round_half_up(value, 2)
                    sheet.write_number(line, place, float(shown), style)
        sheet.autofilter(0, 0, line, len(columns) - 1)

    def _who(self, one: Transcript) -> list[_Cell]:
        who = one.student
        return [(who.section, self.text), (who.id, self.text), (who.name, self.text)]

    def _headings(self) -> list[tuple[str, float]]:
        def heading(column: Column) -> str:
            scale = f"{short_text(column.out_of)}점" if column.out_of else "득점률 %"
            return f"{column.name} ({scale}, 비중 {short_text(self.term.share_of(column), 1)}%)"

        return [_fitted(heading(column)) for column in self.term.columns]

    def scores(self) -> None:
        last = [("총점", 9), ("지금까지 (참고)", 17), ("비고", 60)]
        rows = map(self._score_row, self.term.transcripts)
        self._sheet("학기 성적", [*_WHO, *self._headings(), *last], rows)

    def _score_row(self, one: Transcript) -> list[_Cell]:
        cells, total = self._who(one), one.total
        for at, (column, work) in enumerate(zip(self.term.columns, one.works, strict=True)):
            if work.score is None:
                style = self.alert if at in total.waits_for else self.muted
                cells.append((STATUS_NAMES[work.status], style))
            else:
                style = self.dropped if at in total.dropped else self.number
                cells.append((work.score if column.out_of else work.percent, style))
        so_far = total.so_far if total.value is None else None
        remarks = " · ".join(self.term.remarks(one))
        return [*cells, (total.value, self.total), (so_far, self.muted), (remarks, self.text)]

    def means(self) -> None:
        rows: list[list[_Cell]] = [
            [
                (means.name, self.text),
                (means.students, self.number),
                *(
                    (None if mean is None else column.shown(mean), self.number)
                    for column, mean in zip(self.term.columns, means.columns, strict=True)
                ),
                (means.total, self.total),
                (means.totals, self.number),
            ]
            for means in self.term.means
        ]
        last = [("총점 평균", 12), ("총점이 나온 학생", 18)]
        self._sheet("반 평균", [("반", 12), ("학생 수", 10), *self._headings(), *last], rows, 1)

    def concepts(self) -> None:
        def cell(one: Transcript, concept: str) -> _Cell:
            if not (found := one.concepts.get(concept)):
                return None, self.text
            return LEVEL_NAMES[found.level], self.states.get(found.level, self.alert)

        concepts = self.term.concepts
        rows = ([*self._who(one), *(cell(one, c) for c in concepts)] for one in self.term.present)
        self._sheet("개념", [*_WHO, *(_fitted(CONCEPTS[c]) for c in concepts)], rows)

    def mistakes(self) -> None:
        def where(one: Transcript, family: str) -> str:
            pairs = zip(self.term.columns, one.works, strict=True)
            return ", ".join(c.name for c, w in pairs if (s := w.families.get(family)) and s.made)

        rows: Iterable[list[_Cell]] = (
            [
                *self._who(one),
                (FAMILIES[family], self.text),
                (HABIT_NAMES[found.state], self.states.get(found.state, self.alert)),
                (found.made, self.number),
                (where(one, family), self.text),
            ]
            for one in self.term.present
            for family, found in one.habits.items()
        )
        columns = [("실수", 44), ("지금", 12), ("횟수", 8), ("나온 학습지", 60)]
        self._sheet("실수", [*_WHO, *columns], rows)

    def practice(self) -> None:
        rows: Iterable[list[_Cell]] = (
            [
                *self._who(one),
                (CONCEPTS[concept], self.text),
                (done.asked, self.number),
                (round(done.earned), self.number),
            ]
            for one in self.term.present
            for concept, done in self.term.practice.get(one.student.id, {}).items()
        )
        self._sheet("연습", [*_WHO, ("개념", 30), ("푼 물음", 10), ("맞힌 물음", 12)], rows)

    def rules(self) -> None:
        lines = [
            *(("총점", sentence) for sentence in self.term.rules.sentences),
            ("개념", CONCEPT_RULE),
            ("실수", HABIT_RULE),
            *(("알림", str(notice)) for notice in self.term.notices),
        ]
        rows = ([(about, self.text), (sentence, self.text)] for about, sentence in lines)
        self._sheet("읽는 법", [("항목", 8), ("내용", 150)], rows, 0)


def _fitted(heading: str) -> tuple[str, float]:
    """A Hangul syllable is two digits wide, and the filter's button takes three more."""
    return heading, min(50, max(11, 3 + len(heading.encode("cp949", "replace"))))
