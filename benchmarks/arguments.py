"""The command line that the seeded benchmarks share."""

import argparse
import warnings


def parser(description, seeds):
    made = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    made.add_argument("--seeds", type=int, default=seeds, help=f"how many (default: {seeds})")
    made.add_argument("--first-seed", type=int, default=0)
    return made


def parse(made):
    """The arguments, with `seeds` as a range. Warnings are silenced, as each run repeats them."""
    given = made.parse_args()
    given.seeds = range(given.first_seed, given.first_seed + given.seeds)
    warnings.simplefilter("ignore")
    return given
