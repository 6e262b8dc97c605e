"""A class that was made from a bundled name goes on under it, after that spec has changed."""

import pytest
from msgspec.structs import replace

import nekan
from nekan.classroom.home.folder import FolderStore
from nekan.generator.spec import bundled
from nekan.model.errors import InputError

RELEASED_FINAL = """\
# 혼동행렬에서 언어 모델까지 고루 묻는 기말고사입니다. 학생마다 문제와 순서가 다릅니다.
title: 분류 모델의 평가 기말고사
instructions: 계산기를 쓸 수 있다.
shuffle: true               # 학생마다 문제의 순서를 섞습니다.
questions:                  # 어느 문제가 뽑혀도 100점 만점입니다.
  - id: rates
    kind: rates
    ask: [precision, recall, specificity, f1]
    points: 4

  - id: statements
    kind: statements
    ask: [combination]
    points: 6

  - id: prevalence
    kind: prevalence
    ask: [predicted_positives, precision]
    points: 5

  - id: roc
    kind: roc
    ask: [shape, best_tpr, auc]
    points: 4

  - draw: 1                 # pool의 문제 중 학생마다 이만큼을 뽑습니다.
    pool:
      - {id: move-threshold, kind: threshold_move, ask: [recall, precision, never_falls], points: 4}
      - {id: cost, kind: cost, compare: models, ask: [cost1, best, lowest], points: 4}

  - draw: 1
    pool:
      - {id: hypothesis, kind: hypothesis, ask: [alpha, power], points: 4}
      - {id: paradox, kind: paradox, ask: [baseline_accuracy, recall], points: 4}

  - id: averages
    kind: averages
    ask: [macro_recall, micro_recall]
    points: 4

  - draw: 1
    pool:
      - {id: iou, kind: iou, ask: [iou, verdict], points: 4}
      - {id: average-precision, kind: average_precision, ask: [recall, ap], points: 4}

  - draw: 2
    pool:
      - {id: ner, kind: ner, ask: [token_precision, strict_recall], points: 5}
      - {id: bleu, kind: bleu, ask: [p2, bleu2], points: 5}
      - {id: rouge, kind: rouge, ask: [rouge2_recall, rougel_recall], points: 5}
      - {id: rag, kind: rag, ask: [recall_at_k, faithfulness], points: 5}
"""
REWRITTEN = "title: 새 판\nquestions:\n  - {id: other, kind: totals}\n"


def generate(source, folder, count, **more):
    nekan.generate(source, folder, count=count, formats=["html"], **more)
    return FolderStore(folder).load()


def test_a_class_of_the_released_final_takes_late_students(tmp_path):
    (tmp_path / "old.yaml").write_text(RELEASED_FINAL, "utf-8")
    folder = tmp_path / "반"
    before = generate(tmp_path / "old.yaml", folder, 1)
    # As a class of format 1 has it.
    FolderStore(folder).save(replace(before, bundled=""))
    after = generate("final", folder, 2)
    assert len(after.seats) == 2
    assert (after.spec, after.outline, after.sheets[0]) == (
        RELEASED_FINAL,
        before.outline,
        before.sheets[0],
    )
    with pytest.raises(InputError):
        generate("basic", folder, 3)


def test_a_name_means_its_edition_until_the_class_is_drawn_again(tmp_path, monkeypatch):
    folder = tmp_path / "반"
    before = generate("basic", folder, 1)
    monkeypatch.setattr(bundled, "bundled_text", lambda name: REWRITTEN)
    after = generate("basic", folder, 2)
    assert (len(after.seats), after.heading, after.spec) == (2, before.heading, before.spec)
    assert generate("basic", folder, 2, redraw=True).spec == REWRITTEN
