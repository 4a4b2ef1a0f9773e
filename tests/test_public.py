"""A program written against a release keeps working: public.txt lists what it may rely on.

After adding to the interface, record it with `python tests/test_public.py`, which only adds to it.
Then run `python docs/make_reference.py`.
"""

import dataclasses
import importlib
import inspect
from collections import defaultdict
from pathlib import Path

from typer.main import get_command

import askew
from askew import kernels, policies
from askew.cli.app import app
from askew.contextual.service.server import create_app

SNAPSHOT = Path(__file__).with_name("public.txt")
MODULES = ["askew", "askew.errors", "askew.kernels", "askew.policies", "askew.bounds"]
MODULES += [
    "askew.planners",
    "askew.simulate",
    "askew.report",
    "askew.integrations.optuna",
    "askew.integrations.dask",
]
# askew's own layers work through a space's other members, and through these.
SPACE_MEMBERS = {
    "Pool": "read names log row_of",
    "Box": "factors names size sample design_at discretise holding to_spec from_spec",
    "ShardedPool": "client log row_of prefetch",
}
INTERNAL = {
    "Study": "keep_listing listing locate past_values planned_rows proved spaces",
    "Outcome": "impossible is_goal is_limited limits possible sign signed to_spec",
    "Recommendation": "estimated",
    "Forecast": "each signed within",
    "Surrogate": "fitted known_points restored",
}


def arguments(name, function):
    """An item for each, so that a new optional argument changes no old one."""
    yield name, "()"
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, parameter in enumerate(given):
        place = f"{position}:" if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD else ""
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield name, f"{place}{parameter.name}{default}"


def members(name, cls):
    own = [base for base in cls.__mro__ if base.__module__.startswith("askew")]
    found = {member for base in own for member in vars(base) if not member.startswith("_")}
    if dataclasses.is_dataclass(cls):
        found |= {field.name for field in dataclasses.fields(cls) if field.name[0] != "_"}
    found -= set(INTERNAL.get(cls.__name__, "").split())
    for member in SPACE_MEMBERS.get(cls.__name__, "").split() or found:
        value = getattr(cls, member, None)
        if inspect.isfunction(value) or inspect.ismethod(value):
            yield from arguments(f"{name}.{member}", value)
        else:
            yield name, f".{member}"


def exported():
    for module in map(importlib.import_module, MODULES):
        for short in module.__all__:
            yield f"{module.__name__}.{short}", getattr(module, short)


def python_names():
    for name, value in exported():
        if inspect.isclass(value) and issubclass(value, Exception):
            yield from ((name, f"is a {base.__name__}") for base in value.__mro__[1:-2])
        elif inspect.isclass(value):
            yield from arguments(name, value)
            yield from members(name, value)
        elif inspect.isfunction(value):
            yield from arguments(name, value)
        else:
            yield name, "exists"


def attributes():
    """Those that only an instance has."""
    actions, kernel = [[0.0], [1.0]], kernels.Matern()
    model = actions, kernel, 1.0, 0.1
    for instance in [
        kernel,
        kernels.SquaredExponential(),
        kernels.Precomputed([[1.0]]),
        policies.GPUCB(*model),
        policies.ECGPUCB(*model, epsilon=0.1),
        policies.PhasedUncertaintySampling(*model),
        policies.RegretBalancing(*model, horizon=10, reward_range=1.0),
        policies.RIPS(*model),
        policies.Guarded(policies.GPUCB(*model), policies.PhasedUncertaintySampling(*model)),
        policies.LinearElimination(actions, 0.1),
    ]:
        owner = f"askew.{instance.__module__.split('.')[1]}.{type(instance).__name__}"
        yield from ((owner, f".{name}") for name in vars(instance) if not name.startswith("_"))


def flags():
    program = get_command(app)
    for name, command in {"": program, **program.commands}.items():
        for parameter in command.params:
            for flag in parameter.opts:
                yield f"$ askew {name}".strip(), f"{flag} required" if parameter.required else flag


def routes():
    document = create_app(askew.ContextualBandit(["a", "b"])).openapi()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            yield from ((f"HTTP {method.upper()} {path}", status) for status in route["responses"])
    for name, schema in document["components"]["schemas"].items():
        for field in schema.get("properties", {}):
            yield (
                f"HTTP {name}",
                f"{field} required" if field in schema.get("required", ()) else field,
            )


def interface():
    return {*python_names(), *attributes(), *flags(), *routes()}


def recorded():
    lines = (line.split(" | ") for line in SNAPSHOT.read_text(encoding="utf-8").splitlines())
    return {(name, item) for name, *items in lines for item in items}


def test_nothing_released_has_changed():
    current = interface()
    # A flag that had to be given may become optional.
    relaxed = {(name, f"{item} required") for name, item in current if name.startswith("$")}
    assert sorted(recorded() - current - relaxed) == []


def test_everything_public_is_recorded():
    assert sorted(interface() - recorded()) == []


def test_a_pool_and_a_box_keep_their_attributes():
    pool = askew.Pool({"well": ["A1", "A2"], "heat": [20, 40]}, id="well")
    assert (pool.id, pool.kinds, list(pool.frame)) == (
        "well",
        {"heat": "numeric"},
        ["well", "heat"],
    )
    assert pool.offered.tolist() == [True, True]
    box = askew.Box({"a": askew.Real(0, 1)}, "a <= 0.5")
    assert box.constraints == (askew.Constraint({"a": 1}, "<=", 0.5),)


if __name__ == "__main__":
    SNAPSHOT.touch()
    items = defaultdict(list)
    for name, item in sorted(recorded() | interface()):
        items[name].append(item)
    SNAPSHOT.write_text(
        "".join(f"{' | '.join([n, *each])}\n" for n, each in items.items()), "utf-8"
    )
