"""Time `partscope compare` beside CloudCompare, as whole processes."""
import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from arguments import make_models, parser_for

LEAST_SPEED_UP = 3
MEAN_AGREEMENT_MM = 1e-4
MOST_GROWTH = 11


def timed(*command: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def ours(program: str, nominal: Path, scan: Path) -> tuple[float, float]:
    """Seconds, and the mean distance."""
    seconds, output = timed(program, "compare", nominal, scan, "--json")
    return seconds, json.loads(output)["mean"]


def peer(nominal: Path, scan: Path) -> tuple[float, float]:
    seconds, output = timed("xvfb-run", "-a", "CloudCompare", "-SILENT", "-AUTO_SAVE", "OFF",
                            "-O", scan, "-O", nominal, "-C2M_DIST")
    if not (mean := re.search(r"Mean distance = (\S+)", output)):
        sys.exit(f"CloudCompare printed no mean:\n{output}")
    return seconds, float(mean[1])


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    ring, small, large = make_models(arguments, ["ring-2m.ply", "scan-1m.ply", "scan-10m.ply"])

    rounds = [(ours(arguments.program, ring, small), peer(ring, small), ours(arguments.program, ring, large))
              for _ in range(arguments.runs)]
    seconds, peer_seconds, large_seconds = (statistics.median(each[i][0] for each in rounds) for i in range(3))
    mean, peer_mean = rounds[0][0][1], rounds[0][1][1]
    rows = [
        ("`scan-1m.ply`, s", f"{peer_seconds:.2f} CloudCompare / {seconds:.2f} = {peer_seconds / seconds:.1f}",
         f"at least {LEAST_SPEED_UP}", peer_seconds >= LEAST_SPEED_UP * seconds),
        ("mean, mm", f"{mean:.6f}; CloudCompare {peer_mean:.6f}",
         f"within {MEAN_AGREEMENT_MM}", abs(mean - peer_mean) <= MEAN_AGREEMENT_MM),
        ("`scan-10m.ply`, s", f"{large_seconds:.2f} / {seconds:.2f} = {large_seconds / seconds:.1f}",
         f"at most {MOST_GROWTH}", large_seconds <= MOST_GROWTH * seconds),
    ]
    print("| against `ring-2m.ply` | measured | target |\n|---|---|---|")
    for name, measured, target, met in rows:
        print(f"| {name} | {measured} | {target}: {'met' if met else 'MISSED'} |")


if __name__ == "__main__":
    main()
