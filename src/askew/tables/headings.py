"""What a column's name alone suggests. The patterns match the name as `plain_words` gives it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from askew.tables.cells import MOST_COLUMNS, folded

_THING = r"(?:run|row|sample|exp|expt|experiment|trial|test|entry|well|vial|reaction|rxn|candidate)"
_NUMBERED = r"(?: ?(?:id|no|nr|num|number|#|index|code|name|order))?"
ID = re.compile(
    rf"{_THING}{_NUMBERED}|(?:std|standard)(?: ?order)?|run no .*"
    r"|id|#|no|nr|idx|uu?id|barcode|unnamed \d+|index level 0"
)
MAYBE_ID = re.compile(r"(?:.* )?(?:id|no|nr|#|code|name)|index|number|key|label|cas")
RECIPE = re.compile(rf"(?:mix|mixture|recipe|formula|formulation|blend|design){_NUMBERED}|name")
REPLICATE = re.compile(rf"(?:replicate|replication|rep|repeat)s?{_NUMBERED}")
BOOKKEEPING = re.compile(
    rf"(?:plate|round|operator|analyst|chemist){_NUMBERED}|status|priority|{REPLICATE.pattern}"
    r"|batch (?:id|no|nr|#|number)|(?:run|done|measured) by|(?:random |rng )?seed|random state"
    r"|(?:pt|point|space|build) ?type|cent(?:er|re) ?(?:pt|point)|whole plots?"
)
# These are bookkeeping only if they count: a batch may also be 32, and a culture's day 14.
COUNTER = re.compile(
    r"(?:(?:bo|opt|optimi[sz]ation|random) )?"
    rf"(?:iter|iteration|generation|gen|batch|loop|step|fit|blocks?|day|week|shift){_NUMBERED}"
)
NOTE = re.compile(r"(?:.* )?(?:notes?|comments?|remarks?|description|observations?)(?: \d+)?")
DATE = re.compile(r"(?:.* )?(?:date|datetime|timestamp|datum)(?: .*)?")
STATISTICS = re.compile(
    r"(?: ?(?:sd|std|stdev|se|sem|err|error|var|mean|avg|raw|pred|predicted"
    r"|dev|variance|expected|improvement|rep\d*|\d)\b)+"
)
FORECAST = re.compile(
    r"\b(?:pred|predicted|prediction|forecast|expected|estimated?|acquisition|acq|ei|ucb"
    r"|posterior|fitted|fits\d*|resi\d*|residuals?|so far)\b"
)
_LOSSES = (
    r"loss|logloss|nll|r?mse|rmsd|mae|mape|mre|crps|wer|err|error|perplexity|regret|latency|cost"
    r"|impurity|impurities|by ?product|waste|defect|toxicity|roughness|degradation|penalty"
)
_GAINS = (
    r"score|acc|accuracy|f1|auc|auroc|precision|recall|sensitivity|specificity|r2|bleu|reward"
    r"|throughput|yield|yld|conv|conversion|purity|selectivity|productivity|recovery|ee|ton|tof"
    r"|sty|titer|titre|activity|efficiency|strength|success"
)
_LOSS = re.compile(
    rf"\b(?:{_LOSSES}|price|time|runtime|duration|deviation|difference|distance|docking"
    r"|[ie]c50|pdi|e factor)(?:e?s)?\b"
)
_GAIN = re.compile(rf"\b(?:{_GAINS})s?\b")
_RESULT = re.compile(
    rf"\b(?:{_LOSSES}|{_GAINS}|val|valid|validation|test|train|eval|best|final|measured|observed"
    r"|found|actual|result|output|outcome|response|objective|metric|memory|prod|product|area|peak"
    r"|signal|intensity|absorbance|hplc|gc|nmr|assay|appearance|ambient)s?\b"
)
_SETTING = re.compile(
    r"\b(?:temp|temperature|time|pressure|conc|concentration|equiv|equivalents|eq|loading|dose"
    r"|amount|ratio|fraction|flow|speed|rpm|ph|power|voltage|current|lr|learning|decay|dropout"
    r"|momentum|alpha|beta|gamma|lambda|eta|batch|depth|layers|epochs|split|x\d+"
    r"|(?:light|laser) intensity|ionic strength|surface area|(?:loss|class) (?:weight|fn)"
    r"|(?:train|test|val|eval) (?:size|samples|steps|frac)|(?:memory|output) (?:size|dim)"
    r"|impurity decrease|threshold|margin|scale|coeff?|limit)\b"
)
_TRAINING = re.compile(
    r"\b(?:lr|learning rate|dropout|epochs?|n estimators|max depth|acc|accuracy|auc|f1"
    r"|(?:val|train|test|eval) loss)\b"
)
_RUNTIME = re.compile(
    r"^duration\b|\b(?:elapsed|runtime|walltime|(?:run|wall|train|training|fit|cpu|gpu) time"
    r"|(?:best|last|final|stop) (?:epoch|iter|iteration|step|round)|stopped"
    r"|(?:epoch|iter|iteration|step)s (?:run|ran|used|done|taken|trained|completed))\b"
)
_TIME = re.compile(r"\b(?:time|duration|secs?|seconds|ms|mins?$|minutes|hours)\b")


def sounds_measured(name: str, target: str = "", training: bool = False) -> int:
    """1 for a result, -1 for a setting, or 0. The last telling word counts, as in train_lr.

    A chemist chooses a time, but whoever is `training` a model measures it.
    """
    words, own = plain_words(name), plain_words(target)
    if _RUNTIME.search(words) or (training and _TIME.search(words)):
        return 1
    result, setting = (_last(pattern, words) for pattern in (_RESULT, _SETTING))
    if result > setting or (not setting and len(own) > 2 and f" {own} " in f" {words} "):
        return 1
    return -1 if setting and not result else 0


def sounds_better(name: str) -> int:
    """1 if more of it sounds better, -1 if less does, or 0. A docking score is a loss."""
    words = plain_words(name)
    gain, loss = _last(_GAIN, words.replace("score", "")), _last(_LOSS, words)
    return -1 if loss > gain else int(bool(_GAIN.search(words)))


def is_training_log(names: Iterable[str]) -> bool:
    return sum(bool(_TRAINING.search(plain_words(name))) for name in names) > 1


def is_id_name(name: str) -> bool:
    return bool(ID.fullmatch(plain_words(name)))


def _last(pattern: re.Pattern[str], words: str) -> int:
    return max((found.end() for found in pattern.finditer(words)), default=0)


@lru_cache(2 * MOST_COLUMNS)
def plain_words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=I[Dd]\b)|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+|#", folded(spaced)))
