"""A diagnosis in plain words. None of them says that the model is correct."""

import numpy as np

from askew.diagnosis.advice import Advice
from askew.diagnosis.analysis import Analysis
from askew.diagnosis.misfit import FEWEST_DESIGNS
from askew.diagnosis.skill import USEFUL
from askew.surrogate.gaussian_process import DefaultProcess
from askew.wording import counted, figure, listed, percent, suspicion

_MOST_NAMED = 6
_NEGLIGIBLE = 0.03
_DOUBTED, _BORNE_OUT = 0.15, 0.6
_FAR_ABOVE_NOISE = 2.5
_LEANED_ON = 0.2
_EXPLORE = "Consider wider ranges, or a factor that the columns leave out."
_ACTIONS = {
    "spent": "The budget is spent: stop, or raise it.",
    "owed": "The budget is spent. Wait for the results that are still out.",
    "exhausted": "Nothing is left untried: stop, or widen the space.",
    "early": f"Carry on: it is too early to tell. Check again at {FEWEST_DESIGNS} designs or more.",
    "unmet": "Carry on: no design meets the limits yet.",
    "met": "A design has met the limits. Repeat it before you rely on it.",
    "unreliable": "Carry on: the model is not good enough to say that you can stop.",
    "stop": "Another batch is likely to gain little: stop, or widen the space.",
    "learn": "Carry on until the model's error is as small as you need.",
    "wait": "Nothing is left untried. Wait for the results that are still out.",
    "repeat": "Carry on with the suggestions, which are all repeats now.",
    "unsure": "Repeat the best design before you stop, as it may not truly meet the limits.",
    "carry on": "Carry on with the suggestions.",
}


def advice(found: Advice) -> str:
    held = found.standing.held
    scope = f" That is for the designs with {held}." if held else ""
    if found.action == "check":
        each = next(each for each in found.analyses if each.snapshot.summary.doubted.any())
        where = each.snapshot.where([id for id, meant in each.snapshot.slips.items() if meant])
        return f"First check {where}, where the {each.snapshot.setup.name} may be a slip."
    if found.action == "untested":
        return f"Carry on: {found.untested}, so it may yet do better.{scope}"
    return _ACTIONS[found.action] + scope


def assessment(found: Analysis) -> list[str]:
    """The first sentence is the headline, and any findings come last."""
    named = model_class(found)
    parts = [_usefulness(found), named and f"It is {named}.", _leaning(found), _error(found)]
    return [part for part in (*parts, *_status(found)) if part]


def _leaning(found: Analysis) -> str:
    leaned_on = [each.name for each in found.agreements if abs(each.weight) >= _LEANED_ON]
    return f"It leans on the earlier results in {listed(leaned_on)}." if leaned_on else ""


def model_class(found: Analysis) -> str | None:
    if (fixed := found.snapshot.fixed) is None:
        return None
    functions = fixed.functions
    centre = f", about {figure(found.snapshot.setup.sign * functions.centre)}"
    return (
        f"the class of functions with norm up to {figure(functions.norm_bound)} under "
        f"{functions.kernel!r}{centre * bool(functions.centre)}"
    )


def _the_model(found: Analysis) -> str:
    if (fixed := found.snapshot.fixed) is None:
        return "the model"
    return f"the model of {fixed.policy}" if fixed.policy else "the model that you named"


def _usefulness(found: Analysis) -> str:
    model, designs = _the_model(found), counted(found.designs, "measured design")
    if found.status == "too few results":
        return f"Too few results: {designs} cannot test {model}. Its forecasts are guesses."
    if found.status == "no signal":
        why = "it predicts little or no better than the average result does"
        if found.sample is None:
            why = "the designs all give the same result" + (
                ", suspects aside" if found.outliers else ""
            )
        elif found.designs < FEWEST_DESIGNS:
            why = "the designs differ by no more than the noise"
        return f"No signal yet: {model} is of no use so far, as {why}."
    if found.usefulness is None or (skill := found.skill) is None:
        if found.status == "misfit":
            return f"T{model[1:]} cannot be relied on."
        return f"Whether {model} is useful cannot be told from {designs}."
    if found.usefulness == "useless":
        return f"T{model[1:]} is of no use: it predicts no better than the average result does."
    amount = f"{min(skill.foreseen, 0.99):.0%}" if skill.foreseen >= 0.01 else "next to none"
    share = f"{amount} of the differences between designs"
    if found.usefulness == "weak":
        return f"T{model[1:]} is weak: it predicts {share}."
    if skill.foreseen < USEFUL:
        return (
            f"T{model[1:]} is useful for ranking designs (correlation {skill.ranking:.2f}), but "
            "not for saying how far apart they are."
        )
    return f"T{model[1:]} is useful: it predicts {share}."


def _error(found: Analysis) -> str:
    if (error := found.error_estimate) is None:
        return ""
    sizes, what = np.array([error.size, error.low, error.high]), "about"
    if found.sample and found.sample.by_ratios:
        sizes, what = (
            np.exp(sizes / found.sample.unit * found.sample.warp.step),
            "a factor of about",
        )
    size, low, high = (figure(each, 2 + (what != "about" and sizes[0] < 1.5)) for each in sizes)
    noise = "noise included, as there are no replicates" if error.includes_noise else "noise aside"
    return f"At an untried design it is off by {what} {size} (90%: {low} to {high}), {noise}."


def _status(found: Analysis) -> list[str]:
    if found.status == "too few results":
        return []
    if found.status == "no signal":
        if hit := _confirmed_hit(found):
            return [
                f"But the design of {found.snapshot.where(hit)} stands far beyond all others, and "
                "it repeats. Believe it, and run the suggestions around it."
            ]
        return ["That says nothing of the untried designs.", _EXPLORE]
    if found.status == "not refuted":
        steps = [
            "Not refuted: these results do not contradict the model, though it may still be wrong "
            "where nothing was measured."
        ]
        if found.usefulness == "weak":
            steps += ["Do not rely on its forecasts yet.", _EXPLORE]
        if found.noise is None and not found.snapshot.is_binary:
            steps.append("Repeat a few runs, to tell noise from model error.")
        return steps
    opening = (
        "Drift: the results changed over time."
        if found.status == "drift"
        else "Misfit: the results contradict the model."
    )
    return [opening, *(f"{each.text} {each.next_step}" for each in found.findings)]


def _confirmed_hit(found: Analysis) -> list[int]:
    """The trials of a repeated design that leads the others by more than their whole range."""
    if found.sample is None or found.designs < FEWEST_DESIGNS:
        return []
    readings = found.trusted
    counts, means, _ = readings.by_design()
    measured = np.flatnonzero(counts)
    order = measured[np.argsort(means[measured])]
    own, others = readings.designs == order[-1], means[order[:-1]]
    stands_out = own.sum() > 1 and readings.values[own].min() - others[-1] > np.ptp(others)
    return readings.trials[own].tolist() if stands_out else []


def details(found: Analysis, advice: Advice) -> dict[str, str]:
    parts = {
        "Suspect readings": _suspects(found),  # a key of the JSON, so its wording stays
        "Earlier campaigns": " ".join(map(str, found.agreements)),
        "Cheap measurements": " ".join(map(str, advice.standing.ways[found.snapshot.setup.name])),
        "Budget": advice.standing.budget if found is advice.analyses[0] else "",
        "Forecasts": _forecasts(found),
        "Noise and model error": _noise(found),
        "Certified error": _certificate(found),
        "Columns that matter": _columns(found),
        "Descriptors": _descriptors(found),
        "Room to improve": _room(advice) if found in advice.goals[:1] else "",
    }
    return {topic: text for topic, text in parts.items() if text}


def _suspects(found: Analysis) -> str:
    if not found.outliers:
        return ""
    snapshot, parts = found.snapshot, []
    for id in found.outliers[:_MOST_NAMED]:
        typed = snapshot.setup.sign * snapshot.readings.values[snapshot.readings.trials == id][0]
        parts.append(f"{typed:.12g} ({snapshot.where([id])}) {suspicion(snapshot.slips.get(id))}.")
        design = snapshot.readings.designs[snapshot.readings.trials == id][0]
        if len(again := found.trusted.values[found.trusted.designs == design]):
            parts.append(f"A repeat gave {snapshot.setup.sign * again[-1]:.6g}.")
    if rest := found.outliers[_MOST_NAMED:]:
        parts.append(f"So are those of {snapshot.where(rest)}.")
    it = "it" if len(found.outliers) == 1 else "each"
    return " ".join([*parts, f"Correct {it}, or confirm it. Until then it is left out."])


def _forecasts(found: Analysis) -> str:
    parts = []
    if (skill := found.skill) is not None:
        share = f"{skill.explained:.0%}" if skill.explained > 0 else "none"
        miss = f"about {figure(skill.error, 2)}"
        if (sample := found.sample) and sample.by_ratios:
            miss = (
                f"a factor of about {figure(np.exp(skill.error / sample.unit * sample.warp.step))}"
            )
        parts.append(
            f"Predicting each design from the others, {_the_model(found)} explains {share} of the "
            f"variation in the results, and misses them by {miss} (rank "
            f"correlation {skill.ranking:z.2f})."
        )
    if found.coverage is not None:
        parts.append(
            f"Its 90% intervals for a result held {found.coverage:.0%} of them."
            if found.snapshot.fixed is None
            else f"Its confidence bands, which should hold every design's mean result, hold "
            f"{found.coverage:.0%} of them."
        )
    return " ".join(parts)


def _noise(found: Analysis) -> str:
    if found.sample is None:
        return ""
    if found.snapshot.is_binary:
        return "Each result is 0 or 1, so forecasts are chances of a 1. Only many runs narrow them."
    if found.noise is None:
        return "They cannot be told apart until some designs are repeated, or the noise is given."
    noise, stated = found.sample.noise, found.snapshot.setup.noise
    source = f"from {counted(noise.freedom, 'repeat')}" if noise.given is None else "as given"
    text = f"One result has a noise of {figure(found.noise, 2)}, {source}."
    if stated is not None and noise.given is None:
        text += f" The given noise of {stated:g} is too small for these repeats, and was not used."
    if found.model_error is None or found.snapshot.fixed is not None:
        return text
    if any(not finding.in_time for finding in found.findings):
        return f"{text} The model's own error is about {figure(found.model_error, 2)}."
    finest = max(found.noise, found.sample.least_noise * found.sample.unit)
    if not found.findings and found.skill and found.skill.error > _FAR_ABOVE_NOISE * finest:
        return (
            f"{text} Forecasts miss by far more than that, and the designs are too sparse to show "
            "whether that is model error. Designs close to measured ones would tell."
        )
    return f"{text} No model error stands out from that noise."


def _certificate(found: Analysis) -> str:
    if (bound := found.certificate) is None:
        return ""
    norm = figure(bound.norm_bound)
    kernel = "the fitted kernel" if found.snapshot.fixed is None else bound.kernel
    if not bound.epsilon:
        return (
            f"ε ≥ 0 for {kernel} with norm bound {norm}. This strict bound shows only "
            "large errors, so 0 does not clear the model."
        )
    return (
        f"ε ≥ {figure(bound.epsilon)}, with {bound.confidence:.0%} confidence: any function of "
        f"{kernel} with norm up to {norm} is at least that far from the truth at some "
        f"design, if the noise is at most {figure(bound.noise)}. Hardest to fit: "
        f"{found.snapshot.where(bound.trials)}."
    )


def _columns(found: Analysis) -> str:
    if len(found.relevance) < 2:
        return ""
    leaders = list(found.relevance.items())[:_MOST_NAMED]
    leaders = [pair for pair in leaders if pair[1] >= _NEGLIGIBLE] or leaders
    text = ", ".join(f"{name} {share:.0%}" for name, share in leaders) + "."
    rest = [name for name, share in list(found.relevance.items())[len(leaders) :]]
    if 0 < len(rest) <= _MOST_NAMED and found.relevance[rest[0]] < _NEGLIGIBLE:
        text += f" Little effect seen so far: {', '.join(rest)}."
    return text


def _descriptors(found: Analysis) -> str:
    surrogate = found.snapshot.fitted.surrogate
    if not isinstance(surrogate, DefaultProcess) or found.snapshot.fixed is not None:
        return ""
    kinds, names, parts = surrogate.hyper.kinds, found.snapshot.setup.space.names, []
    for j, trust in zip(kinds.described, kinds.trust, strict=True):
        says = (
            "borne out" if trust >= _BORNE_OUT else "doubted" if trust <= _DOUBTED else "unproven"
        )
        parts.append(f"{names[j]} {trust:.0%} ({says})")
    return f"How far the model leans on them: {', '.join(parts)}." if parts else ""


def _room(advice: Advice) -> str:
    if advice.prospects is None:
        return ""
    (chance, gain, share), standing = advice.prospects, advice.standing
    several, within = len(standing.goals) > 1, " within the limits" if standing.limited else ""
    beats = f"The chance that some untried design{within} " + (
        "lies beyond the front" if several else "beats the best so far"
    )

    def amount(size: float) -> str:
        return f"{size:.1%} of a goal's range" if several else figure(size, 2)

    runs = f"another {counted(gain.runs, 'run')}"
    if share < 1e-4:
        text = f"Nine times in ten, {runs} would gain nothing. {beats}"
    elif gain.at_most <= gain.expected:
        text = f"Nine times in ten, {runs} would gain no more than {amount(gain.at_most)}. {beats}"
    else:
        text = (
            f"A{runs[1:]} should gain {amount(gain.expected)} on average, and nine times in ten no "
            f"more than {amount(gain.at_most)}. {beats}"
        )
    if standing.held and not standing.inside.any():
        text = (
            f"Nothing has been measured with {standing.held}. The chance that another design there "
            "beats the one with the best forecast"
        )
    elif standing.held:
        text = f"With {standing.held}, {text[0].lower()}{text[1:]}"
    text += f" is {percent(chance)}"
    if any(each.findings for each in advice.goals if not each.snapshot.fixed or each.drifts):
        return f"{text}, by a model that the results contradict: do not stop on this figure."
    model = "the model that auto fits" if advice.goals[0].snapshot.fixed else "the model"
    return f"{text}, by {model}. A narrow spike between measured designs is never ruled out."
