"""Students who match boxes, entities, n-grams and documents."""

import re
from collections import Counter
from fractions import Fraction as F
from functools import cache
from math import exp, prod, sqrt

from benchmarks.students.pages import harmonic, instead, mean, number, numbers, over
from nekan.model.blocks import Table


def iou(page):
    truth, guess = (numbers(box) for box in re.findall(r"\((\d+, \d+, \d+, \d+)\)", page.text))

    def size(box, extra=0):
        return prod(max(0, box[at + 2] - box[at] + extra) for at in (0, 1))

    def worked(extra=0, union=None):
        shared = size(inner, extra)
        union = union or size(truth, extra) + size(guess, extra) - shared
        return {"intersection": shared, "union": union, "iou": shared / union}

    inner = [*map(max, truth[:2], guess[:2]), *map(min, truth[2:], guess[2:])]
    hull = [*map(min, truth[:2], guess[:2]), *map(max, truth[2:], guess[2:])]
    return worked(), {
        "iou-summed": worked(union=size(truth) + size(guess)),
        "iou-hull": worked(union=size(hull)),
        "iou-plus-one": worked(extra=1),
        "iou-over-truth": {"iou": size(inner) / size(truth)},
        "iou-over-predicted": {"iou": size(inner) / size(guess)},
        "iou-dice": {"iou": 2 * size(inner) / (size(truth) + size(guess))},
    }


def overlap(hits, called, actual, prefix=""):
    p, r = over(hits, called), over(hits, actual)
    values = {"tp": hits, "fp": called - hits, "fn": actual - hits, "precision": p, "recall": r}
    return {prefix + name: value for name, value in (values | {"f1": harmonic(p, r)}).items()}


def turned(right):
    """Each precision for its recall, and the other way round."""
    pairs = [(name, name.replace("precision", "recall")) for name in right if "precision" in name]
    return {a: right[b] for pair in pairs for a, b in (pair, pair[::-1])}


def detection(page):
    objects = dict(re.findall(r"([A-Z])\((.+?)\)", page.text))
    found = list(zip(page.row("예측한 종류"), page.row("겹친 물체"), page.row("IoU"), strict=True))

    def worked(passes=lambda value: value >= F(1, 2), *, by_class=True, once=True):
        hit = [
            name
            for label, name, value in found
            if name in objects
            and passes(number(value))
            and (objects[name] == label or not by_class)
        ]
        return overlap(len(set(hit) if once else hit), len(found), len(objects))

    touched = {name for _, name, _ in found}
    return worked(), {
        "duplicate-as-tp": worked(once=False),
        "strict-cutoff": worked(lambda value: value > F(1, 2)),
        "any-overlap": worked(lambda value: value > 0),
        "any-class": worked(by_class=False),
        "fn-untouched": {"fn": len(objects.keys() - touched)},
        "swapped-denominators": turned(worked()),
    }


def ap(hits, objects, *, interpolated=True):
    precisions = [F(sum(hits[:rank]), rank) for rank in range(1, len(hits) + 1)]
    heights = (
        max(precisions[at:]) if interpolated else precisions[at]
        for at, hit in enumerate(hits)
        if hit
    )
    return sum(heights) / F(objects)


def average_precision(page):
    objects = page.stated("모두 #개")
    listed = list(zip(map(number, page.row("신뢰도")), page.row("겹친 물체"), strict=True))
    names = [name for _, name in sorted(listed, reverse=True)]

    def judged(names):
        return [name != "없음" and name not in names[:at] for at, name in enumerate(names)]

    hits = judged(names)

    def worked(hits):
        return overlap(sum(hits), len(hits), objects) | {"ap": ap(hits, objects)}

    aps = {
        "ap-over-found": ap(hits, sum(hits)),
        "ap-over-detections": ap(hits, len(hits)),
        "ap-interpolation": ap(hits, objects, interpolated=False),
        "ap-last-precision": F(sum(hits), len(hits)),
        "ap-unsorted": ap(judged([name for _, name in listed]), objects),
    }
    return worked(hits), instead("ap", aps) | {
        "duplicate-as-tp": worked([name != "없음" for name in names]),
        "swapped-denominators": turned(worked(hits)),
    }


def mean_ap(page):
    rows = page.blocks(Table)[0].rows
    classes = [([one == "TP" for one in row[2].split(", ")], number(row[1])) for row in rows]

    def worked(rule):
        aps = [rule(*one) for one in classes]
        return {"ap1": aps[0], "ap2": aps[1], "map": mean(aps)}

    weighted = sum(ap(*one) * one[1] for one in classes) / sum(size for _, size in classes)
    return worked(ap), {
        "ap-over-found": worked(lambda hits, _: ap(hits, sum(hits))),
        "ap-interpolation": worked(lambda *one: ap(*one, interpolated=False)),
        "map-weighted": {"map": weighted},
        "map-summed": {"map": worked(ap)["map"] * len(classes)},
    }


def ner(page):
    def entities(tags):
        found = []
        for at, tag in enumerate(tags):
            if tag.startswith("B-"):
                found.append([tag[2:], at, at])
            elif found and found[-1][::2] == [tag[2:], at - 1]:
                found[-1][2] = at
        return [tuple(one) for one in found]

    def tags(side):
        rows = (spans for label, spans in page.sentences() if side in label)
        return [span.tag.removeprefix("O") for spans in rows for span in spans]

    truth, guess = tags("정답"), tags("예측")
    pairs = [(a[2:], b[2:]) for a, b in zip(truth, guess, strict=True)]
    actual, called = entities(truth), entities(guess)

    def tokens(same, prefix="token_"):
        counts = (sum(map(bool, side)) for side in (guess, truth))
        return overlap(sum(bool(a and b and same(a, b)) for a, b in pairs), *counts, prefix)

    def strict(same, prefix="strict_"):
        hits = sum(any(same(one, other) for other in actual) for one in called)
        return overlap(hits, len(called), len(actual), prefix)

    right = tokens(str.__eq__) | strict(tuple.__eq__)
    return right, {
        "ner-partial": strict(lambda a, b: a[0] == b[0] and a[1] <= b[2] and b[1] <= a[2]),
        "ner-any-type": tokens(lambda *_: True) | strict(lambda a, b: a[1:] == b[1:]),
        "ner-with-o": overlap(sum(a == b for a, b in pairs), len(pairs), len(pairs), "token_"),
        "ner-other-unit": tokens(str.__eq__, "strict_") | strict(tuple.__eq__, "token_"),
        "swapped-denominators": turned(right),
    }


def texts(page):
    rows = [(label, [span.text for span in spans]) for label, spans in page.sentences()]
    (candidate,) = (words for label, words in rows if "후보" in label)
    return candidate, [words for label, words in rows if "참조" in label]


def grams(words, n):
    return Counter(zip(*(words[at:] for at in range(n)), strict=False))


def bleu(page):
    candidate, every = texts(page)

    def worked(
        references=every,
        *,
        hits=min,
        bottom=Counter.total,
        penalty=None,
        combine=lambda a, b: sqrt(a * b),
    ):
        def precision(n):
            own = grams(candidate, n)
            most = {gram: max(grams(one, n)[gram] for one in references) for gram in own}
            return F(sum(hits(count, most[gram]) for gram, count in own.items()), bottom(own))

        c = len(candidate)
        r = min(map(len, references), key=lambda size: (abs(size - c), size))
        bp = F((penalty or (lambda c, r: min(1, exp(1 - r / c))))(c, r))
        p1, p2 = precision(1), precision(2)
        return {"p1": p1, "p2": p2, "bp": bp, "bleu2": bp * F(combine(p1, p2))}

    return worked(), {
        "no-clipping": worked(hits=lambda count, most: count * bool(most)),
        "bleu-distinct": worked(hits=lambda _, most: bool(most), bottom=len),
        "bleu-first-reference": worked(every[:1]),
        "bleu-arithmetic-mean": worked(combine=lambda a, b: (a + b) / 2),
        "bleu-no-root": worked(combine=lambda a, b: a * b),
        "bleu-no-penalty": worked(penalty=lambda c, r: 1),
        "bleu-inverted-penalty": worked(penalty=lambda c, r: exp(1 - c / r) if c < r else 1),
        "bleu-long-penalty": worked(penalty=lambda c, r: exp(1 - max(r / c, c / r))),
    }


def rouge(page):
    candidate, (reference,) = texts(page)

    @cache
    def common(i=0, j=0):
        if i == len(candidate) or j == len(reference):
            return 0
        same = candidate[i] == reference[j]
        return 1 + common(i + 1, j + 1) if same else max(common(i + 1, j), common(i, j + 1))

    def shared(n):
        return (grams(candidate, n) & grams(reference, n)).total()

    def scored(name, hits, n=1):
        return overlap(hits, len(candidate) - n + 1, len(reference) - n + 1, f"rouge{name}_")

    def unclipped(n):
        return scored(
            n,
            sum(
                count for gram, count in grams(candidate, n).items() if gram in grams(reference, n)
            ),
            n,
        )

    right = scored(1, shared(1)) | scored(2, shared(2), 2) | scored("l", common())
    return right, {
        "swapped-denominators": turned(right),
        "no-clipping": unclipped(1) | unclipped(2),
        "words-as-ngrams": scored(2, shared(2)),
        "rouge-contiguous": scored("l", max(n for n in range(1, len(candidate)) if shared(n))),
        "rouge-any-order": scored("l", shared(1)),
    }


def rag(page):
    """Faithfulness takes reading, which these students cannot do."""
    relevant = set(numbers(re.search(r"문서는 ([\d, ]+)번", page.text)[1]))
    hits = [number(one) in relevant for one in page.row("문서 번호")]
    k, stored = int(page.stated("@#")), page.stated("문서 #개")

    def scored(found, called, actual):
        return {"precision_at_k": over(found, called), "recall_at_k": over(found, actual)}

    found = sum(hits[:k])
    return scored(found, k, len(relevant)), {
        "swapped-denominators": scored(found, len(relevant), k),
        "rag-no-cutoff": scored(sum(hits), len(hits), len(relevant)),
        "rag-over-listed": scored(found, k, sum(hits)),
        "rag-over-corpus": scored(found, stored, stored),
    }
