"""What a column's name alone suggests. The patterns match the name as `plain_words` gives it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from askew.tables.cells import MOST_COLUMNS, folded

_THING = r"(?:run|row|sample|exp|expt|experiment|trial|entry|well|vial|reaction|rxn|candidate)"
_NUMBERED = r"(?:id|no|nr|num|number|#|index|code|name|order)"
_ID_NAME = re.compile(
    rf"{_THING}(?: ?{_NUMBERED})?|id|#|no|nr|idx|uu?id|barcode|unnamed \d+|index level 0"
)
MAYBE_ID_NAME = re.compile(r"(?:.* )?(?:id|no|nr|#|code|name)|index|number|key|label|cas")
REPLICATE = re.compile(rf"(?:replicate|rep|repeat)(?: ?{_NUMBERED})?")
BOOKKEEPING = re.compile(
    rf"(?:plate|round|operator|analyst|chemist)(?: ?{_NUMBERED})?|status|priority"
    rf"|{REPLICATE.pattern}|batch (?:id|no|nr|#|number)|(?:run|done|measured) by"
)
COUNTER = re.compile(
    rf"(?:(?:bo|opt|optimi[sz]ation) )?(?:iter|iteration|generation|gen|batch|loop|step|fit)"
    rf"(?: ?{_NUMBERED})?"
)
SEED = re.compile(r"(?:random |rng )?seed|random state")
NOTE_NAME = re.compile(r"(?:.* )?(?:notes?|comments?|remarks?|description|observations)(?: \d+)?")
DATE_NAME = re.compile(r"(?:.* )?(?:date|datetime|timestamp|datum)(?: .*)?")
STATISTICS = re.compile(
    r"(?: ?(?:sd|std|stdev|se|sem|err|error|var|mean|avg|raw|pred|predicted"
    r"|dev|variance|expected|improvement|rep\d*|\d)\b)+"
)
_RESULT = re.compile(
    r"\b(?:val|valid|validation|test|train|eval|best|final|measured|observed|found|actual|result"
    r"|output|outcome|success|response|score|metric|loss|acc|accuracy|f1|auc|auroc|precision"
    r"|recall|sensitivity|specificity|r2|r?mse|mae|err|error|perplexity|bleu|reward|latency"
    r"|throughput|memory|yield|yld|conv|conversion|purity|selectivity|impurity|byproduct|prod"
    r"|product|productivity|recovery|ee|ton|tof|sty|titer|titre|area|peak|signal|intensity"
    r"|absorbance|hplc|gc|nmr|assay|activity|efficiency|strength|cost)s?\b"
)
_SETTING = re.compile(
    r"\b(?:temp|temperature|time|pressure|conc|concentration|equiv|equivalents|eq|loading|dose"
    r"|amount|ratio|fraction|flow|speed|rpm|ph|power|voltage|current|lr|learning|decay|dropout"
    r"|momentum|alpha|beta|gamma|lambda|eta|batch|depth|layers|epochs|split|x\d+"
    r"|(?:light|laser) intensity|ionic strength|surface area|(?:loss|class) (?:weight|fn)"
    r"|(?:train|test|val|eval) (?:size|samples|steps|frac)|(?:memory|output) (?:size|dim)"
    r"|threshold|margin|scale|coeff?|limit)\b"
)
_FORECAST = re.compile(
    r"\b(?:pred|predicted|prediction|forecast|expected|estimated?|acquisition|acq|ei|ucb"
    r"|posterior|so far)\b"
)
_TRAINING = re.compile(
    r"\b(?:lr|learning rate|dropout|epochs?|n estimators|max depth|acc|accuracy|auc|f1"
    r"|(?:val|train|test|eval) loss)\b"
)
_RUNTIME = re.compile(
    r"^duration\b|\b(?:elapsed|runtime|walltime|(?:run|wall|train|training|fit|cpu|gpu) time)\b"
)
_TIME = re.compile(r"\b(?:time|duration|secs?|seconds|ms|mins?$|minutes|hours)\b")
_RUN_LENGTH = re.compile(
    r"\b(?:(?:best|last|final|stop) (?:epoch|iter|iteration|step|round)|stopped"
    r"|(?:epoch|iter|iteration|step)s (?:run|ran|used|done|taken|trained|completed))\b"
)


def sounds_measured(name: str, target: str = "") -> int:
    """1 for a result, -1 for a setting, or 0. The last telling word counts, as in train_lr."""
    words, own = plain_words(name), plain_words(target)
    result, setting = (
        max((found.end() for found in pattern.finditer(words)), default=0)
        for pattern in (_RESULT, _SETTING)
    )
    if result > setting or (not setting and len(own) > 2 and f" {own} " in f" {words} "):
        return 1
    return -1 if setting and not result else 0


def is_forecast_name(name: str) -> bool:
    return bool(_FORECAST.search(plain_words(name)))


def is_training_log(names: Iterable[str]) -> bool:
    return sum(bool(_TRAINING.search(plain_words(name))) for name in names) > 1


def is_runtime_name(name: str, training: bool) -> bool:
    """A chemist chooses a time, but whoever trains a model measures it."""
    words = plain_words(name)
    return bool(_RUNTIME.search(words) or (training and _TIME.search(words)))


def is_run_length_name(name: str) -> bool:
    return bool(_RUN_LENGTH.search(plain_words(name)))


def is_id_name(name: str) -> bool:
    return bool(_ID_NAME.fullmatch(plain_words(name)))


@lru_cache(2 * MOST_COLUMNS)
def plain_words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=I[Dd]\b)|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+|#", folded(spaced)))
