"""Time 40 checks beside a best-fit comparison of the same files: checks.py PROGRAM TOOLS MODELS

TOOLS is a folder with scanned_parts.py; MODELS is where the scans are written. The medians of three runs are compared.
"""
import importlib
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from arguments import parser_for

MOST_RATIO = 2
MOST_GROWTH = 11
PLATE_AREA_MM2 = 25_746

PLANES = {"bottom": [35, 30, 0], "front": [35, 0, 6], "left": [0, 30, 6], "top": [35, 30, 12], "land": [105, 40, 12],
          "back": [35, 80, 3], "right": [120, 30, 3], "floor": [78, 30, 6]}
HOLES = [[24, 15, 6], [104, 15, 6], [24, 65, 6], [104, 65, 6]]


def plan_for(nominal: str) -> dict[str, object]:
    features: dict[str, object] = {name: {"at": [point]} for name, point in PLANES.items()} | {
        "holes": {"at": HOLES}, "bore": {"at": [[62, 44, 6]]}, "slot": {"between": [[72, 30, 9], [84, 30, 9]]},
        "height": {"between": [PLANES["bottom"], PLANES["top"]]}, "length": {"between": [PLANES["left"], PLANES["right"]]}}
    zones = [("flatness", name, "") for name in PLANES] + [("profile", name, "ABC") for name in list(PLANES)[3:]]
    zones += [("parallelism", name, "A") for name in ("top", "land", "floor")]
    zones += [("perpendicularity", name, "A") for name in ("front", "left", "back", "right", "bore", "holes")]
    zones += [(kind, name, "") for kind in ("roundness", "cylindricity", "straightness") for name in ("bore", "holes")]
    zones += [("position", "holes", "ABC"), ("position", "holes", "A"), ("position", "bore", "ABC"), ("position", "slot", "AC"),
              ("straightness", "top", ""), ("profile", "all", "ABC"), ("profile", "all", "")]
    checks: list[dict[str, object]] = [{"type": kind, "feature": name, "tolerance": 0.1, "datums": list(datums)} for kind, name, datums in zones]
    checks += [{"type": "size", "feature": name, "lower": -0.05, "upper": 0.05} for name in ("holes", "bore", "slot", "height", "length")]
    assert len(checks) == 40
    return {"format": "partscope", "version": 3, "models": [{"id": 1, "path": nominal}],
            "plan": {"nominal": 1, "features": features, "datums": {"A": "bottom", "B": "front", "C": "left"}, "checks": checks}}


def seconds_of(*command: str | Path) -> float:
    """The part is good, so a verdict other than a pass ends the run."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    sys.path.append(str(arguments.tools))
    parts = importlib.import_module("scanned_parts")
    folder: Path = arguments.models
    folder.mkdir(parents=True, exist_ok=True)
    nominal = folder / parts.plate().write_step(folder)
    plan = folder / "plate.partscope"
    plan.write_text(json.dumps(plan_for(nominal.name)))
    small, large = folder / "plate-2m.ply", folder / "plate-20m.ply"
    for scan, count in ((small, 2e6), (large, 2e7)):
        if not scan.exists():
            # A finer scanner rounds edges less.
            density = count / PLATE_AREA_MM2
            scanner = parts.Scanner(density=density, edge_radius=density**-0.5)
            parts.write_ply(scan, scanner.scan(parts.plate(), {}, {}, np.random.default_rng(1)))

    commands = [("compare", nominal, small, "--align", "best"), ("check", plan, "--actual", small), ("check", plan, "--actual", large)]
    rounds = [[seconds_of(arguments.program, *command) for command in commands] for _ in range(arguments.runs)]
    compared, checked, checked_large = (statistics.median(times) for times in zip(*rounds))
    print("| 40 checks | measured | target |\n|---|---|---|")
    for name, seconds, base, most in (("2M points / `compare --align best`, s", checked, compared, MOST_RATIO),
                                      ("20M / 2M points, s", checked_large, checked, MOST_GROWTH)):
        print(f"| {name} | {seconds:.2f} / {base:.2f} = {seconds / base:.2f} | at most {most}: {'met' if seconds <= most * base else 'MISSED'} |")


if __name__ == "__main__":
    main()
