"""The text of a constraint, a condition or a formula, which is parsed and never evaluated.

It may hold factors' names, a label's descriptors, numbers, + - * / ^, a few functions, brackets,
and any chain of <=, >=, =, < and >. Names and labels need no quoting, but a name that is itself a
number goes in backticks.
"""

import itertools
import math
import operator
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from askew.errors import SpaceError
from askew.spaces.constraints import (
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
    negated,
)
from askew.spaces.expressions import FUNCTIONS, Descriptor, Operation, Sum, factors_in
from askew.spaces.factors import Choice, Factor
from askew.wording import did_you_mean, listed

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
COMPARISONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "==": operator.eq,
    "!=": operator.ne,
}
_NO_FACTOR = "it depends on no factor. Put a name that is a number in `backticks`."
_LONGEST = 20_000
_DEEPEST = 50
_MOST_OPERATIONS = 500
# Far beyond any float, and soon enough that exact arithmetic stays quick.
_MOST_EXACT = 10**2_000

# A `Sum` as it is built, which may also have a count, under what it counts.
_Sum = dict[Any, Fraction]


class _Token(NamedTuple):
    kind: str
    word: str
    end: int


def unknown_factor(name: object, names: Sequence[str]) -> str:
    listing = f" The factors are {', '.join(map(repr, names))}."
    hint = did_you_mean(str(name), names, repr) or listing
    return f"there is no factor {name!r}.{hint}"


def parse(text: str, factors: Mapping[str, Factor]) -> Sequence[Constraint | Rule]:
    """Linear constraints if the text is no more than that, so two for "0.2 <= a + b <= 0.8"."""
    parser = _Parser(text, factors, "the constraint")
    condition = parser.whole()
    every = isinstance(condition, AtLeast) and condition.need == len(condition.parts)
    parts = condition.parts if every and isinstance(condition, AtLeast) else (condition,)
    linear = [part for part in parts if isinstance(part, Constraint)]
    if len(linear) == len(parts) and not parser.is_rule:
        return linear
    return [Rule(text.strip(), condition)]


def parse_condition(text: str, name: str, factors: Mapping[str, Factor]) -> Condition:
    return _Parser(text, factors, f"when {name!r} applies,").whole()


def parse_formula(text: str, name: str, factors: Mapping[str, Factor]) -> Sum:
    return _Parser(text, factors, f"the formula of {name!r},").formula()


def _as_typed(name: str) -> str:
    return r"\s+".join(map(re.escape, name.split()))


class _Parser:
    """Recursive descent over conditions, sums, products and brackets. Arithmetic is exact."""

    def __init__(self, text: str, factors: Mapping[str, Factor], what: str) -> None:
        self.text, self.factors, self.at, self.is_rule = text, factors, 0, False
        self.what, self.operations = what, 0
        if len(text) > _LONGEST:
            self._refuse(f"it is over {_LONGEST:,} characters long. Shorten it.")
        self.names = {" ".join(name.split()): name for name in factors} | {n: n for n in factors}
        # Declared names match first and longest first, so "Temp (°C)" needs no quoting.
        wordy = sorted((n for n in factors if not re.fullmatch(_NUMBER, n)), key=len, reverse=True)
        known = "|".join(f"{re.escape(name)}|{_as_typed(name)}" for name in wordy) or "(?!)"
        self.pattern = re.compile(
            rf"\s*(?:(?P<name>(?:{known})(?!\w))|(?P<quoted>{_QUOTED})|(?P<number>{_NUMBER})"
            r"|(?P<word>\w+)|(?P<sign>[<>=!]=|<>|&&|\|\||\*\*|\S))"
        )

    def whole(self) -> Condition:
        condition = self._implication(0)
        if self._peek().kind:
            self._unexpected()
        return condition

    def formula(self) -> Sum:
        expression = self._frozen(self._sum(0))
        if (token := self._peek()).kind in COMPARISONS:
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
        parts = [self._both(depth)]
        while self._accept("or"):
            parts.append(self._both(depth))
        return any_of(parts)

    def _both(self, depth: int) -> Condition:
        parts = [self._condition(depth)]
        while self._accept("and"):
            parts.append(self._condition(depth))
        return all_of(parts)

    def _condition(self, depth: int) -> Condition:
        self._check(depth)
        if self._accept("not"):
            return negated(self._condition(depth + 1))
        if self._opens_a_condition():
            self._accept("(")
            inner = self._implication(depth + 1)
            self._close()
            return inner
        token = self._peek()
        factor = self.factors.get(token.word) if token.kind == "name" else None
        if isinstance(factor, Choice) and not factor.numeric:
            self.at = token.end
            return self._label_test(token.word, (*factor.levels, *factor.retired))
        if token.kind == "unused" and self._peek(token.end).kind == "(":
            if (inner_name := self._peek(self._peek(token.end).end)).kind != "name":
                self._refuse(unknown_factor(inner_name.word, list(self.factors)))
            self.at = inner_name.end
            self._close()
            return Unused(inner_name.word)
        return self._comparison(depth)

    def _opens_a_condition(self) -> bool:
        """Whether a bracket comes next, and holds more than arithmetic."""
        token, open_ = self._peek(), 0
        while (open_ := open_ + (token.kind == "(") - (token.kind == ")")) > 0 and token.kind:
            factor = self.factors.get(token.word) if token.kind == "name" else None
            if (
                token.kind in (*COMPARISONS, *_KEYWORDS)
                or getattr(factor, "numeric", True) is False
            ):
                return True
            token = self._peek(token.end)
        return False

    def _label_test(self, name: str, levels: tuple[Any, ...]) -> Condition:
        equal, unequal = self._accept("=="), self._accept("!=") or self._accept("not")
        test: Condition
        if self._accept("in"):
            test = any_of([self._at(name, level) for level in self._listed_levels(name, levels)])
        elif equal or unequal:
            test = self._same_as(name, levels)
        elif any(level is True for level in levels):
            test = self._at(name, True)
        else:
            self._refuse_label(name)
        return negated(test) if unequal else test

    def _at(self, name: str, level: Any) -> Condition:
        return NEVER if level in getattr(self.factors[name], "retired", ()) else Label(name, level)

    def _listed_levels(self, name: str, levels: tuple[Any, ...]) -> list[Any]:
        if not self._accept("("):
            self._refuse(f"'in' needs a list. Write it like '{name} in ({levels[0]}, ...)'.")
        found = [self._level(name, levels)]
        while self._accept(","):
            found.append(self._level(name, levels))
        self._close()
        return found

    def _same_as(self, name: str, levels: tuple[Any, ...]) -> Condition:
        """A level, or another choice of labels."""
        token = self._peek()
        other = self.factors.get(token.word) if token.kind == "name" else None
        if not isinstance(other, Choice) or other.numeric or self._spelled(levels):
            return self._at(name, self._level(name, levels))
        self.at = token.end
        shared = [level for level in levels if level in other.levels]
        return any_of([all_of([self._at(name, v), Label(token.word, v)]) for v in shared])

    def _spelled(self, levels: tuple[Any, ...]) -> tuple[Any, int] | None:
        """The level that comes next, and where it ends. So "1,4-dioxane" needs no quoting."""
        rest = self.text[self.at :].lstrip()
        quoted = re.match(_QUOTED, rest)
        for flags in (re.NOFLAG, re.IGNORECASE):
            ends = []
            for level in levels:
                spelling = _as_typed(str(level))
                if quoted and re.fullmatch(spelling, quoted[0][1:-1].strip(), flags):
                    ends.append((level, quoted.end()))
                elif spelling and (found := re.match(spelling + _LABEL_ENDS, rest, flags)):
                    ends.append((level, found.end()))
            ends.sort(key=lambda pair: -pair[1])
            if len(ends) == 1 or (ends and ends[0][1] > ends[1][1]):
                return ends[0][0], len(self.text) - len(rest) + ends[0][1]
        return None

    def _level(self, name: str, levels: tuple[Any, ...]) -> Any:
        if (found := self._spelled(levels)) is None:
            typed = re.match(
                rf"({_QUOTED}|.*?{_LABEL_ENDS})", self.text[self.at :].strip(), re.DOTALL
            )
            word = typed[1].strip("`\"'“”‘’") if typed else ""
            hint = did_you_mean(word, levels, repr) or f" Use one of {listed(levels, repr)}."
            self._refuse(f"{name!r} has no level {word!r}.{hint}")
        level, self.at = found
        return level

    def _comparison(self, depth: int) -> Condition:
        left = self._sum(depth)
        if (outside := self._accept("not")) or self._peek().kind == "in":
            if not (self._accept("in") and self._accept("(")):
                self._unexpected()
            parts: list[Condition] = []
            while not parts or self._accept(","):
                parts.append(self._related(_added(left, self._sum(depth + 1), -1), "=="))
            self._close()
            return negated(any_of(parts)) if outside else any_of(parts)
        sides, relations = [left], []
        while (relation := self._peek().kind) in COMPARISONS:
            self._accept(relation)
            relations.append("!=" if relation == "==" and self._accept("not") else relation)
            sides.append(self._sum(depth))
        if not relations:
            if self._peek().kind not in ("", ")", *_KEYWORDS):
                self._unexpected()
            self._refuse("it has no <=, >= or ==. Write it like 'a + 2*b <= 1'.")
        pairs = zip(itertools.pairwise(sides), relations, strict=True)
        each = (each_of(self._related(_added(*pair, -1), relation)) for pair, relation in pairs)
        return all_of(list(dict.fromkeys(itertools.chain(*each))))

    def _related(self, terms: _Sum, relation: str) -> Condition:
        """That the terms stand in this relation to zero."""
        if relation == "!=":
            return negated(self._related(terms, "=="))
        constant, varying = terms.get(None, 0), {k: c for k, c in terms.items() if k and c}
        for counted, weight in varying.items():
            if isinstance(counted, tuple):
                if len(varying) > 1:
                    self._refuse("a count can only be compared with a number. Split the rule.")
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
            self._refuse("a count can only be compared with a number. Split the rule.")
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
            parts = [self._sum(depth + 1)]
            while function in ("min", "max") and self._accept(","):
                parts.append(self._sum(depth + 1))
            if self._peek().kind == ",":
                self._refuse(f"{function} takes one number. Write decimals with a point.")
            self._close()
            return self._operation(function, *parts)
        if kind == "(":
            inner = self._sum(depth + 1)
            self._close()
            return inner
        if kind == "number":
            return {None: Fraction(Decimal(word))}
        if word.lower() == "count" and self._accept("("):
            return {self._counted(depth + 1): Fraction(1)}
        if (factor := self.factors.get(word)) is None:
            tables = ((n, getattr(f, "descriptors", None)) for n, f in self.factors.items())
            if (
                len(owners := [Descriptor(n, word, t) for n, t in tables if t and word in t.names])
                == 1
            ):
                # A sheet's column of prices may have been read as one that follows a label.
                return {owners[0]: Fraction(1)}
            known = f" The functions are {', '.join(FUNCTIONS)}." if self._accept("(") else ""
            self._refuse(unknown_factor(word, list(self.factors)) + known)
        if isinstance(factor, Choice) and not factor.numeric:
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
        known = "|".join(map(_as_typed, sorted(table.names, key=len, reverse=True)))
        typed = re.compile(rf"`[^`]*`|(?i:{known})(?!\w)|\w*").match(self.text, self.at)
        assert typed is not None
        self.at, word = typed.end(), " ".join(typed[0].strip("`").split())
        names = {" ".join(n.split()).lower(): n for n in table.names}
        if (name := word if word in table.names else names.get(word.lower())) is None:
            hint = did_you_mean(word, table.names, repr) or f" It has {listed(table.names, repr)}."
            self._refuse(f"{label!r} has no descriptor {word!r}.{hint}")
        return Descriptor(label, name, table)

    def _counted(self, depth: int) -> tuple[Condition, ...]:
        """Conditions, among which a factor's bare name means that it is not zero."""
        self.is_rule = True
        parts: dict[Condition, None] = {}
        while not parts or self._accept(","):
            token = self._peek()
            alone = token.kind in ("name", "word") and self._peek(token.end).kind in (",", ")", "")
            if alone and getattr(self.factors.get(token.word), "numeric", True):
                part = self._related(self._term(depth), "!=")
            else:
                part = self._either(depth)
            if part in parts:
                self._refuse(f"it counts {token.word!r} twice. Remove one.")
            parts[part] = None
        self._close()
        return tuple(parts)

    def _peek(self, at: int | None = None) -> _Token:
        if not (found := self.pattern.match(self.text, self.at if at is None else at)):
            return _Token("", "", len(self.text))
        kind = str(found.lastgroup)
        word = found[kind][1:-1] if kind == "quoted" else found[kind]
        if kind in ("name", "quoted"):
            name = self.names.get(word) or self.names.get(" ".join(word.split()))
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

    def _close(self) -> None:
        if not self._accept(")"):
            self._refuse("a bracket is not closed. Add the ')'.")

    def _check(self, depth: int) -> None:
        if depth > _DEEPEST:
            self._refuse("it is nested too deeply. Multiply out the brackets.")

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
