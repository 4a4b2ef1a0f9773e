"""Warm starts and off-policy evaluation."""

import numpy as np
import pandas as pd
import pytest

import askew
from askew import ContextualBandit
from askew.contextual.action_set import ActionSet
from askew.contextual.evaluation import estimate
from askew.contextual.logs import read_log
from tests.contextual.worlds import favourite, liking, play, visitor

ESTIMATORS = ("ips", "self_normalised", "doubly_robust")


def skewed_log(rows, noise=0.0):
    rng, odds = np.random.default_rng(0), {"a": 0.6, "b": 0.3, "c": 0.1}
    log = pd.DataFrame([visitor(rng) for _ in range(rows)])
    log["action"] = rng.choice(list(odds), rows, p=list(odds.values()))
    rewards = [liking(row, row["action"]) for row in log.to_dict("records")]
    return log.assign(
        reward=rewards + noise * rng.normal(size=rows), probability=log["action"].map(odds)
    )


@pytest.fixture
def bandit():
    return ContextualBandit(["a", "b", "c"])


def test_a_warm_start_needs_no_probabilities_and_counts_a_log_once(anywhere):
    bandit, log = ContextualBandit(["a", "b", "c"], storage=anywhere), skewed_log(300)
    assert bandit.warm_start(log.drop(columns="probability")) == 300
    assert bandit.warm_start(log) == 0
    assert play(bandit, 40, seed=1)[1].mean() >= 0.9
    assert "flatter" in str(bandit.evaluate(log))


def test_a_file_as_a_spreadsheet_saves_it_reads_as_the_table_does(tmp_path):
    log = skewed_log(60).round(2).replace({"action": {"a": 7, "b": 8, "c": 9}})
    saved = log.rename(columns={"action": "Item ", "reward": "Click"})
    saved.to_csv(tmp_path / "log.csv", sep=";", decimal=",", index=False, encoding="utf-8-sig")
    bandit = ContextualBandit([7, 8, 9])
    assert bandit.warm_start(tmp_path / "log.csv", action="item", reward="click") == 60
    assert bandit.warm_start(log) == 0


def test_a_bandits_own_log_survives_a_trip_through_csv(tmp_path):
    pool = askew.Pool({"sku": ["a", "b"], "price": [1, 2]}, id="sku")
    bandit = ContextualBandit(pool, explore=0.5)
    play(bandit, 30)
    play(bandit, 30, available={"a": None, "c": {"price": 3}})
    bandit.log().to_csv(tmp_path / "log.csv")
    direct, saved = bandit.evaluate(bandit.log()), bandit.evaluate(tmp_path / "log.csv")
    assert saved.doubly_robust == pytest.approx(direct.doubly_robust)
    assert "flatter" in str(direct)


@pytest.mark.parametrize(
    ("policy", "truth"),
    [
        (lambda context, _: favourite(context), 1.0),
        ({"c": 1.0}, 1 / 3),
        (lambda _, available: dict.fromkeys(available, 1 / 3), 1 / 3),
    ],
)
def test_estimates_find_a_known_value(bandit, policy, truth):
    found = bandit.evaluate(skewed_log(1200, noise=0.2), policy, level=0.99)
    for name in ESTIMATORS:
        _, low, high = getattr(found, name)
        assert low < truth < high < low + 0.7
    assert found.doubly_robust.value == pytest.approx(truth, abs=0.06)
    assert not found.warnings


def test_estimates_match_their_definitions(bandit):
    log = pd.DataFrame({"action": list("abac"), "reward": [1, 0, 3, 5]})
    found = bandit.evaluate(log.assign(probability=[0.5, 0.25, 0.25, 0.5]), {"a": 0.5, "b": 0.5})
    assert found.ips.value == pytest.approx((1 * 1 + 2 * 3) / 4)
    assert found.self_normalised.value == pytest.approx(7 / 5)
    assert found.effective_sample_size == pytest.approx(25 / 9)
    assert found.logged.value == 2.25


@pytest.mark.parametrize(("rows", "rate", "chance"), [(3000, 0.005, 0.03), (400, 0.3, 0.2)])
def test_intervals_cover_even_with_no_click_on_the_target(rows, rate, chance):
    rng, covered = np.random.default_rng(0), []
    for _ in range(400):
        taken = rng.random(rows) < chance
        rewards = (rng.random(rows) < np.where(taken, 2 * rate, rate)).astype(float)
        wrong = np.full(rows, rate)
        found = estimate(taken / chance, rewards, wrong, wrong, 0.95, (0, 1), [])
        covered.append(
            [getattr(found, n).low <= 2 * rate <= getattr(found, n).high for n in ESTIMATORS]
        )
    assert np.mean(covered, axis=0).min() >= 0.93


def test_the_open_bandit_logs_have_too_few_clicks_to_rank_an_item(data_folder):
    bandit = ContextualBandit(range(34))
    path = data_folder / "contextual" / "open_bandit_men_random.csv"
    columns = {"action": "item_id", "reward": "click", "probability": "propensity_score"}
    log = pd.read_csv(path)
    unclicked = int(log.groupby("item_id")["click"].sum().idxmin())
    found = bandit.evaluate(path, {unclicked: 1}, context=[], **columns)
    assert found.ips.value == 0
    assert found.effective_sample_size == pytest.approx((log["item_id"] == unclicked).sum())
    assert all(getattr(found, name).high > 2 * log["click"].mean() for name in ESTIMATORS)
    assert "intervals are wide" in str(found)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda log: log.drop(columns="probability"), "no estimate can be made without"),
        (lambda log: log.assign(probability=[0.5, 0, 0.5]), "has 0 on row 1"),
        (lambda log: log.assign(probability=[50, 50, 50]), "has 50 on row 0"),
        (lambda log: log.assign(reward=[1, "yes", 0]), "'yes' on row 1"),
        (lambda log: log.assign(reward=0), "Give reward_range"),
        (lambda log: log.assign(action="b"), "never took an action"),
        (lambda log: log.assign(action=["a", None, "a"]), "row 1"),
        (lambda log: log.drop(columns="action"), "Give action="),
        (lambda log: log.iloc[:0], "no row with a reward"),
    ],
)
def test_a_log_that_cannot_give_an_estimate_says_so(bandit, spoil, message):
    log = pd.DataFrame({"action": list("aba"), "reward": [1, 0, 0], "probability": 0.5})
    with pytest.raises(askew.AskewError, match=message):
        bandit.evaluate(spoil(log), {"a": 1})


def test_doubts_about_a_log_are_voiced(bandit):
    log = skewed_log(300).query("action != 'c'").assign(probability=0.5)
    log.loc[log.index[0], "reward"], log.loc[log.index[1], "action"] = np.nan, "A"
    said = str(bandit.evaluate(log, {"a": 0.2, "c": 0.8}))
    assert "should average 1" in said and "no reward" in said and "'A'" in said
    with pytest.raises(askew.AskewError, match=r"add up to 0\.5"):
        bandit.evaluate(log, {"a": 0.5})


def test_a_stray_word_among_numbers_is_named(bandit, tmp_path):
    (tmp_path / "log.csv").write_text("age,action,reward\n31,a,1\n4O,b,0\n52,a,0\n")
    with pytest.raises(askew.AskewError, match="'4O' on line 3"):
        bandit.warm_start(tmp_path / "log.csv")
    assert bandit.counts.learned == 0


def learned(log, actions=("a", "b"), **options):
    found = read_log(log, ActionSet.of(actions), False, options)
    return found.contexts, found.actions, " ".join(found.warnings)


def test_a_files_features_are_read_as_decide_would_get_them(tmp_path):
    (tmp_path / "log.csv").write_text(
        "vip,zip,user,state,seen,age,action,reward\n"
        "true,08001,1234567890123456789,CA,2024-01-31 10:00,NULL,a,1\n"
        "FALSE,10001,1234567890123456788,NY,2024-02-01 11:00,31,b,0\n"
    )
    with pytest.raises(askew.AskewError, match="give missing='NULL'"):
        learned(tmp_path / "log.csv")
    contexts, _, said = learned(tmp_path / "log.csv", missing="NULL")
    assert contexts == [
        {"vip": "True", "zip": "08001", "user": "1234567890123456789", "state": "CA"},
        {"vip": "False", "zip": "10001", "user": "1234567890123456788", "state": "NY", "age": 31},
    ]
    assert "dates in 'seen'" in said


def test_a_gap_in_a_table_does_not_respell_its_labels():
    log = pd.DataFrame(
        {"Segment": [1, None], "Action": [1.0, 2.0], "Reward": 1, "state": "expired"}
    )
    assert learned(log, ["1", "2"], categorical="segment") == (
        [{"Segment": "1"}, {}],
        ["1", "2"],
        "",
    )


@pytest.mark.parametrize(
    ("row", "options", "message"),
    [
        ({"available": ["b"]}, {}, "not among those available"),
        ({"action": None}, {}, "action is blank"),
        ({}, {"context": ["reward"]}, "not known before a decision"),
    ],
)
def test_a_log_that_contradicts_itself_is_refused(bandit, row, options, message):
    with pytest.raises(askew.AskewError, match=message):
        bandit.warm_start([{"action": "a", "reward": 1} | row], **options)


def test_unused_columns_and_rewards_that_count_twice_are_pointed_out(bandit):
    play(bandit, 3)
    assert "'device' went unused" in learned(bandit.log().assign(device="tv"), list("abc"))[2]
    with pytest.warns(askew.AskewWarning, match="count twice"):
        bandit.warm_start(bandit.log())


@pytest.mark.parametrize("options", [{}, {"window": 10, "default_reward": 0}])
def test_a_bandits_own_rows_count_once_unless_it_has_forgotten_them(storage, options):
    bandit = ContextualBandit(list("abc"), storage=storage, **options)
    bandit.forget()
    play(bandit, 30)
    log, before = bandit.log(), bandit.diagnose().rewards
    with pytest.warns(askew.AskewWarning, match=r"30 rows .* skipped"):
        assert bandit.warm_start(log) == 0
    with pytest.warns(askew.AskewWarning, match=r"30 rows .* skipped"):
        assert bandit.warm_start(pd.concat([log, log[:4].assign(id="another's")])) == 4
    assert bandit.diagnose().rewards == before + 4
    bandit.forget()
    assert bandit.warm_start(log[:20]) == bandit.diagnose().rewards == 20


def test_rewards_that_were_joined_to_a_bandits_own_log_are_learned(bandit):
    bandit.decide_batch([{}] * 5)
    assert bandit.warm_start(bandit.log().assign(reward=range(5))) == 5


def clicks(rows=400):
    rng = np.random.default_rng(0)
    log = pd.DataFrame({"action": rng.choice(["a", "b"], rows), "probability": 0.5})
    log["member"] = (rng.random(rows) < 0.1).astype(int)
    return log.assign(reward=(rng.random(rows) < np.where(log["action"] == "b", 0.4, 0.1)) * 1)


def test_a_column_that_gives_the_reward_away_is_no_feature(tmp_path):
    log = clicks().assign(revenue=lambda log: 9.5 * log["reward"])
    log["order"] = [f"order {n}" if click else None for n, click in enumerate(log["reward"])]
    log.to_csv(tmp_path / "log.csv", index=False)
    for given in (log, tmp_path / "log.csv"):
        contexts, _, said = learned(given)
        assert set().union(*contexts) == {"member"} and "'revenue'" in said
    assert learned(log, context=["revenue"])[0][0].keys() == {"revenue"}


def test_blanks_beside_clicks_alone_are_failures(bandit):
    log = clicks()
    found = bandit.evaluate(log.replace({"reward": {0: np.nan}}), ["b"])
    assert found.ips == bandit.evaluate(log, ["b"]).ips
    assert "count as 0" in found.warnings[0]


def test_recurring_contexts_are_judged_as_the_bandit_would_judge_each(bandit):
    log = skewed_log(90).drop(columns="age")
    bandit.warm_start(log[:50])
    log["available"] = [None if n % 2 else [action] for n, action in enumerate(log["action"])]
    assert bandit.evaluate(log).ips == bandit.evaluate(log, bandit.probabilities).ips
