"""`undo`: listing a class's imports, and taking one back whole."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from nekan.classroom.home import paths
from nekan.classroom.home.store import Store
from nekan.classroom.responses.imports import compare_answers
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.verbs.take_in import add_files
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.records import Importable, Origin, Record, Submission, Undo

_ORIGIN_NAMES = {
    "table": "입력한 표",
    "report": "설문·LMS 응답",
    "scan": "스캔",
    "review": "선생님의 결정",
}


class ListedImport(NamedTuple):
    """`number` counts from 1. `size` is in rows, pages or decisions.

    `replaced` counts the answers that it changed or removed when it came. A `superseded` table has
    a newer version.
    """

    number: int
    name: str
    origin: Origin | Literal["review"]
    time: str
    size: int
    replaced: int
    state: Literal["counted", "superseded", "undone"]

    @property
    def summary(self) -> str:
        unit = {"scan": "답안지 {:,}쪽", "review": "{:,}건"}.get(self.origin, "답안 {:,}건")
        return (
            f"{_ORIGIN_NAMES[self.origin]}, {unit.format(self.size)}, 바꾼 답 {self.replaced:,}개"
        )

    @property
    def state_name(self) -> str:
        return {"counted": "반영됨", "superseded": "새 표로 바뀜", "undone": "취소됨"}[self.state]


def list_imports(records: Sequence[Record]) -> list[ListedImport]:
    ledger = Ledger(records)
    sizes = Counter(
        (record.imported, isinstance(record, Submission))
        for record in records
        if isinstance(record, Importable)
    )
    return [
        ListedImport(
            number,
            one.name,
            one.origin,
            one.time,
            sizes[one.id, one.origin != "review"],
            one.replaced,
            "counted" if ledger.counts(id) else "undone" if id in ledger.undone else "superseded",
        )
        for number, (id, one) in enumerate(ledger.imports.items(), 1)
    ]


def imports_of(store: Store) -> list[ListedImport]:
    """The class's imports, with whatever has been typed since as the last of them."""
    add_files(store)
    return list_imports(store.records())


def undo_import(store: Store, number: int, *, restore: bool = False) -> list[Notice]:
    """Take back the import with this number, or let it count again. Nothing is ever erased."""
    classroom = store.load()
    add_files(store)
    with store.locked():
        records = store.records()
        old = Ledger(records)
        entries = [*old.imports.values()]
        if not 1 <= number <= len(entries):
            fix = (
                f"1부터 {len(entries)}까지의 번호가 있습니다."
                if entries
                else "아직 가져온 것이 없습니다."
            )
            raise InputError(f"{number}번 가져오기는 없습니다.", fix, code="no_such_import")
        entry = entries[number - 1]
        name = f"{number}번 가져오기({entry.name})"
        if (entry.id in old.undone) != restore:
            state = "취소한 적이 없습니다" if restore else "이미 취소했습니다"
            return [Notice("undo_unneeded", f"{name}는 {state}.", number=number)]
        undo = Undo(entry.id, restore)
        store.append([undo])
    new = Ledger([*records, undo])
    code, done = (
        ("import_restored", "되살렸습니다") if restore else ("import_undone", "취소했습니다")
    )
    notices = [Notice(code, f"{name}를 {done}.", number=number)]
    if entry.id in new.superseded:
        text = "이 표는 더 새로운 표로 바뀌어 있어, 점수는 그대로입니다."
        notices.append(Notice("import_superseded", text, number=number))
    elif entry.name == paths.ANSWERS and not restore:
        text = "입력표 파일은 그대로입니다. 그 파일을 고쳐 저장하면 전체를 다시 읽습니다."
        notices.append(Notice("own_table_kept", text, number=number))
    for index, one in enumerate(entries, 1):
        if one is not entry and new.counts(one.id) and not old.counts(one.id):
            text = f"그 앞의 {index}번 표({one.name})를 다시 반영합니다."
            notices.append(Notice("import_revived", text, number=index))
    return [*notices, *compare_answers(classroom, old, new, name).notices]
