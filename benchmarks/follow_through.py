"""Whether right work keeps its marks: `python benchmarks/follow_through.py [STUDENTS] [SEED]`.

A simulated student makes one mistake, and then works without fault from their own numbers. They
follow the printed solution, its check, or a textbook formula from the table below. Their arithmetic
is written here, and only the marks come from the grader. A second student makes the same mistake
and guesses a later part, and a third makes up every answer.

Work that meets an impossible number (a rate above 1, a negative count, more cases than there are)
earns nothing by design, so it is counted apart.
"""

import json
import math
import random
import re
import sys
from collections import Counter
from contextlib import suppress
from fractions import Fraction as F
from functools import cache

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.loading import parse_spec
from nekan.grader.marking import mark_sheet
from nekan.model.errors import InputError
from nekan.model.variants import Sheet

# A formula is used where the question has all of its names, and it gives the key from true values.
TEXTBOOK = {
    "tp": "positives - fn; predicted_positives - fp; predicted - fp; total - fn - fp - tn",
    "fn": "positives - tp; predicted_negatives - tn; total - tp - fp - tn",
    "fp": "negatives - tn; predicted_positives - tp; predicted - tp; total - tp - fn - tn",
    "tn": "negatives - fp; predicted_negatives - fn; total - tp - fn - fp",
    "positives": "tp + fn; total - negatives",
    "negatives": "fp + tn; total - positives",
    "predicted_positives": "tp + fp; total - predicted_negatives",
    "predicted_negatives": "fn + tn; total - predicted_positives",
    "total": "tp + fn + fp + tn; positives + negatives; predicted_positives + predicted_negatives",
    "precision": "tp / (tp + fp); tp / predicted_positives; tp / predicted; 1 - fdr",
    "recall": "tp / (tp + fn); tp / positives; 1 - fnr",
    "specificity": "tn / negatives; 1 - fpr",
    "fpr": "fp / negatives; 1 - specificity",
    "fnr": "fn / positives; 1 - recall",
    "npv": "tn / predicted_negatives",
    "fdr": "fp / predicted_positives; 1 - precision",
    "accuracy": "(tp + tn) / total; 1 - error_rate; micro_precision; micro_recall; micro_f1",
    "error_rate": "(fp + fn) / total; 1 - accuracy",
    "f1": "2 * precision * recall / (precision + recall); 2 * tp / (2 * tp + fp + fn)",
    "prevalence": "positives / total",
    "beta": "1 - power",
    "micro_precision": "accuracy; micro_recall",
    "micro_recall": "accuracy; micro_precision",
    "micro_f1": "accuracy; 2 * micro_precision * micro_recall / (micro_precision + micro_recall)",
    "intersection": "truth + predicted - union",
}
# The four cases in which the first release took marks from right work: (question, mistake, part).
EXAMPLES = {
    "F1, with accuracy for precision": (
        {"kind": "rates", "ask": ["precision", "recall", "f1"]},
        "precision-as-accuracy",
        "f1",
    ),
    "PPV, from their own positives": (
        {"kind": "prevalence", "ask": ["predicted_positives", "precision"]},
        None,
        "precision",
    ),
    "FPR, from their own specificity": ({"kind": "rates"}, None, "fpr"),
    "mAP, from their own APs": ({"kind": "mean_ap"}, None, "map"),
}
FUNCTIONS = {
    "F": F,
    "min": min,
    "max": max,
    "abs": abs,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "ln": math.log,
    "round": lambda value, places=0: rounded(value, int(places)),
    "__builtins__": {},
}


class Impossible(Exception):
    """The student's work has met a number that cannot be."""


@cache
def compiled(formula):
    exact = re.sub(r"(?<![\w.])\d+(\.\d+)?", r"F('\g<0>')", formula)
    return compile(exact.replace("^", "**"), "formula", "eval")


@cache
def names(formula):
    return [name for name in compiled(formula).co_names if name not in FUNCTIONS]


def calculate(formula, values):
    """Only the formulas of our own kinds come here, never a teacher's."""
    try:
        return F(eval(compiled(formula), FUNCTIONS, values))
    except (ZeroDivisionError, ValueError, TypeError):
        raise Impossible from None


def rounded(value, places):
    units = math.floor(abs(value) * 10**places + F(1, 2))
    return F(units if value >= 0 else -units, 10**places)


class Question:
    """What a student can know of one variant: its data, and the formulas that fit it."""

    def __init__(self, variant):
        self.variant, self.places = variant, variant.decimals
        self.steps = {step.name: step for step in variant.steps}
        self.key = {}
        for step in variant.steps:
            self.key[step.name] = calculate(step.formula, self.key)
        self.asked = [part.name for part in variant.parts if part.form == "number"]
        self.other_ways = {name: self._other_ways(name) for name in self.steps}

    def _other_ways(self, name):
        found = []
        for formula in filter(None, [self.steps[name].check, *TEXTBOOK.get(name, "").split("; ")]):
            with suppress(Impossible):
                if set(names(formula)) <= self.key.keys():
                    found += [formula] if calculate(formula, self.key) == self.key[name] else []
        return found

    def sources(self, name):
        """Every step that the printed solution uses to reach this one."""
        direct = names(self.steps[name].formula)
        return {*direct, *(source for one in direct for source in self.sources(one))}

    def orders(self):
        """The parts as printed, and as the solution reaches them where one needs a later one."""
        yield self.asked
        if any(self.sources(n) & set(self.asked[i:]) for i, n in enumerate(self.asked)):
            yield [name for name in self.steps if name in self.asked]

    def most(self, name):
        return calculate(self.steps[name].most, self.key) if self.steps[name].most else math.inf

    def check(self, name, value):
        low, high = {"ratio": (0, 1), "signed": (-1, 1), "count": (0, math.inf)}.get(
            self.steps[name].domain, (-math.inf, math.inf)
        )
        if not low <= value <= min(high, self.most(name)):
            raise Impossible
        return value

    def text(self, value, exact=False):
        if value.denominator == 1 or (exact and value.denominator < 10**6):
            return str(value)
        places = 8 if exact else self.places
        return f"{float(rounded(value, places)):.{places}f}"

    def marks(self, typed):
        numbers = zip(self.variant.numbers(1), self.variant.parts, strict=True)
        answers = {number: typed.get(part.name, "") for number, part in numbers}
        return {mark.part: mark for mark in mark_sheet(Sheet("", (self.variant,)), answers)}


class Student:
    """`own` holds the numbers that they go on with, and `tainted` those that the mistake reached.

    An `exact` student writes fractions. The others round as asked, and go on from what they wrote.
    `scrap` names the unasked steps that they have already done, and will not do again another way.
    """

    def __init__(self, question, rng, exact):
        self.question, self.rng, self.exact = question, rng, exact
        self.own, self.typed, self.tainted, self.scrap = {}, {}, set(), set()

    def write(self, name, value):
        self.typed[name] = self.question.text(value, self.exact)
        self.own[name] = F(self.typed[name])
        self.scrap |= self.question.sources(name) - set(self.question.asked)

    def work_out(self, name, pending=()):
        """The value by one of the natural formulas, and whether the mistake has reached it."""
        question = self.question
        if name in self.own:
            return question.check(name, self.own[name]), name in self.tainted
        formulas = [question.steps[name].formula]
        if not pending or (names(formulas[0]) and name not in self.scrap):
            formulas += [one for one in question.other_ways[name] if self._is_handy(one, name)]
        formula = self.rng.choice(formulas)
        inputs = {one: self.work_out(one, (*pending, name)) for one in names(formula)}
        value = calculate(formula, {one: value for one, (value, _) in inputs.items()})
        return question.check(name, value), any(tainted for _, tainted in inputs.values())

    def _is_handy(self, formula, name):
        """Nobody leaves the solution's way, unless to use a number that they have written down."""
        unwritten = [one for one in names(formula) if one not in self.own]
        return len(unwritten) < len(names(formula)) and all(
            self.question.sources(one).isdisjoint({name, *self.own}) for one in unwritten
        )


def plain_slips(question, name, rng):
    key, step = question.key[name], question.steps[name]
    if step.domain == "count":
        values = [key + rng.choice((-2, -1, 1, 2)), key + rng.choice((-10, 10))]
        return [*values, F(round(key * F(rng.randint(50, 150), 100)))]
    unit = F(1, 10**question.places)
    values = [
        key + rng.choice((-1, 1)) * rng.randint(2, 9) * unit,
        key + F(rng.choice((-1, 1)), 10),
    ]
    return [rounded(value, question.places) for value in (*values, F(rng.randint(1, 99), 100))]


def mistakes(question, name, rng):
    """(id, the steps that it gets wrong): in this part, or in unasked counts that lead to it."""
    hidden = [
        one
        for one in sorted(question.sources(name) - set(question.asked))
        if question.steps[one].most
    ]
    for known in question.variant.misconceptions:
        if name in known.parts:
            with suppress(Impossible):
                wrong = {one: calculate(formula, question.key) for one, formula in known.overrides}
                values = dict(wrong)
                for step in question.variant.steps:
                    if step.name not in values:
                        values[step.name] = calculate(step.formula, values)
                yield known.id, {name: values[name]}
                # A printed matrix has no `most`, and misreading it again is another mistake.
                if all(question.steps[one].most and one not in question.asked for one in wrong):
                    yield known.id, wrong
    for value in plain_slips(question, name, rng):
        yield "slip", {name: value}
    if counted := [one for one in hidden if not names(question.steps[one].formula)]:
        one = rng.choice(counted)
        yield "miscount", {one: question.key[one] + rng.choice((-2, -1, 1, 2))}


def attempt(question, order, first, wrong, student):
    """Fill in the sheet. Gives the later parts that the mistake reached, and those impossible."""
    reached, impossible = [], []
    at = order.index(first)
    for name in order[:at]:
        student.write(name, question.key[name])
    student.own |= wrong
    # The same wrong method on a count that this part does not use is a second mistake.
    student.tainted |= wrong.keys() & question.sources(first)
    student.write(first, wrong[first] if first in wrong else student.work_out(first)[0])
    student.tainted.add(first)
    if student.own[first].denominator > 1 and question.steps[first].domain == "count":
        raise Impossible
    for name in order[at + 1 :]:
        try:
            value, tainted = student.work_out(name)
        except Impossible:
            impossible.append(name)
            continue
        student.write(name, value)
        if tainted:
            student.tainted.add(name)
            reached.append(name)
    return reached, impossible


def would_have_shown(question, order, first, wrong):
    """Whether a miscount in an unasked step would have spoilt a part before `first`."""
    hidden = wrong.keys() - {first}
    return any(question.sources(name) & hidden for name in order[: order.index(first)])


def random_guess(question, name, rng):
    key, domain = question.key[name], question.steps[name].domain
    if domain == "count":
        return str(rng.randint(0, int(min(question.most(name), max(20, 3 * key)))))
    top = 1 if domain in ("ratio", "signed") else max(1, 3 * key)
    return question.text(F(rng.random()) * top)


def lazy_guess(question, name, written, rng):
    """A stock number, or one that is on the sheet already."""
    stock = ["0", "1", "10"] if question.steps[name].domain == "count" else ["0", "0.5", "1"]
    return rng.choice([*stock, rng.choice(written)])


def guess(question, order, name, student, rng, tally):
    earlier = {
        one: text for one, text in student.typed.items() if one in order[: order.index(name)]
    }
    guesses = [("random", random_guess(question, name, rng)) for _ in range(2)]
    for sort, text in [*guesses, ("lazy", lazy_guess(question, name, [*earlier.values()], rng))]:
        carried = question.marks(earlier | {name: text})[name].verdict == "follow_through"
        is_right_work = rounded(F(text), question.places) == rounded(
            student.own[name], question.places
        )
        tally[sort] += 1
        tally[f"{sort} carried"] += carried
        tally["right by luck"] += carried and is_right_work


def make_up(question, rng, tally):
    """Whole sheets with no work on them: a random number, or the same one, in every blank."""
    sheets = [{name: random_guess(question, name, rng) for name in question.asked}]
    for count, rate in [("1", "1"), ("0", "0"), ("5", "0.5"), ("10", f"0.{rng.randint(6, 9)}")]:
        domains = {name: question.steps[name].domain for name in question.asked}
        sheets.append({name: count if one == "count" else rate for name, one in domains.items()})
    for typed in sheets:
        marks = question.marks(typed)
        tally["made up"] += len(question.asked) - 1
        tally["made up carried"] += sum(one.verdict == "follow_through" for one in marks.values())


def sit(question, rng, tally, only_mistake=None, only_part=None):
    """Every mistake once, on one variant. Yields the work that lost marks."""
    for order in question.orders():
        for first in order[:-1]:
            for id, wrong in mistakes(question, first, rng):
                if only_mistake not in (None, id) or would_have_shown(
                    question, order, first, wrong
                ):
                    continue
                student = Student(question, rng, exact=rng.random() < 0.5)
                try:
                    reached, impossible = attempt(question, order, first, wrong, student)
                except Impossible:
                    continue
                tally["impossible"] += len(impossible)
                if not (reached := [name for name in reached if only_part in (None, name)]):
                    continue
                marks = question.marks(student.typed)
                if marks[first].verdict == "correct":
                    continue
                lost = [name for name in reached if marks[name].points != marks[name].max_points]
                if marks[first].verdict == "follow_through":
                    lost = lost[1:]  # TP and FN follow from each other, and either may be charged.
                tally["later"] += len(reached)
                tally["kept"] += len(reached) - len(lost)
                if lost:
                    yield id, first, lost, student.typed
                guess(question, order, rng.choice(reached), student, rng, tally)


def drawn(settings, students, seed):
    spec = parse_spec(json.dumps({"questions": [settings]}), "follow_through.yaml")
    for student in range(students):
        with suppress(Impossible):  # an undefined key
            yield Question(draw_sheet(spec, seed, str(student)).variants[0])


def askings(kind, rng):
    """The default parts, all that can be asked together, and some of those in another order."""
    everything = []
    for name in kind_named(kind).askable():
        with suppress(InputError):
            next(drawn({"kind": kind, "ask": [*everything, name]}, 1, "askable"), None)
            everything.append(name)
    if everything:
        yield {"kind": kind}
        yield {"kind": kind, "ask": everything}
        for difficulty in ("easy", "normal", "hard"):
            some = rng.sample(everything, min(4, len(everything)))
            yield {"kind": kind, "ask": some, "difficulty": difficulty}


def simulate(settings, students, seed, only_mistake=None, only_part=None):
    rng, tally = random.Random(f"{seed} {settings}"), Counter()
    for question in drawn(settings, students, seed):
        list(sit(question, rng, tally, only_mistake, only_part))
        if tally["later"]:
            make_up(question, rng, tally)
    return tally


def simulate_kind(kind, students, seed):
    all_settings = askings(kind, random.Random(f"{seed} {kind}"))
    return sum((simulate(settings, students, seed) for settings in all_settings), Counter())


def guesses_carried(tally):
    sorts = ("random", "lazy", "made up")
    return sum(tally[f"{sort} carried"] for sort in sorts) / sum(tally[sort] for sort in sorts)


def row(title, tally):
    guesses = tally["random"] + tally["lazy"] + tally["made up"]
    shares = [
        tally["kept"] / tally["later"],
        guesses_carried(tally),
        tally["right by luck"] / guesses,
        *(tally[f"{sort} carried"] / tally[sort] for sort in ("random", "lazy", "made up")),
    ]
    cells = "".join(f"{share:>9.1%}" for share in shares)
    return f"{title:<32}{tally['later']:>9,}{cells}{tally['impossible']:>12,}"


def main():
    students = int(sys.argv[1]) if sys.argv[1:] else 20
    seed = sys.argv[2] if sys.argv[2:] else "follow-through"
    print("Targets: 99% of later parts kept, and under 3% of guesses carried.")
    print("`by luck` are the carried guesses that equal the faultless student's answer.")
    heads = ("later", "kept", "guesses", "by luck", "random", "lazy", "made up")
    print(" " * 32 + "".join(f"{head:>9}" for head in heads) + "  impossible")
    total = Counter()
    for kind in kind_names():
        tally = simulate_kind(kind, students, seed)
        if tally["later"]:
            total += tally
            print(row(kind, tally), flush=True)
    print(row("All kinds", total))
    for title, (settings, mistake, part) in EXAMPLES.items():
        print(row(title, simulate(settings, 10 * students, seed, mistake, part)))


if __name__ == "__main__":
    main()
