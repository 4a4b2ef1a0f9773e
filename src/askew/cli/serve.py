"""`askew serve`."""

import json
import os
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from askew.cli.options import Names, ReadFlags, grouped
from askew.cli.output import remark, warn
from askew.errors import SettingError
from askew.extras import require

if TYPE_CHECKING:
    from askew.contextual import ContextualBandit

SHORTEST_TOKEN = 16
_new = partial(typer.Option, rich_help_panel="A new bandit", show_default=False)
_column = partial(_new, metavar="COL", rich_help_panel="Columns of --pool")


@dataclass(frozen=True)
class PoolFlags(ReadFlags):
    """The options of `Pool.read`, and `lists`."""

    id: Annotated[str | None, _column(help="The column that has the labels.")] = None
    ignore: Annotated[Names, _column(help="Not a feature.")] = None
    numeric: Annotated[Names, _column(help="A feature that is a quantity.")] = None
    categorical: Annotated[Names, _column(help="A feature that is a label.")] = None
    lists: Annotated[Names, _column(help='A vector or tags, as [0.1, 0.2] or ["a", "b"].')] = None


@dataclass(frozen=True)
class SettingFlags:
    """The options of `ContextualBandit`."""

    policy: Annotated[str | None, _new(help="auto (the default), or balancing.")] = None
    policy_options: Annotated[str | None, _new(help="Balancing's constants, as JSON.")] = None
    explore: Annotated[float | None, _new(help="The least share of uniform choices.")] = None
    half_life: Annotated[float | None, _new(help="Rewards until an old one counts half.")] = None
    window: Annotated[int | None, _new(help="Later decisions until one expires.")] = None
    expire_after: Annotated[float | None, _new(help="Seconds until a decision expires.")] = None
    default_reward: Annotated[float | None, _new(help="What silence earns, at expiry.")] = None
    seed: Annotated[int | None, _new(help="Fixes the random draws.")] = None


_NO_FLAGS, _NO_SETTINGS = PoolFlags(), SettingFlags()


@grouped
def serve(
    store: Annotated[
        str,
        typer.Argument(
            help="A SQLite file, or a PostgreSQL URL.", metavar="STORE", envvar="ASKEW_STORE"
        ),
    ],
    name: Annotated[str | None, typer.Option(help="Which bandit, if there are several.")] = None,
    host: Annotated[str, typer.Option(help="Any but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(help="0 takes a free one.", min=0, max=65_535)] = 8000,
    token_file: Annotated[
        Path | None, typer.Option(help="Holds the bearer token. Or set ASKEW_TOKEN.")
    ] = None,
    actions: Annotated[
        list[str] | None, _new(help="Labels, separated by commas.", metavar="A,B")
    ] = None,
    pool: Annotated[
        Path | None, _new(help="A table with a row of features for each action.")
    ] = None,
    settings: SettingFlags = _NO_SETTINGS,
    table: PoolFlags = _NO_FLAGS,
) -> None:
    """Serve contextual decisions over HTTP. Give --actions or --pool the first time."""
    token = _token(token_file)
    for module in ("fastapi", "uvicorn", "prometheus_client"):
        require(module, "serve", "askew serve")
    from askew.contextual.service import server

    check_exposure(host, token)
    options = asdict(settings) | {"policy_options": _parsed(settings.policy_options)}
    given = {option: value for option, value in options.items() if value is not None}
    # The port comes first, so that failing to get it leaves no store behind.
    try:
        listener = server.listen(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        raise SettingError(
            f"Cannot listen on {host} port {port} ({error}). Choose another --host or --port."
        ) from None
    with listener:
        bandit = _bandit(store, name, _actions(actions, pool, table), given)
        rewards = bandit.diagnose().rewards
        remark(
            f"Serving {bandit.name!r} ({len(bandit.actions):,} actions, {rewards:,} rewards "
            f"learned) on {server.url_of(listener)}"
        )
        server.run(bandit, listener, token)


def check_exposure(host: str, token: str | None) -> None:
    """Nothing here opens a socket or looks a name up."""
    from askew.contextual.service.middleware import is_loopback

    how = "Put a secret in ASKEW_TOKEN or in the file named by --token-file"
    if token is None:
        if not is_loopback(host):
            raise SettingError(
                f"{host!r} is not a loopback address, so serving on it needs a bearer token. "
                f"{how}, or leave --host out."
            )
    elif len(token) < SHORTEST_TOKEN or not all("!" <= letter <= "~" for letter in token):
        raise SettingError(
            f"The token must have at least {SHORTEST_TOKEN} printable ASCII characters, and no "
            f"spaces. {how}: `openssl rand -hex 32` makes one."
        )


def _token(path: Path | None) -> str | None:
    if path is None:
        return os.environ.get("ASKEW_TOKEN", "").strip() or None
    try:
        return path.read_text("utf-8-sig").strip()
    except OSError as error:
        raise SettingError(f"{path} cannot be read ({error.strerror}). Check the path.") from None
    except UnicodeError:
        raise SettingError(f"{path} is not plain text. Save the token as UTF-8.") from None


def _parsed(options: str | None) -> Any:
    try:
        return None if options is None else json.loads(options)
    except ValueError as error:
        raise SettingError(
            f"--policy-options is not JSON ({error}). "
            """Write it as '{"horizon": 100000, "reward_range": 1}'."""
        ) from None


def _actions(labels: list[str] | None, pool: Path | None, table: PoolFlags) -> Any:
    given = {flag: value for flag, value in asdict(table).items() if value is not None}
    if pool is not None:
        if labels:
            raise SettingError("Give --actions or --pool, not both.")
        from askew import Pool
        from askew.contextual.catalogue import read_catalogue

        if (catalogue := read_catalogue(pool, given)) is None:
            return Pool.read(pool, **given)
        actions, warnings = catalogue
        warn(warnings)
        return actions
    if given:
        raise SettingError(
            f"--{min(given)} says how to read a table. Give --pool, or leave it out."
        )
    if not labels:
        return None
    return [label.strip() for text in labels for label in text.split(",") if label.strip()]


def _bandit(
    store: str, name: str | None, actions: Any, given: dict[str, Any]
) -> "ContextualBandit":
    from askew.contextual import ContextualBandit
    from askew.storage.database import as_address

    if actions is not None:
        return ContextualBandit(actions, storage=store, name=name, **given)
    if given:
        flag = "--" + next(iter(given)).replace("_", "-")
        raise SettingError(f"{flag} describes a new bandit. Give --actions or --pool with it.")
    if store and not as_address(store) and not Path(store).expanduser().exists():
        raise SettingError(f"There is no store at {store}. To make one, give --actions a,b,c.")
    return ContextualBandit.open(store, name)
