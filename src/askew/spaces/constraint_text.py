"""The text of a constraint, a condition or a formula, which is parsed and never evaluated.

It may hold factors' names, a label's descriptors, numbers, + - * / ^, a few functions, brackets,
and any chain of <=, >=, =, < and >. Names and labels need no quoting, but a name that is itself a
number goes in backticks.
"""

import functools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn, TypeVar

from askew.errors import LimitError, SpaceError
from askew.spaces.columns import hint
from askew.spaces.constraints import (
    COMPARISONS,
    MOST_TESTS,
    NEVER,
    RELATIONS,
    AtLeast,
    Condition,
    Constraint,
    Curve,
    Label,
    Rule,
    Unused,
    all_of,
    any_of,
    each_of,
    is_curved,
    linear_rows,
    names_in,
    negated,
    sum_of,
    tests_in,
)
from askew.spaces.expressions import FUNCTIONS, Descriptor, Operation, Sum, factors_in, size_of
from askew.spaces.factors import Choice, Factor, Real

T = TypeVar("T")

_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?"
_QUOTED = r"""`[^`]*`|"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’"""
_LABEL_ENDS = r"(?<!\s)(?=\s*(?:$|[)\],&|])|\s+(?i:and|or|then|else)\b)"
_KEYWORDS = {"if", "then", "else", "and", "or", "not", "in", "count", "unused"}
_SPELLINGS = {
    **RELATIONS,
    "−": "-",
    "–": "-",
    "×": "*",
    "·": "*",
    "**": "^",
    "≠": "!=",
    "<>": "!=",
    "is": "==",
    "&": "and",
    "&&": "and",
    "|": "or",
    "||": "or",
    "[": "(",
    "]": ")",
}
_RELATIONS = (*COMPARISONS, "!=")
_NO_FACTOR = "it depends on no factor. Put a name that is a number in `backticks`."
_LONE_COUNT = "a count can only be compared with a number. Split the rule."
_LONGEST, _DEEPEST, _MOST_OPERATIONS = 20_000, 50, 500
# A search works a nonlinear text out some hundreds of times, so this keeps it to seconds.
_MOST_TERMS = 2_000
_MOST_CONSTRAINTS, _MOST_CONSTRAINED = 50, 100
# Far beyond any float, and soon enough that exact arithmetic stays quick.
_MOST_EXACT = 10**2_000

# A `Sum` as it is built, which may also have a count, under what it counts.
_Sum = dict[Any, Fraction]
_Places = Mapping[str, list[int]]


class _Token(NamedTuple):
    kind: str
    word: str
    end: int


def unknown_factor(name: object, names: Iterable[str]) -> str:
    return f"there is no factor {name!r}.{hint(name, list(names))}"


def read_constraints(given: Any, factors: Mapping[str, Factor]) -> tuple[Constraint | Rule, ...]:
    """A box's `constraints`, parsed and checked against its factors and the limits."""
    found: list[Constraint | Rule] = []
    several, tests = isinstance(given, Iterable) and not isinstance(given, str | Mapping), []
    for item in given if several else [] if given is None else [given]:
        if not isinstance(item, str | Constraint | Rule):
            raise SpaceError(
                f"A constraint is text such as 'a + b <= 1', or a Constraint, not {item!r}."
            )
        for each in [item] if isinstance(item, Constraint) else parse(str(item), factors):
            _check_factors(each, factors)
            found.append(each)
            tests += tests_in(each)
        if len(tests) > MOST_TESTS:
            raise LimitError(
                f"The box's rules make over {MOST_TESTS:,} comparisons, which is the limit. "
                "List the candidates in a Pool."
            )
    involved = names_in(rows := linear_rows(found))
    if len(rows) > _MOST_CONSTRAINTS or len(involved) > _MOST_CONSTRAINED:
        raise LimitError(
            f"The box has {len(rows):,} linear constraints on {len(involved):,} factors. The "
            f"limits are {_MOST_CONSTRAINTS} on {_MOST_CONSTRAINED}: list the candidates in a Pool."
        )
    return tuple(found)


def _check_factors(constraint: Constraint | Rule, factors: Mapping[str, Factor]) -> None:
    for name in constraint.coefficients if isinstance(constraint, Constraint) else ():
        if name not in factors:
            raise SpaceError(f"In '{constraint}', {unknown_factor(name, factors)}")
        if levels := _labels(factors[name]):
            raise SpaceError(
                f"In '{constraint}', {name!r} is a choice of labels, which cannot be added up. "
                f"Write a rule, such as 'if {name} = {levels[0]} then ...'."
            )
    equalities = (t for t in tests_in(constraint) if isinstance(t, Curve) and t.relation == "==")
    named = (factors[name] for name in names_in(equalities))
    if any(isinstance(f, Real) and not f.step and f.low < f.high for f in named):
        raise SpaceError(
            f"'{constraint}' is a nonlinear equality, which rounded numbers cannot meet. Allow "
            "a band, as in '9.9 <= a * b <= 10.1', or work one factor out from the others."
        )


def parse(text: str, factors: Mapping[str, Factor]) -> Sequence[Constraint | Rule]:
    """Linear constraints if the text is no more than that, so two for "0.2 <= a + b <= 0.8"."""
    parser = _Parser(text, factors, "the constraint")
    condition = parser.whole()
    parts: Sequence[Condition] = [condition]
    if isinstance(condition, AtLeast) and condition.need == len(condition.parts):
        parts = condition.parts
    linear = [part for part in parts if isinstance(part, Constraint)]
    if len(linear) == len(parts) and not parser.is_rule:
        return linear
    return [Rule(text.strip(), condition)]


def parse_condition(text: str, name: str, factors: Mapping[str, Factor]) -> Condition:
    return _Parser(text, factors, f"when {name!r} applies,").whole()


def parse_formula(text: str, name: str, factors: Mapping[str, Factor]) -> Sum:
    return _Parser(text, factors, f"the formula of {name!r},").formula()


def _labels(factor: Factor | None) -> tuple[Any, ...]:
    """Empty unless it is a choice of labels."""
    if isinstance(factor, Choice) and not factor.numeric:
        return (*factor.levels, *factor.retired)
    return ()


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _longest_of(words: Iterable[str]) -> str:
    """A pattern for these words in any spacing. So "Temp (°C)" and "1,4-dioxane" need no quotes."""
    ordered = sorted(filter(None, map(_squeezed, words)), key=len, reverse=True)
    return "|".join(r"\s+".join(map(re.escape, word.split())) for word in ordered) or "(?!)"


@functools.lru_cache(maxsize=32)
def _vocabulary(words: tuple[str, ...], ending: str) -> tuple[re.Pattern[str], _Places, _Places]:
    """A pattern for a word, known or not, and the known ones by their text and its lower case."""
    exact, loose = defaultdict(list), defaultdict(list)
    for place, word in enumerate(map(_squeezed, words)):
        exact[word].append(place)
        loose[word.lower()].append(place)
    pattern = rf"\s*+(?:(?i:{_longest_of(words)}){ending}|({_QUOTED})|(?s:.*?){ending}|)"
    return re.compile(pattern), exact, loose


class _Parser:
    """Recursive descent over conditions, sums, products and brackets. Arithmetic is exact."""

    def __init__(self, text: str, factors: Mapping[str, Factor], what: str) -> None:
        self.text, self.factors, self.at, self.is_rule = text, factors, 0, False
        self.what, self.operations, self.terms = what, 0, 0
        if len(text) > _LONGEST:
            self._refuse(f"it is over {_LONGEST:,} characters long. Shorten it.")
        self.names = {_squeezed(name): name for name in factors} | {n: n for n in factors}
        known = _longest_of(name for name in factors if not re.fullmatch(_NUMBER, name.strip()))
        self.pattern = re.compile(
            rf"\s*+(?:(?P<name>(?:{known})(?!\w))|(?P<quoted>{_QUOTED})|(?P<number>{_NUMBER})"
            r"|(?P<word>\w+)|(?P<sign>[<>=!]=|<>|&&|\|\||\*\*|\S))"
        )

    def whole(self) -> Condition:
        condition = self._implication(0)
        if self._peek().kind:
            self._unexpected()
        if is_curved(condition):
            # Counted afresh, as "else", "!=" and a count each use what they are given twice.
            self.terms = 0
            for test in tests_in(condition):
                self._spend(size_of(sum_of(test)) if isinstance(test, Constraint | Curve) else 1)
        return condition

    def formula(self) -> Sum:
        expression = self._frozen(self._sum(0))
        if (token := self._peek()).kind in _RELATIONS:
            self._refuse(f"it has {token.word!r}. Give only the arithmetic, as in '2*a + b'.")
        if token.kind:
            self._unexpected()
        if not factors_in(expression):
            self._refuse(_NO_FACTOR)
        return expression

    def _implication(self, depth: int) -> Condition:
        if not self._accept("if"):
            return self._either(depth)
        premise = self._either(depth)
        if not (self._accept(",") | self._accept("then")):
            self._refuse("its 'if' has no 'then'. Write it like 'if a > 0 then b <= 1'.")
        found = any_of([negated(premise), self._implication(depth + 1)])
        if self._accept("else"):
            return all_of([found, any_of([premise, self._implication(depth + 1)])])
        return found

    def _either(self, depth: int) -> Condition:
        return any_of(self._separated("or", self._both, depth))

    def _both(self, depth: int) -> Condition:
        return all_of(self._separated("and", self._condition, depth))

    def _condition(self, depth: int) -> Condition:
        self._check(depth)
        if self._accept("not"):
            return negated(self._condition(depth + 1))
        if self._opens_a_condition():
            self._accept("(")
            return self._closed(self._implication(depth + 1))
        if self._is_label(token := self._peek()):
            self.at = token.end
            return self._label_test(token.word)
        if token.kind == "unused" and (bracket := self._peek(token.end)).kind == "(":
            kind, name, self.at = self._peek(bracket.end)
            if kind != "name":
                self._refuse(unknown_factor(name, self.factors))
            return self._closed(Unused(name))
        return self._comparison(depth)

    def _opens_a_condition(self) -> bool:
        """Whether a bracket comes next, and holds more than arithmetic."""
        token, open_ = self._peek(), 0
        while (open_ := open_ + (token.kind == "(") - (token.kind == ")")) > 0 and token.kind:
            if token.kind in (*_RELATIONS, *_KEYWORDS) or self._is_label(token):
                return True
            token = self._peek(token.end)
        return False

    def _is_label(self, token: _Token) -> bool:
        return token.kind == "name" and bool(_labels(self.factors[token.word]))

    def _label_test(self, name: str) -> Condition:
        levels = _labels(self.factors[name])
        equal, unequal = self._accept("=="), self._accept("!=") or self._accept("not")
        if self._accept("in"):
            if not self._accept("("):
                self._refuse(f"'in' needs a list. Write it like '{name} in ({levels[0]}, ...)'.")
            test = any_of(self._closed(self._separated(",", self._level, name)))
        elif equal or unequal:
            test = self._level(name, or_factor=True)
        elif any(level is True for level in levels):
            test = self._at(name, True)
        else:
            self._refuse_label(name)
        return negated(test) if unequal else test

    def _level(self, name: str, or_factor: bool = False) -> Condition:
        """That the factor is at the level that comes next, or at that of another factor."""
        levels = _labels(self.factors[name])
        meant, typed, end = self._word(levels, _LABEL_ENDS)
        if len(meant) == 1:
            self.at = end
            return self._at(name, meant[0])
        if not (or_factor and self._is_label(other := self._peek())):
            self._refuse(f"{name!r} has no level {typed!r}.{hint(typed, levels)}")
        self.at, theirs = other.end, {*getattr(self.factors[other.word], "levels", ())}
        shared = [level for level in levels if level in theirs]
        return any_of([all_of([self._at(name, v), Label(other.word, v)]) for v in shared])

    def _at(self, name: str, level: Any) -> Condition:
        return NEVER if level in getattr(self.factors[name], "retired", ()) else Label(name, level)

    def _comparison(self, depth: int) -> Condition:
        left = self._sum(depth)
        if (outside := self._accept("not")) or self._peek().kind == "in":
            if not (self._accept("in") and self._accept("(")):
                self._unexpected()
            options = self._closed(self._separated(",", self._sum, depth + 1))
            inside = any_of([self._related(_added(left, each, -1), "==") for each in options])
            return negated(inside) if outside else inside
        if (kind := self._peek().kind) not in _RELATIONS:
            if kind not in ("", ")", *_KEYWORDS):
                self._unexpected()
            self._refuse("it has no <=, >= or ==. Write it like 'a + 2*b <= 1'.")
        parts: list[Condition] = []
        while (relation := self._peek().kind) in _RELATIONS:
            self._accept(relation)
            relation = "!=" if relation == "==" and self._accept("not") else relation
            right = self._sum(depth)
            parts += each_of(self._related(_added(left, right, -1), relation))
            left = right
        return all_of(list(dict.fromkeys(parts)))

    def _related(self, terms: _Sum, relation: str) -> Condition:
        """That the terms stand in this relation to zero."""
        if relation == "!=":
            return negated(self._related(terms, "=="))
        constant, varying = terms.get(None, 0), {k: c for k, c in terms.items() if k and c}
        for counted, weight in varying.items():
            if isinstance(counted, tuple):
                if len(varying) > 1:
                    self._refuse(_LONE_COUNT)
                holds, size = COMPARISONS[relation], len(counted)
                allowed = [k for k in range(size + 1) if holds(weight * k + constant, 0)]
                if not allowed:
                    self._refuse(f"a count of {size} things is never that. Correct the number.")
                ends = [AtLeast(allowed[-1] + 1, counted), AtLeast(allowed[0], counted)]
                return all_of([negated(ends[0]), ends[1]])
        expression = self._frozen(terms)
        if not factors_in(expression):
            self._refuse(_NO_FACTOR)
        if all(isinstance(name, str) for name in varying):
            return Constraint({n: float(c) for n, c in varying.items()}, relation, float(-constant))
        (ratio, weight), *others = varying.items()
        if not others and isinstance(ratio, Operation) and ratio.name == "/":
            # With a divisor that is never negative, w·a/b + c ≤ 0 is w·a + c·b ≤ 0.
            above, below = (_added({}, dict(part), 1) for part in ratio.parts)  # type: ignore[arg-type]
            cleared = _added(_added({}, above, weight), below, constant)
            if (least := self._least(below)) >= 0 and _is_linear(cleared):
                positive = [] if least > 0 else [self._related(below, ">")]
                # Apart from the ratio, that demand would lapse wherever the divisor is not used.
                self.is_rule |= bool(positive) and any(self.factors[n].when for n in below if n)
                return all_of([self._related(cleared, relation), *positive])
        self._spend(size_of(expression))
        return Curve(expression, relation)

    def _least(self, terms: _Sum) -> float:
        """Within the factors' ranges, or −∞ unless the sum is linear."""
        if not _is_linear(terms):
            return -math.inf
        least = float(terms.get(None, 0))
        for name in filter(None, terms):
            f = self.factors[name]
            ends = f.levels if isinstance(f, Choice) else (f.low * (not f.or_zero), f.high)
            least += min(float(terms[name]) * end for end in (*ends, *([0] if f.when else [])))
        return least

    def _frozen(self, terms: _Sum) -> Sum:
        if any(isinstance(term, tuple) for term in terms):
            self._refuse(_LONE_COUNT)
        if any(abs(coefficient) > 10**300 for coefficient in terms.values()):
            self._refuse("a number in it is too large. Change the units.")
        return tuple((term, c) for term, c in terms.items() if c) or ((None, 0),)

    def _operation(self, name: str, *parts: _Sum) -> _Sum:
        operation = Operation(name, tuple(map(self._frozen, parts)))
        self.operations += 1
        self._check(operation.depth)
        if self.operations > _MOST_OPERATIONS:
            self._refuse(f"it has over {_MOST_OPERATIONS} products and functions. Shorten it.")
        if any(map(factors_in, operation.parts)):
            return {operation: Fraction(1)}
        if not math.isfinite(number := float(operation.at({}))):
            self._refuse(f"{name!r} has no finite value for those numbers. Correct them.")
        return {None: Fraction(f"{number:.15g}")}

    def _sum(self, depth: int) -> _Sum:
        total = self._product(depth)
        while (sign := self._peek().kind) in ("+", "-"):
            self._accept(sign)
            total = _added(total, self._product(depth), 1 if sign == "+" else -1)
        return total

    def _product(self, depth: int) -> _Sum:
        total = self._term(depth)
        while True:
            implied = set(total) == {None} and self._peek().kind in ("name", "word", "(", ".")
            divide = self._accept("/")
            if not (implied or divide or self._accept("*")):
                return total
            other = self._term(depth)
            if set(other) != {None} and not divide:
                total, other = other, total
            if set(other) != {None}:
                total = self._operation("/" if divide else "*", total, other)
                continue
            if divide and not other[None]:
                self._refuse("it divides by zero. Correct the divisor.")
            total = _added({}, total, 1 / other[None] if divide else other[None])
            if any(max(abs(c.numerator), c.denominator) > _MOST_EXACT for c in total.values()):
                self._refuse("a number in it is too large or too small. Change the units.")

    def _term(self, depth: int) -> _Sum:
        self._check(depth)
        if (sign := self._peek().kind) in ("+", "-"):
            self._accept(sign)
            return _added({}, self._term(depth + 1), 1 if sign == "+" else -1)
        base = self._atom(depth)
        return self._operation("^", base, self._term(depth + 1)) if self._accept("^") else base

    def _atom(self, depth: int) -> _Sum:
        kind, word, end = self._peek()
        if kind not in ("(", "number", "name", "word", "count", ".") or (kind, word) == (".", "."):
            self._unexpected()
        self.at = end
        if kind == ".":
            return {self._descriptor(word): Fraction(1)}
        if (function := word.lower()) in FUNCTIONS and self._accept("("):
            parts = self._separated(",", self._sum, depth + 1)
            if len(parts) > 1 and function not in ("min", "max"):
                self._refuse(f"{function} takes one number. Write decimals with a point.")
            return self._operation(function, *self._closed(parts))
        if kind == "(":
            return self._closed(self._sum(depth + 1))
        if kind == "number":
            return {None: Fraction(Decimal(word))}
        if function == "count" and self._accept("("):
            self.is_rule = True
            counted = self._closed(self._separated(",", self._counted, depth + 1))
            if len(set(counted)) < len(counted):
                self._refuse("it counts one thing twice. Remove one.")
            return {tuple(counted): Fraction(1)}
        if word not in self.factors:
            return {self._bare_descriptor(word): Fraction(1)}
        if _labels(self.factors[word]):
            self._refuse_label(word)
        return {word: Fraction(1)}

    def _descriptor(self, label: str) -> Descriptor:
        if (table := getattr(self.factors[label], "descriptors", None)) is None:
            self._refuse(
                f"{label!r} has no descriptors here. Give them with `descriptors`. A constraint in "
                "a TOML file cannot use them: put the limit on an outcome with a formula."
                if self.what == "the constraint"
                else f"{label!r} has no descriptors. Give a table of them with `descriptors`."
            )
        meant, typed, self.at = self._word(table.names, r"(?!\w)")
        if len(meant) != 1:
            self._refuse(f"{label!r} has no descriptor {typed!r}.{hint(typed, table.names)}")
        return Descriptor(label, meant[0], table)

    def _bare_descriptor(self, word: str) -> Descriptor:
        """A sheet's column of prices may have been read as one that follows a label."""
        tables = ((n, getattr(f, "descriptors", None)) for n, f in self.factors.items())
        owners = [Descriptor(n, word, t) for n, t in tables if t and word in t.names]
        if len(owners) != 1:
            known = f" The functions are {', '.join(FUNCTIONS)}." if self._accept("(") else ""
            self._refuse(unknown_factor(word, self.factors) + known)
        return owners[0]

    def _counted(self, depth: int) -> Condition:
        """A condition, or a factor's bare name, which means that it is not zero."""
        token = self._peek()
        alone = token.kind in ("name", "word") and self._peek(token.end).kind in (",", ")", "")
        if alone and not self._is_label(token):
            return self._related(self._term(depth), "!=")
        return self._either(depth)

    def _word(self, words: Sequence[Any], ending: str) -> tuple[list[Any], str, int]:
        """Which labels or descriptors may be meant next, what was typed, and where that ends."""
        pattern, exact, loose = _vocabulary(tuple(map(str, words)), ending)
        found = pattern.match(self.text, self.at)
        assert found is not None
        typed = _squeezed(found[1][1:-1] if found[1] else found[0])
        places = (exact.get(typed) or loose.get(typed.lower(), [])) if found[0].strip() else []
        return [words[place] for place in places], typed, found.end()

    def _separated(self, separator: str, read: Callable[[Any], T], argument: Any) -> list[T]:
        items = [read(argument)]
        while self._accept(separator):
            items.append(read(argument))
        return items

    def _peek(self, at: int | None = None) -> _Token:
        if not (found := self.pattern.match(self.text, self.at if at is None else at)):
            return _Token("", "", len(self.text))
        kind = str(found.lastgroup)
        word = found[kind][1:-1] if kind == "quoted" else found[kind]
        if kind in ("name", "quoted"):
            name = self.names.get(word) or self.names.get(_squeezed(word))
            if name and re.match(r"\.[^\W\d]|\.`", self.text[found.end() : found.end() + 2]):
                return _Token(".", name, found.end() + 1)
            return _Token("name" if name else "word", name or word, found.end())
        if kind == "sign" or word.lower() in (*_KEYWORDS, *_SPELLINGS):
            kind = _SPELLINGS.get(word.lower(), word.lower())
        return _Token(kind, word, found.end())

    def _accept(self, kind: str) -> bool:
        if found := (token := self._peek()).kind == kind:
            self.at = token.end
            self.is_rule |= kind in ("if", "not")
        return found

    def _closed(self, inner: T) -> T:
        if not self._accept(")"):
            self._refuse("a bracket is not closed. Add the ')'.")
        return inner

    def _check(self, depth: int) -> None:
        if depth > _DEEPEST:
            self._refuse("it is nested too deeply. Multiply out the brackets.")

    def _spend(self, terms: int) -> None:
        self.terms += terms
        if self.terms > _MOST_TERMS:
            self._refuse(f"it is nonlinear, and comes to over {_MOST_TERMS:,} terms. Shorten it.")

    def _refuse_label(self, name: str) -> NoReturn:
        self._refuse(
            f"{name!r} is a choice of labels, which cannot be added up. Compare it with a level, "
            f"as in '{name} = ...', or name one of its descriptors, as in '{name}.price'."
        )

    def _unexpected(self) -> NoReturn:
        if not (token := self._peek()).kind:
            self._refuse("it ends too soon. Finish it, or remove the last sign.")
        remedy = {
            ",": "Write decimals with a point, and give each constraint on its own.",
            "%": "Write numbers in the factors' own units.",
        }.get(
            token.word,
            "Use only factors, numbers, + - * / ^, functions, brackets, <=, >=, = and !=, and, or, "
            "not, and if ... then.",
        )
        self._refuse(f"{token.word!r} is not expected there. {remedy}")

    def _refuse(self, cause: str) -> NoReturn:
        raise SpaceError(f"Cannot read {self.what} {self.text[:200]!r}: {cause}")


def _is_linear(terms: _Sum) -> bool:
    varying = [term for term, coefficient in terms.items() if term and coefficient]
    return bool(varying) and all(isinstance(term, str) for term in varying)


def _added(left: _Sum, right: _Sum, factor: Fraction | int) -> _Sum:
    return {**left, **{name: left.get(name, 0) + factor * c for name, c in right.items()}}
