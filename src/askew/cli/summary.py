"""How a sheet was understood, and the verdict and best design that check and status give."""

import textwrap
from collections import Counter
from typing import TYPE_CHECKING

from askew.cli.flags import flagged
from askew.cli.output import (
    hanging,
    print_lines,
    printable,
    say,
    shown,
    table_lines,
    terminal_width,
    warn,
)
from askew.wording import listed

if TYPE_CHECKING:
    from askew import Study
    from askew.sheets import Review, SheetStudy

_WIDEST = 100
_MOST_LISTED, _MOST_ALIKE = 30, 3


def describe_sheet(loaded: "SheetStudy", tips: bool = True) -> None:
    """Say on stderr how many results were found, and what each column was taken for."""
    from askew import sheets

    for line in sheets.overview(loaded):
        say(line)
    notes = _grouped(sheets.column_notes(loaded), loaded.space.names)
    margin = min(max(map(len, notes)), 28)
    for name, note in notes.items():
        say(f"  {shown(name).ljust(margin)}  {flagged(shown(note))}", indent=" " * (margin + 4))
    for line in sheets.assumptions(loaded):
        say(flagged(line), indent="  ")
    warn(loaded.warnings)
    if tips and (tip := loaded.tip):
        say(flagged(f"Tip: {tip}"), indent="  ")


def say_spending(study: "Study") -> None:
    """After a batch has been chosen."""
    from askew import sheets

    if money := sheets.spending_in_words(study):
        say(f"With these, {money}")


def _grouped(notes: dict[str, str], features: list[str]) -> dict[str, str]:
    """Many columns that are left out for one reason share a line."""
    alike = Counter(note for name, note in notes.items() if name not in features)
    lines = {name: note for name, note in notes.items() if alike[note] <= _MOST_ALIKE}
    for note in (note for note, count in alike.items() if count > _MOST_ALIKE):
        names = [name for name in notes if notes[name] == note]
        lines[names[0]] = f"{note}. Likewise {listed(names[1:], str, 12)}"
    return lines


def print_review(review: "Review", window: bool) -> None:
    topics = {"Caution": " ".join(review.caveats)} if review.caveats else {}
    topics |= _best_topics(review) | ({"Window": review.window_in_words} if window else {})
    if review.plain:
        topics |= review.diagnosis.details
        if review.study.proved:
            topics["Guarantee"] = str(review.study.guarantee())
        print_lines(_section(review.diagnosis.verdict, topics))
        return
    lines = _section(review.diagnosis.advice, {})
    lines += _section(f"Wanted: {review.wanted}.", topics) + _front(review)
    for name, part in review.parts.items():
        title = f"The model of {shown(name)}"
        lines += ["", title, "=" * len(title)]
        lines += _section(" ".join(part.diagnosis.assessment), part.diagnosis.details)
    print_lines(lines)


def _section(opening: str, topics: dict[str, str]) -> list[str]:
    width, margin = min(terminal_width(), _WIDEST), max(map(len, topics), default=0) + 2
    lines = textwrap.wrap(printable(flagged(opening)), width)
    for topic, text in topics.items():
        lines += ["", *hanging(topic.ljust(margin), printable(flagged(text)), width)]
    return lines


def _best_topics(review: "Review") -> dict[str, str]:
    if (best := review.best) is None:
        return {"Best so far": review.no_best} if review.no_best else {}
    design = ", ".join(f"{name} {shown(value)}" for name, value in review.design_of(best).items())
    where = review.where(review.trials_of(best))
    topics = {"Best so far": f"{review.unsure} {design} ({where}). {review.best_in_words}".strip()}
    graded = review.plain and not {t.value for t in review.study.trials} <= {0, 1, None}
    return topics | ({"Top result": review.top_in_words} if graded else {})


def _front(review: "Review") -> list[str]:
    if len(review.front) < 2:
        return []
    names, rows = review.front_table()
    opening = review.front_in_words
    if len(rows) > _MOST_LISTED:
        opening += f" These are the first {_MOST_LISTED}: --format json has all."
    return ["", *_section(opening, {}), "", *table_lines(names, rows[:_MOST_LISTED])]
