"""How often the term's two rules are right, on simulated students who learn at known times.

    python -m benchmarks.mastery           three seeds that the rules were not tuned on
    python -m benchmarks.mastery --tune    other constants, on the tuning seed

The students type answers on real sheets, which the grader marks. Each rule is asked after every
worksheet, and compared with what the student then knew.
"""

import argparse
import random
from collections import Counter, defaultdict
from functools import partial
from itertools import product

from benchmarks import inputs
from nekan.classroom.roster.issuing import issue
from nekan.classroom.term.summarise import summarise
from nekan.generator.spec.loading import load_spec
from nekan.model.records import Submission
from nekan.model.term.mastery import habit, mastery
from nekan.model.variants import CIRCLED

WEEKS = (
    "chapter-2-matrix", "basic", "chapter-3-rates", "high-school", "chapter-1-threshold",
    "medical", "chapter-4-roc", "adsp", "basic", "final",
)  # fmt: skip
TUNING_SEED, OTHER_SEEDS = "tuning", ("first", "second", "third")
NEVER = len(WEEKS)


class Learner:
    """Knows each concept from a week of its own. Until then they are right only now and then."""

    def __init__(self, rng):
        self.rng = rng
        self.slips, self.guesses = rng.uniform(0.03, 0.25), rng.uniform(0.05, 0.45)
        self.learns = defaultdict(self.pick_week)

    def pick_week(self):
        return self.rng.choices([0, self.rng.randrange(1, NEVER), NEVER], [3, 5, 2])[0]

    def has_learnt(self, subject, week):
        return week >= self.learns[subject]

    def answer(self, variant, part, week):
        chance = 1 - self.slips if self.has_learnt(part.concept, week) else self.guesses
        return variant.answer(part) if self.rng.random() < chance else self.wrong(variant, part)

    def wrong(self, variant, part):
        """A blank, a known mistake, or a number near the key."""
        roll, known = self.rng.random(), list(mistaken(variant, part))
        if roll < 0.15 or not (known or part.form == "number"):
            return ""
        if known and (roll < 0.6 or part.form != "number"):
            return self.rng.choice(known)[1]
        return f"{float(variant.values[part.name] or 0) * self.rng.uniform(0.5, 1):.3f}"


class Mistaker(Learner):
    """Holds one family of mistakes in five, until a week of its own, and then only slips at random."""

    def __init__(self, rng):
        super().__init__(rng)
        self.lapses = rng.uniform(0.5, 0.9)

    def pick_week(self):
        return self.rng.choices([0, self.rng.randrange(1, NEVER), NEVER], [80, 14, 6])[0]

    def answer(self, variant, part, week):
        held = [
            text for family, text in mistaken(variant, part) if not self.has_learnt(family, week)
        ]
        if held and self.rng.random() < self.lapses:
            return self.rng.choice(held)
        return self.wrong(variant, part) if self.rng.random() < self.slips else variant.answer(part)


def mistaken(variant, part):
    """(family, what a student with that mistake types)."""
    for index, option in enumerate(part.options):
        if index != part.key and (known := variant.misconception(option.misconception)):
            yield known.family, CIRCLED[index] if part.form == "choice" else option.text
    for known, value in variant.mistakes(part) if part.form == "number" else ():
        if value is not None and value != variant.values[part.name]:
            yield known.family, variant.step(part).text(value, variant.decimals)


def simulate(seed, size):
    """For concepts and for families: (history so far, whether it was learnt by then)."""
    rng, students = random.Random(seed), inputs.students(size)
    rooms = [issue(load_spec(name), students, f"{seed} {week}") for week, name in enumerate(WEEKS)]
    found = []
    for kind, evidence in ((Learner, "concepts"), (Mistaker, "families")):
        minds = {student.id: kind(rng) for student in students}
        histories, cases = defaultdict(list), []
        for week, room in enumerate(rooms):
            # One student in twenty is absent.
            records = [
                sent(room, s, minds[s.student.id], week) for s in room.seats if rng.random() > 0.05
            ]
            for work in summarise("", room, records).works:
                for subject, seen in getattr(work, evidence).items():
                    history = histories[work.student.id, subject]
                    history.append(seen)
                    cases.append((tuple(history), minds[work.student.id].has_learnt(subject, week)))
        found.append(cases)
    return found


def sent(room, seat, mind, week):
    typed = {
        number: "" if part.form == "written" else mind.answer(variant, part, week)
        for number, variant, part in room.sheet_of(seat).numbered()
    }
    return Submission(seat.student.id, seat.student, typed, "", whole=True, origin="web")


def by_mastery(history, **constants):
    return {"mastered": True, "not_yet": False}.get(mastery(history, **constants).level)


def by_habit(history, **constants):
    return {"got_over": True, "persists": False}.get(habit(history, **constants).state)


def by_latest_worksheet(history):
    return not history[-1].made


CONCEPT_RULES = {
    "the rule": by_mastery,
    "baseline: plain mean": partial(by_mastery, earlier_weight=1),
    "baseline: latest worksheet": partial(by_mastery, earlier_weight=0),
    "baseline: plain mean, no minimum": partial(by_mastery, earlier_weight=1, fewest=1),
}
FAMILY_RULES = {"the rule": by_habit, "baseline: made on the latest worksheet": by_latest_worksheet}


def report(title, rules, cases):
    print(f"\n{title}: {len(cases):,} cases, {sum(t for _, t in cases) / len(cases):.0%} learnt")
    print(f"{'':<44}{'no verdict':>11}{'right':>8}{'when yes':>10}{'when no':>9}")
    for name, rule in rules.items():
        said = Counter((rule(history), truth) for history, truth in cases)
        yes, no = (said[verdict, True] + said[verdict, False] for verdict in (True, False))
        right = (said[True, True] + said[False, False]) / (yes + no)
        print(
            f"{name:<44}{1 - (yes + no) / len(cases):>11.1%}{right:>8.1%}"
            f"{said[True, True] / yes:>10.1%}{said[False, False] / no:>9.1%}"
        )


def tuning_rules():
    concepts = {
        f"weight {weight}, pass {mark}, fewest {fewest}": partial(
            by_mastery, earlier_weight=weight, pass_mark=mark, fewest=fewest
        )
        for weight, mark, fewest in product((0.25, 1 / 3, 0.5, 0.7), (0.5, 0.6, 0.7, 0.8), (3,))
    }
    families = {f"{n} right": partial(by_habit, right_to_get_over=n) for n in (1, 2, 3, 4)}
    return CONCEPT_RULES | concepts, FAMILY_RULES | families


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--students", type=int, default=100)
    options = parser.parse_args()
    runs = [
        simulate(seed, options.students)
        for seed in ([TUNING_SEED] if options.tune else OTHER_SEEDS)
    ]
    concept_rules, family_rules = tuning_rules() if options.tune else (CONCEPT_RULES, FAMILY_RULES)
    report("Has mastered the concept", concept_rules, [case for run in runs for case in run[0]])
    # Only a mistake that a student has made gets a verdict.
    made = [case for run in runs for case in run[1] if habit(case[0])]
    report("Has got over the mistake", family_rules, made)


if __name__ == "__main__":
    main()
