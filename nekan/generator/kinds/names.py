"""Match each metric's name, formula, description and synonyms."""

import re
from typing import Literal

from msgspec.structs import replace

from nekan.generator.topics import confusion, kit

_FIRST_FOUR = ("precision", "recall", "specificity", "fpr")
_ON_NAMES = ("synonym", "not_synonym")
_RENAMED = (*_FIRST_FOUR, "fnr")
_PAIRS = [(name, kit.COMPLEMENTS[name]) for name in ("specificity", "recall", "accuracy")]
_NONE = "이 중에는 없다"


class Names(kit.StoryQuestion):
    label = "지표의 이름과 식"
    summary = "지표의 이름, 식, 뜻, 같은 말(재현율 = 민감도 = TPR)을 연결한다"
    teaching_order = 60
    former_mistakes = tuple(known.id for known in confusion.NAME_MISTAKES)

    ask: kit.Names[
        Literal["formula", "description", "definition", "synonym", "not_synonym", "complement"]
    ] = ("formula", "description", "synonym", "complement")

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        easy = self.difficulty == "easy"
        # Parts that could give each other away are about different metrics.
        written, described, defined = rng.sample(_FIRST_FOUR if easy else confusion.SHARE_NAMES, 3)
        unused = [name for name in (_FIRST_FOUR if easy else _RENAMED) if name != described]
        renamed, odd = rng.sample(unused, 2)
        makers = {
            "formula": lambda: self._naming(rng, "formula", _formula_prompt(rng, written), written),
            "description": lambda: self._naming(
                rng,
                "description",
                f"{scenario.title}에서 ‘{_description(described, scenario)}’을(를) 나타내는 지표는?",
                described,
            ),
            "definition": lambda: self._definition(rng, defined, scenario),
            "synonym": lambda: self._synonym(rng, renamed),
            "not_synonym": lambda: self._not_synonym(rng, odd),
            "complement": lambda: self._complement(rng),
        }
        setting = "이진 분류의 평가 지표에 대한 물음에 답하시오."
        if "description" in self.ask:
            setting += (
                f" {scenario.title}에서는 **{scenario.actual_positive}**을(를) 양성이라 하자."
            )
        fnr = kit.METRICS["fnr"]
        notes = [kit.Note(f"{fnr.title}은(는) {fnr.meaning}이다.")] if self._keeps_to_rates else []
        return kit.Draft(
            title="평가 지표의 이름",
            intent="평가 지표의 이름, 식, 뜻을 서로 연결하고 같은 지표의 다른 이름을 알 수 있다.",
            scene=(kit.Text(setting), *notes),
            steps=(),
            parts=tuple(makers[name]() for name in self.ask),
            misconceptions=confusion.NAME_MISTAKES,
        )

    def _confusable(self, name: str, rng: kit.Stream) -> list[str]:
        """The metric, then others to offer beside it. When easy, only the first four are ever the key."""
        easy = self.difficulty == "easy"
        return self._rivals(name, rng) if easy else confusion.confusable(name, rng)

    def worded(self, variant: kit.Variant) -> kit.Variant:
        """A part about a metric's other names keeps them all as they are."""
        worded = super().worded(variant)
        parts = zip(variant.parts, worded.parts, strict=True)
        return replace(
            worded, parts=tuple(old if old.name in _ON_NAMES else new for old, new in parts)
        )

    def _rivals(self, name: str, rng: kit.Stream) -> list[str]:
        """The metric, then the others that could have been asked, so that any option may be the key."""
        others = rng.shuffled([other for other in _RENAMED if other != name])
        return [name, *sorted(others, key=lambda one: self.difficulty == "easy" and one == "fnr")]

    def _definition(self, rng: kit.Stream, name: str, scenario: kit.Scenario) -> kit.Part:
        options = [
            confusion.name_option(other, name, _formula(other))
            for other in self._confusable(name, rng)
        ]
        prompt = f"{scenario.title}의 혼동행렬에서 {kit.METRICS[name].title}을(를) 구하는 식은?"
        return kit.worded_choice(self, rng, "definition", prompt, options, _explained(name))

    def _synonym(self, rng: kit.Stream, name: str) -> kit.Part:
        """From our name for the metric to another, or back."""
        asked = rng.choice(_askable_names(name))
        is_ours = asked == kit.METRICS[name].label
        options = [
            confusion.name_option(
                other,
                name,
                rng.choice(kit.METRICS[other].synonyms[:3])
                if is_ours
                else kit.METRICS[other].label,
            )
            for other in self._rivals(name, rng)
        ]
        prompt = f"{asked}과(와) 뜻이 같은 것은?"
        return kit.worded_choice(self, rng, "synonym", prompt, options, _aliases(name))

    def _not_synonym(self, rng: kit.Stream, name: str) -> kit.Part:
        other = self._rivals(name, rng)[1]
        alias, label = rng.choice(kit.METRICS[other].synonyms), kit.METRICS[name].label
        asked = rng.choice(_askable_names(name))
        same = (
            kit.Option(
                text,
                misconception=confusion.name_mistake(other, name).id,
                why=f"{asked}의 다른 이름이다.",
            )
            for text in rng.shuffled((label, *kit.METRICS[name].synonyms))
            if text != asked
        )
        return kit.worded_choice(
            self,
            rng,
            "not_synonym",
            f"{asked}과(와) 뜻이 __다른__ 것은?",
            [kit.Option(alias), *same],
            f"{_aliases(name)} ‘{alias}’의 뜻은 **{kit.METRICS[other].label}**이다.",
        )

    @property
    def _keeps_to_rates(self) -> bool:
        """An easy `complement` leaves accuracy out, unless it needs five options."""
        is_easy = self.difficulty == "easy" and "complement" in self.ask
        return is_easy and not kit.wants_five(self, "complement")

    def _complement(self, rng: kit.Stream) -> kit.Part:
        pairs = _PAIRS[:2] if self._keeps_to_rates else _PAIRS
        (known, wanted), *rest = (rng.shuffled(pair) for pair in rng.shuffled(pairs))
        others = [wanted, *rng.shuffled([name for pair in rest for name in pair])]

        def offered(right: str) -> list[kit.Option]:
            # Among three, the full titles of a pair would look alike.
            texts = (kit.METRICS[one].label if self._keeps_to_rates else "" for one in others)
            return [
                confusion.name_option(one, right, text)
                for one, text in zip(others, texts, strict=True)
            ]

        options = offered(wanted)
        working = (
            f"{kit.METRICS[known].label}은(는) {_formula(known)}, **{kit.METRICS[wanted].label}**은(는) "
            f"{_formula(wanted)}이다. 분모가 같고 두 분자의 합이 그 분모이므로, 둘을 더하면 1이다."
        )
        if self._keeps_to_rates and rng.chance(25):
            known = "precision"
            options = [kit.Option(_NONE), *offered(known)]
            working = (
                f"정밀도는 {_formula(known)}이므로 1 − 정밀도는 $FP / (TP + FP)$이다. "
                "선택지의 지표는 모두 분모가 이와 다르다."
            )
        elif self._keeps_to_rates:
            mistake = confusion.name_mistake(known, wanted).id
            why = "분모가 같고 분자만 다른 지표가 있다."
            options.append(kit.Option(_NONE, misconception=mistake, why=why))
        prompt = f"‘1 − {kit.METRICS[known].label}’과(와) 값이 항상 같은 지표는?"
        if rng.chance(75):
            good = rng.percent(71, 97)
            value = 1 - good if any(known == pair[1] for pair in _PAIRS) else good
            prompt = (
                f"어느 모델의 {kit.METRICS[known].label}이(가) {kit.fixed_text(value, 2)}이다. "
                f"이것만으로 값이 {kit.fixed_text(1 - value, 2)}임을 알 수 있는 지표는?"
            )
        part = kit.worded_choice(self, rng, "complement", prompt, options, working)
        shown = tuple(sorted(part.options, key=lambda option: option.text == _NONE))
        return replace(part, options=shown, key=shown.index(part.options[part.key]))

    def _naming(self, rng: kit.Stream, part: str, prompt: str, name: str) -> kit.Part:
        """A part that is answered by typing the metric's name."""
        _, *others = self._confusable(name, rng)
        if self.choices_for(part):
            # Printed among only its nearest neighbours, the key would be the one most like the rest.
            others = rng.shuffled(others)
        options = rng.shuffled([confusion.name_option(one, name) for one in (name, *others[:4])])
        key = next(index for index, option in enumerate(options) if option.name == name)
        return kit.Part(
            part, prompt, "metric_name", tuple(options), key, (kit.Text(_explained(name)),)
        )


def _askable_names(name: str) -> list[str]:
    """Not the English words, after which no particle can be chosen."""
    metric = kit.METRICS[name]
    return [metric.label, *(one for one in metric.synonyms if not one.islower())]


def _formula_prompt(rng: kit.Stream, name: str) -> str:
    """The formula in letters, or with four different counts put into it."""
    if rng.chance(25):
        return f"식이 {_formula(name)}인 지표는?"
    fn, fp = rng.sample(range(3, 20), 2)
    counts = {"tp": rng.integer(21, 79), "fn": fn, "fp": fp, "tn": rng.integer(80, 240)}
    told = ", ".join(f"{cell.upper()}이(가) {count}" for cell, count in counts.items())
    filled = re.sub("[a-z]+", lambda cell: str(counts[cell[0]]), kit.FORMULAS[name])
    return f"{told}일 때, 식이 ${filled}$인 지표는?"


def _formula(name: str) -> str:
    return f"${kit.FORMULAS[name].upper()}$"


def _explained(name: str) -> str:
    return f"**{kit.METRICS[name].title}**은(는) {kit.METRICS[name].meaning}이고, 식은 {_formula(name)}이다."


def _aliases(name: str) -> str:
    return f"{kit.METRICS[name].label}의 다른 이름은 {', '.join(kit.METRICS[name].synonyms)}이다."


def _description(name: str, scenario: kit.Scenario) -> str:
    return {
        "precision": f"{scenario.predicted_positive} 중 {scenario.actual_positive}의 비율",
        "npv": f"{scenario.predicted_negative} 중 {scenario.actual_negative}의 비율",
        "recall": f"{scenario.actual_positive} 중 {scenario.predicted_positive}의 비율",
        "fnr": f"{scenario.actual_positive} 중 {scenario.predicted_negative}의 비율",
        "specificity": f"{scenario.actual_negative} 중 {scenario.predicted_negative}의 비율",
        "fpr": f"{scenario.actual_negative} 중 {scenario.predicted_positive}의 비율",
        "accuracy": f"전체 {scenario.case} 중 판정이 실제와 같은 것의 비율",
        "error_rate": f"전체 {scenario.case} 중 판정이 실제와 다른 것의 비율",
    }[name]
