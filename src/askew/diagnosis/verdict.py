"""A diagnosis in plain words. None of them says that the model is correct."""

import numpy as np

from askew.diagnosis.analysis import Analysis
from askew.diagnosis.misfit import FEWEST_DESIGNS
from askew.surrogate.gaussian_process import DefaultProcess
from askew.wording import counted, figure, percent

_MOST_COLUMNS_NAMED = 6
_NEGLIGIBLE = 0.03
_DOUBTED, _BORNE_OUT = 0.15, 0.6
# A gain under this share of the results' range is not worth a batch.
_LITTLE_GAIN = 0.01
_NEAR_100 = 10
_FAR_ABOVE_NOISE = 2.5
_EXPLORE = "Keep exploring, and consider wider ranges, or a factor that the columns leave out."


def verdict(found: Analysis) -> str:
    """Whether the model is useful, which model that is, how wrong it is, and what to do."""
    named = model_class(found)
    parts = [_usefulness(found), named and f"It is {named}.", _error(found), _advice(found)]
    return " ".join(filter(None, parts))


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
    ranks = (
        f", and ranks them well (correlation {skill.ranking:.2f})"
        if skill.foreseen < skill.ranking**2
        else ""
    )
    return f"T{model[1:]} is useful: it predicts {share}{ranks}."


def _error(found: Analysis) -> str:
    if (error := found.error_estimate) is None:
        return ""
    size, low, high = (figure(each, 2) for each in (error.size, error.low, error.high))
    noise = "noise included, as there are no replicates" if error.includes_noise else "noise aside"
    return f"At a new design it is off by about {size} (90%: {low} to {high}), {noise}."


def _advice(found: Analysis) -> str:
    if found.status == "too few results":
        return f"Run the suggestions, and check again at {FEWEST_DESIGNS} designs or more."
    if found.status == "no signal":
        if hit := _confirmed_hit(found):
            return (
                f"But the design of {found.snapshot.where(hit)} stands far beyond all others, and "
                "it repeats. Believe it, and run the suggestions around it."
            )
        return f"That says nothing of the untried designs. {_EXPLORE}"
    if found.status == "not refuted":
        steps = [
            "Not refuted: these results do not contradict the model, though it may still be wrong "
            "where nothing was measured."
        ]
        if found.outliers:
            steps.append(
                f"Measure the suspect result{'s' if len(found.outliers) > 1 else ''} again."
            )
        weak = f"Do not rely on its forecasts yet. {_EXPLORE}"
        steps.append(weak if found.usefulness == "weak" else _next_step(found))
        if found.noise is None:
            steps.append("Repeat a few runs, to tell noise from model error.")
        return " ".join(steps)
    opening = (
        "Drift: the results changed over time."
        if found.status == "drift"
        else "Misfit: the results contradict the model."
    )
    return " ".join([opening, *(f"{each.text} {each.next_step}" for each in found.findings)])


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


def details(found: Analysis) -> dict[str, str]:
    parts = {
        "Suspect readings": _suspects(found),  # a key of the JSON, so its wording stays
        "Earlier campaigns": " ".join(map(str, found.agreements)),
        "Forecasts": _forecasts(found),
        "Noise and model error": _noise(found),
        "Certified error": _certificate(found),
        "Columns that matter": _columns(found),
        "Descriptors": _descriptors(found),
        "Room to improve": _chance(found),
    }
    return {topic: text for topic, text in parts.items() if text}


def _suspects(found: Analysis) -> str:
    if not found.outliers:
        return ""
    it = "it" if len(found.outliers) == 1 else "them"
    return (
        f"Far from what the other results suggest: {found.snapshot.where(found.outliers)}. Check "
        f"for a slip, and measure {it} again. This diagnosis leaves {it} out."
    )


def _forecasts(found: Analysis) -> str:
    parts = []
    if (skill := found.skill) is not None:
        share = f"{skill.explained:.0%}" if skill.explained > 0 else "none"
        parts.append(
            f"Predicting each design from the others, {_the_model(found)} explains {share} of the "
            f"variation in the results, and misses them by about {figure(skill.error, 2)} (rank "
            f"correlation {skill.ranking:z.2f})."
        )
    if found.coverage is not None:
        parts.append(
            f"Its 90% intervals held {found.coverage:.0%} of the results."
            if found.snapshot.fixed is None
            else f"Its confidence bands, which should hold every design's mean result, hold "
            f"{found.coverage:.0%} of them."
        )
    return " ".join(parts)


def _noise(found: Analysis) -> str:
    if found.sample is None:
        return ""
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
    leaders = list(found.relevance.items())[:_MOST_COLUMNS_NAMED]
    leaders = [pair for pair in leaders if pair[1] >= _NEGLIGIBLE] or leaders
    text = ", ".join(f"{name} {share:.0%}" for name, share in leaders) + "."
    rest = [name for name, share in list(found.relevance.items())[len(leaders) :]]
    if 0 < len(rest) <= _MOST_COLUMNS_NAMED and found.relevance[rest[0]] < _NEGLIGIBLE:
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


def _chance(found: Analysis) -> str:
    if found.prospects is None:
        return ""
    chance, gain = found.prospects
    text = (
        f"Another {counted(gain.runs, 'run')} should gain {figure(gain.expected, 2)} on average, "
        f"and nine times in ten no more than {figure(gain.at_most, 2)}{_if_percent(found)}. The "
        f"chance that some untried design beats the best so far is {percent(chance)}"
    )
    if held := found.snapshot.held:
        text = f"With {held}, a{text[1:]}"
        if not len(found.comparable):
            text = (
                f"Nothing has been measured with {held}. The chance that another design "
                f"there beats the one with the best forecast is {percent(chance)}"
            )
    if found.snapshot.fixed is not None and not found.drifts:
        return f"{text}, by the model that auto fits. A narrow spike is never ruled out."
    if found.findings:
        return f"{text}, by a model that the results contradict: do not stop on this figure."
    return f"{text}, by the model. A narrow spike between measured designs is never ruled out."


def _if_percent(found: Analysis) -> str:
    """A model that was given no bounds knows nothing of 100%."""
    room = _below_100(found)
    return "" if room is None else f" (or {figure(room, 2)}, if it cannot pass 100: give `bounds`)"


def _below_100(found: Analysis) -> float | None:
    """The room left, if the results could be percentages and the likely gain would exceed it."""
    setup, values = found.snapshot.setup, found.comparable
    if found.prospects is None or setup.sign < 0 or setup.outcome.bounds:
        return None
    if not len(values) or values.min() < 0:
        return None
    room = 100 - float(values.max())
    return room if 0 <= room < min(found.prospects.gain.at_most, _NEAR_100) else None


def whether_to_stop(found: Analysis) -> str:
    if found.status == "too few results":
        return "Carry on: it is too early to tell."
    if found.status != "not refuted" or found.usefulness == "weak":
        return "Carry on: the model is not good enough to say that you can stop."
    return "Nothing is left untried." if found.prospects is None else _next_step(found)


def _next_step(found: Analysis) -> str:
    if found.prospects is not None and found.snapshot.setup.aim == "best" and len(found.comparable):
        little = _LITTLE_GAIN * float(np.ptp(found.comparable))
        if found.prospects.gain.at_most < little:
            return "Another batch is likely to gain little: stop, or widen the space."
        if (room := _below_100(found)) is not None and room < little:
            return "If results cannot pass 100, little is left to gain. Otherwise, carry on."
    return "Carry on with the suggestions."
