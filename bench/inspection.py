"""Time the inspection commands on ten times the triangles, and `health` beside admesh: inspection.py PROGRAM TOOLS MODELS

TOOLS is a folder with make_models.py; MODELS is where the models are written. The times are medians, and include
reading the file.
"""
import importlib
import statistics
import subprocess
import sys
import time
from pathlib import Path

from arguments import parser_for

MOST_GROWTH = 13
MOST_BESIDE_ADMESH = 3
RINGS = {"ring-200k.stl": 200_000, "ring-2m.stl": 2_000_000}
COMMANDS = {
    "measure": ["--at", "71,0,0", "--at=-65,0,0"],
    "fit sphere": [],
    "holes": [],
    "section": ["--point", "0,0,1", "--normal", "0,0,1"],
    "health": [],
    "thickness": ["--min", "1"],
}


def write_rings(tools: Path, folder: Path) -> list[Path]:
    sys.path.insert(0, str(tools))
    maker = importlib.import_module("make_models")
    folder.mkdir(parents=True, exist_ok=True)
    for name, triangles in RINGS.items():
        if not (folder / name).exists():
            partial = folder / f"{name}.part"
            maker.write_stl(partial, *maker.ring(triangles))
            partial.rename(folder / name)
    return [folder / name for name in RINGS]


def seconds(command: list[str], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        times.append(time.perf_counter() - start)
        # 1 is a check that failed, which is an answer too.
        if run.returncode not in (0, 1):
            sys.exit(f"{' '.join(command)}: {run.stderr.strip()}")
    return statistics.median(times)


def verdict(ratio: float, limit: float) -> str:
    return f"{ratio:.1f} ({'met' if ratio <= limit else 'MISSED'}: {limit})"


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    rings = write_rings(arguments.tools, arguments.models)

    print(f"| command | `{rings[0].name}`, s | `{rings[1].name}`, s | growth |\n" + "|---" * 4 + "|")
    times = {}
    for name, options in COMMANDS.items():
        small, large = (seconds([arguments.program, *name.split(), str(ring), *options], arguments.runs) for ring in rings)
        times[name] = large
        print(f"| `{name}` | {small:.2f} | {large:.2f} | {verdict(large / small, MOST_GROWTH)} |", flush=True)
    admesh = seconds(["admesh", str(rings[1])], arguments.runs)
    print(f"\n`health` beside admesh: {times['health']:.2f} / {admesh:.2f} s = "
          + verdict(times["health"] / admesh, MOST_BESIDE_ADMESH))


if __name__ == "__main__":
    main()
