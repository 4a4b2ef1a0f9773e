"""Time, memory and regret over a long run of noisy decisions, tenth by tenth.

python -m benchmarks.contextual_long_run [--decisions 1000000]
"""

import argparse
import time

import psutil
from threadpoolctl import threadpool_limits

import askew
from benchmarks.contextual_problems import conversions

ACTIONS, CHUNK = 4, 10_000


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--decisions", type=int, default=1_000_000)
    total = parser.parse_args().decisions
    problem, bandit = conversions(0, total, ACTIONS), askew.ContextualBandit(range(ACTIONS))
    for tenth in range(10):
        first, end = tenth * total // 10, (tenth + 1) * total // 10
        chosen, seconds, slowest = [], 0.0, 0.0
        for start in range(first, end, CHUNK):
            rows = slice(start, min(start + CHUNK, end))
            contexts = problem.contexts[rows].to_dict("records")
            for context, rewards in zip(contexts, problem.rewards[rows], strict=True):
                began = time.process_time()
                decision = bandit.decide(context)
                bandit.reward(decision.id, rewards[decision.action])
                took = time.process_time() - began
                seconds, slowest = seconds + took, max(slowest, took)
                chosen.append(decision.action)
        print(
            f"{end:>9,} decisions  {1e3 * seconds / len(chosen):.3f} ms each, slowest "
            f"{1e3 * slowest:.0f} ms  {psutil.Process().memory_info().rss / 2**20:.0f} MiB  "
            f"regret {problem.loss(chosen, first):.4f} of random's  {bandit.diagnose().status}",
            flush=True,
        )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
