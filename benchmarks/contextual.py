"""Play contextual problems with askew, Vowpal Wabbit and MABWiser.

    python -m benchmarks.contextual DATA/contextual [--problems digits revenue] [--seeds 3]

askew gets each row as it stands. The peers get standardised numbers, one-hot categories (the 30
commonest levels), and rewards scaled to [0, 1] or standardised. Times are CPU time.
"""

import argparse
import time

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import askew
from benchmarks import contextual_problems


def askew_player(problem, seed):
    bandit = askew.ContextualBandit(range(problem.means.shape[1]), seed=seed)
    for context, rewards in zip((yield), problem.rewards, strict=True):
        decision = bandit.decide(context)
        bandit.reward(decision.id, rewards[decision.action])
        yield decision.action


def squarecb_player(problem, seed):
    import vowpalwabbit

    model = vowpalwabbit.Workspace("--cb_explore_adf --squarecb -q ca --quiet")
    rng, paid = np.random.default_rng(seed), problem.rewards
    scaled = (paid - paid.min()) / np.ptp(paid)
    for x, rewards in zip((yield), scaled, strict=True):
        lines = ["shared |c " + " ".join(f"f{j}:{x[j]:.5f}" for j in np.flatnonzero(x))]
        lines += [f"|a a{action}" for action in range(len(rewards))]
        chances = np.array(model.predict(lines))
        action = rng.choice(len(rewards), p=chances / chances.sum())
        lines[action + 1] = f"0:{-rewards[action]}:{chances[action]} {lines[action + 1]}"
        model.learn(lines)
        yield action


def linucb_player(problem, seed):
    from mabwiser.mab import MAB, LearningPolicy

    untried, paid = list(range(problem.means.shape[1])), problem.rewards
    model = MAB(list(untried), LearningPolicy.LinUCB(alpha=1.0), seed=seed)
    scaled = paid if np.isin(paid, (0, 1)).all() else (paid - paid.mean()) / paid.std()
    for x, rewards in zip((yield), scaled, strict=True):
        context = np.append(x, 1.0)[None]
        action = untried.pop() if untried else model.predict(context)
        model.partial_fit([action], [rewards[action]], context)
        yield action


PLAYERS = {"askew": askew_player, "vw": squarecb_player, "mabwiser": linucb_player}


def encoded(contexts):
    numbers = contexts.select_dtypes("number")
    parts = [((numbers - numbers.mean()) / numbers.std()).fillna(0)]
    for name in contexts.columns.difference(numbers.columns):
        common = contexts[name].isin(contexts[name].value_counts().index[:30])
        parts.append(pd.get_dummies(contexts[name].where(common)))
    return np.hstack([part.to_numpy(float) for part in parts])


def play(name, problem, seed):
    """The loss, and the milliseconds for a decision and its update."""
    rows = problem.contexts.to_dict("records") if name == "askew" else encoded(problem.contexts)
    player = PLAYERS[name](problem, seed)
    next(player)
    began = time.process_time()
    chosen = [player.send(rows), *player]
    return problem.loss(chosen), 1e3 * (time.process_time() - began) / len(chosen)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", help="holds contextual.json and its tables")
    parser.add_argument("--problems", nargs="+")
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    makers = contextual_problems.tables(options.folder) | contextual_problems.others()
    for title in options.problems or makers:
        problems = [makers[title](seed) for seed in range(options.seeds)]
        line = f"{title:14}"
        for name in options.players:
            with threadpool_limits(1):
                runs = [play(name, problem, seed) for seed, problem in enumerate(problems)]
            loss, milliseconds = np.mean(runs, axis=0)
            line += f"  {name} {loss:.4f} in {milliseconds:.2f} ms"
        print(line, flush=True)


if __name__ == "__main__":
    main()
