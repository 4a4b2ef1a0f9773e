"""Whatever is done to a user's text or file, it is read, or refused with one of askew's errors.

Each case is a seed. To search further, set ASKEW_FUZZ to a multiple of the usual number of cases.
"""

import datetime
import io
import json
import os
import random
import re
import zipfile
from contextlib import suppress
from functools import cache

import pandas as pd
import pytest
import xlsxwriter

from askew import Box, Choice, Integer, Real
from askew.errors import AskewError
from askew.sheets import CampaignSpec, load, recorded_spec, suggest, to_document
from askew.storage.database import _backend_for
from askew.tables import read_candidates, read_table, write_table
from askew.tables.amendments import Amendments, write_amended

pytestmark = pytest.mark.filterwarnings("ignore::askew.errors.AskewWarning")

NUMBERS = [
    *["0", "1", "3", "-1", "0.5", "1e-9", "1000000", "1e30", "1e308", "-1e308", "1e-320", "1e999"],
    *["9" * 25, "9" * 400, "nan", "inf", "true", "1,5", "1:20", "2024-01-02"],
]
SIGNS = [*"\"'`()[]{}<>=!,;:|\\/*+-.#%$@&?~ \t\r\n\0é²٣İ\u2028\ufeff", "", "null", "[]", "{}", '""']
SHEET = (
    "# missing: -999\nid,solvent,temp,conc,time,config,state,yield\n"
    + "".join(
        f"R{i},{['DMF', 'THF'][i % 2]},{20 * (i % 3)},0.{i}5,1:{i}0,\"{{'k': {i % 4}}}\","
        f"complete,{i * 7.5 if i < 9 else ''}\n"
        for i in range(12)
    )
    + "Total,,,,,,,270\n"
)
FACTORS = {
    "a": Real(0, 1),
    "b": Real(0.1, 1, or_zero=True),
    "n": Integer(1, 9),
    "base": Choice(["KOH", "1,4-x", True]),
    "size": Choice([1, 2, 4]),
}
RULES = [
    "0.2 <= a + 2*(b - n/3) <= 0.8",
    "a + b = 1",
    "if base = KOH then a <= 0.5 else not (n in (1, 2) or size != 4)",
    "count(a, b, n > 3, base in ('1,4-x', KOH)) <= 2 and a < b",
]
SPACE = """constraints = ["a + b <= 1", "if s = DMF then n > 2"]
[factors]
a = { low = 0.1, high = 1, log = true, or_zero = true }
b = { low = 0, high = 1, step = 0.25 }
n = { low = 1, high = 5, step = 1 }
s = { levels = ["DMF", "THF"], retired = ["DCM"], numeric = false }
k = [1, 2.5, 4]
m = { levels = [1, 2], when = "s = DMF" }
[columns]
note = "unused"
[batch]
n = 2
[outcomes]
y = { goal = "max", bounds = [0, 100], weight = 2, noise = 0.5 }
z = "between 1 and 2"
"""
LOG = "run,a,b,base,mg,temp,yield\n" + "".join(
    f"{i},0.{i % 5},{1 - i % 5 / 10},{['KOH', 'none'][i % 2]},{'' if i % 2 else i % 3 + 1},"
    f"{20 * (i % 4 + 1)},{i * 7 % 11}\n"
    for i in range(1, 13)
)
FLAGS = {"range": "temp=20:100:20", "levels": "base=KOH,none,DBU"}
GOALS = ["max yield", "40 <= viscosity <= 60", "pH near 7", "cost between 1,5 and 2e3"]
SETTINGS = {
    "target": ["yield"],
    "goal": ["cost <= 2"],
    "bounds": ["yield=0:100"],
    "descriptors": ["x=d.csv"],
    "candidates": {"file": "c.csv"},
    "header": 1,
    "encoding": "utf-8",
    "policy": "phased",
    "ignore": ["x"],
}
ADDRESSES = [
    "postgresql+psycopg://me:p%40ss@localhost:5432/db?sslmode=require&connect_timeout=5",
    "postgres://[::1]:1,localhost:2/db?host=%2Ftmp&port=3",
    "export URL='host=localhost port=5432 dbname=db password=x'",
    "sqlite:///~/study.db",
]


def damaged(rng, text):
    """With a few of its words and signs replaced, dropped, moved or repeated."""
    parts = re.findall(r"[\w.]+|\W", text)
    numbers = [i for i, part in enumerate(parts) if part[0].isdigit()]
    for _ in range(rng.choice([1, 1, 1, 2, 3, 6])):
        if numbers and rng.random() < 0.5:
            parts[rng.choice(numbers)] = rng.choice(NUMBERS)
            continue
        i = rng.randrange(len(parts))
        repeated = "".join(parts[i : i + rng.randint(1, 5)]) * rng.choice([2, 2, 2, 3, 60, 3000])
        parts[i] = rng.choice([rng.choice(SIGNS), rng.choice(parts), repeated[:100_000]])
    return "".join(parts)


def read_and_hand_back(path):
    with suppress(AskewError):
        read_candidates(path, target="yield")
    table = read_table(path, expect="yield")
    cells = {(0, "askew_batch"): 1} if len(table) else {}
    changes = Amendments(cells, [{table.names[0]: 9, "askew_batch": 1}], ["askew_batch"])
    (out := path.with_stem("out")).unlink(missing_ok=True)
    for _ in range(2):
        write_amended(out, table, changes, ours=lambda name: name.startswith("askew_"))


def text_table(rng, folder):
    text = damaged(rng, SHEET.replace(",", rng.choice(",,;\t ")))
    (path := folder / "a.csv").write_bytes(text.encode())
    read_and_hand_back(path)


@cache
def workbook_parts():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:B1", "Plate 3")
        headings = [{"header": name} for name in ("x", "time", "mass", "yield")]
        sheet.add_table("A2:D5", {"columns": headings, "name": "Runs"})
        formats = [book.add_format({"num_format": code}) for code in ("000", "[h]:mm", "0%")]
        for n in (3, 4, 5):
            sheet.write(f"A{n}", n, formats[0])
            sheet.write(f"B{n}", datetime.timedelta(minutes=n), formats[1])
            sheet.write_formula(f"C{n}", f"=A{n}*first", None, 3 * n)
            sheet.write(f"D{n}", n / 10, formats[2])
        sheet.write("A7", "Total")
        sheet.write_array_formula("D7:D7", "{=SUM(Runs[yield],D3:D5)}", None, 1.2)
        sheet.data_validation("A3:A5", {"validate": "list", "source": "=$A$3:$A$5"})
        book.define_name("first", "=Sheet1!$A$3")
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def workbook(rng, folder):
    """Mostly still XML, so that the damage gets past the parser."""
    parts = dict(workbook_parts())
    names = [name for name in parts if "theme" not in name and "docProps" not in name]
    name = rng.choice([*names, *["xl/worksheets/sheet1.xml"] * 12, "xl/tables/table1.xml"])
    pieces = re.split(r'((?<==")[^"]*(?=")|(?<=>)[^<\n]+(?=<))', parts[name])
    for i in rng.choices(range(1, len(pieces), 2), k=rng.randint(1, 2)):
        far = rng.choice(["A1:XFD1048576", "XFD1048576", "A0", "1048576", "D9:A1", "ZZZZZZ1"])
        pieces[i] = rng.choice([far, re.sub('[<&"\0]', "", damaged(rng, pieces[i] or "0"))])
    parts[name] = "".join(pieces)
    with zipfile.ZipFile(path := folder / "a.xlsx", "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    read_and_hand_back(path)


def rule(rng, folder):
    Box(FACTORS, [damaged(rng, rng.choice(RULES))])


def goal(rng, folder):
    texts = {"goal": rng.choice(GOALS), "weight": "y=2", "bounds": "y=0:100", "noise": "y=0.5"}
    key = rng.choice(["goal", "goal", *texts])
    CampaignSpec().edited(target="y", **texts | {key: damaged(rng, texts[key])}).goals.outcomes()


def space_file(rng, folder):
    (path := folder / "a.toml").write_bytes(damaged(rng, SPACE).encode())
    load(path, CampaignSpec())


def remembered(rng, folder):
    key, other = rng.sample(list(SETTINGS), 2)
    value = rng.choice([SETTINGS[other], damaged(rng, "y=0"), [damaged(rng, "y=0")], [5], 1e308])
    text = rng.choice([damaged(rng, json.dumps(SETTINGS)), json.dumps(SETTINGS | {key: value})])
    frame = pd.DataFrame({"x": [1, 2], "askew_batch": [1, 1], "askew_settings": text})
    write_table(path := folder / "a.csv", frame)
    flags = rng.choice([{}, {"target": ["z"]}, {"goal": ["min yield"], "policy": "auto"}])
    (recorded_spec(path) or CampaignSpec()).edited(**flags)


def log(rng, folder):
    (path := folder / "a.csv").write_text(damaged(rng, LOG), encoding="utf-8")
    flags = {key: damaged(rng, text) if rng.random() < 0.2 else text for key, text in FLAGS.items()}
    suggest(load(path, CampaignSpec().edited(target="yield", n=1, **flags))).write(
        out := folder / "b.csv", True
    )
    assert load(out, spec := recorded_spec(out)).record == spec


def record(rng, folder):
    (path := folder / "a.csv").write_text(LOG)
    document = json.dumps(to_document(load(path, CampaignSpec().edited(target="yield")).record))
    write_table(path, pd.read_csv(path).assign(askew_settings=damaged(rng, document)))
    load(path, recorded_spec(path) or CampaignSpec())


def address(rng, folder):
    """Only as far as the parameters: nothing is opened or connected to."""
    pytest.importorskip("psycopg")
    _backend_for(damaged(rng, rng.choice(ADDRESSES)), create=True)


CASES = {
    text_table: 20,
    workbook: 20,
    rule: 60,
    goal: 100,
    space_file: 40,
    remembered: 30,
    log: 20,
    record: 30,
    address: 100,
}


@pytest.mark.parametrize("read", CASES, ids=lambda read: read.__name__)
def test_damaged_input_is_read_or_refused(tmp_path, read):
    accepted, count = 0, CASES[read] * int(os.environ.get("ASKEW_FUZZ", "1"))
    for seed in range(count):
        with suppress(AskewError):
            read(random.Random(seed), tmp_path)
            accepted += 1
    assert 0 < accepted < count
