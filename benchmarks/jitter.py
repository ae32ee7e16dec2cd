"""How forgiving each level is: the plays of `goo verify --jitter`, but all ten of them, and why the lost ones lost.

python benchmarks/jitter.py              the campaign
python benchmarks/jitter.py limbo        only these bundled levels
"""

import argparse
import sys

from goo.cli.verifying import JitterProof
from goo.compiled import precompile
from goo.level.catalog import bundled
from goo.level.reader import load_level
from goo.workers import processors, submit, worker_pool


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    entries = {entry.name: entry for entry in bundled() if entry.solution}
    names = parser.parse_args().levels or [name for name, entry in entries.items() if entry.in_campaign]
    if unknown := set(names) - entries.keys():
        parser.error(f"no bundled level with a solution is called {min(unknown)}")
    proofs = [JitterProof(name, load_level(name), entries[name].solution) for name in names]
    precompile()
    print("| Level | Wins | First loss |\n| --- | --- | --- |")
    with worker_pool(processors()) as pool:
        running = {play: submit(pool, play.run) for proof in proofs for play in proof.plays}
        for proof in proofs:
            proof.verdicts = {play: running[play].result() for play in proof.plays}
            losses = [verdict.failure for verdict in proof.verdicts.values() if verdict.failure]
            wins = f"{len(proof.plays) - len(losses)} of {len(proof.plays)}" + ("" if proof.passed else ": too few")
            print(f"| `{proof.name}` | {wins} | {''.join(losses[:1])} |", flush=True)
    return not all(proof.passed for proof in proofs)


if __name__ == "__main__":
    sys.exit(main())
