"""What the benchmark scripts share: the command line, the models that it leads to, and how a ratio is shown."""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

BENCH = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("models", type=Path, help="where the models are written")
    parser.add_argument("--runs", type=int, default=3)
    return parser


def make_models(arguments: argparse.Namespace, names: list[str]) -> list[Path]:
    subprocess.run([sys.executable, "-B", BENCH / "make_models.py", arguments.models, *names], stdout=subprocess.DEVNULL, check=True)
    return [arguments.models / name for name in names]


def cost_of(runs: int, *command: str | Path, must_pass: bool = False) -> Cost:
    """The medians, with nothing cached. Memory is that of the largest process."""
    costs = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as cache:
            start = time.perf_counter()
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=os.environ | {"XDG_CACHE_HOME": cache})
            _, status, usage = os.wait4(process.pid, 0)
            costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1024))
        # 1 is a check that failed, which is an answer too.
        if os.waitstatus_to_exitcode(status) not in ((0,) if must_pass else (0, 1)):
            sys.exit(f"This failed: {' '.join(map(str, command))}")
    return Cost(*map(statistics.median, zip(*costs)))


def ratio(ours: float, base: float, limit: float) -> str:
    return f"{ours:.2f} / {base:.2f} = {ours / base:.2f} ({'met' if ours < limit * base else 'MISSED'}: {limit:.3g})"
