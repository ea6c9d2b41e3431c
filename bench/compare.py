"""Time Partscope beside other viewers, and print the ratios.

Each viewer runs alone, and the medians are compared. A peer that passes the time or memory cap is reported and left out.
"""
import argparse
import json
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from arguments import BENCH, make_models, parser_for, ratio

SECONDS_CAP = 240
MEMORY_CAP_MB = 16_000
PEERS = {"F3D": "f3d", "fstl": "fstl", "MeshLab": "meshlab"}

Figures = dict[str, float]


@dataclass(frozen=True)
class Target:
    """Each ratio is ours to the best of the named peers."""
    picture: tuple[float, list[str]]
    frames: tuple[float, list[str]]
    memory: tuple[float, list[str]]


F3D = ["F3D"]
TARGETS = {
    "ring-20k.stl": Target((1, F3D), (1, F3D), (1, F3D)),
    "ring-2m.stl": Target((1, ["fstl"]), (6, list(PEERS)), (3 / 4, ["fstl"])),
    "ring-2m.ply": Target((1 / 2, F3D), (6, F3D), (1, F3D)),
    "ring-2m.obj": Target((1 / 2, F3D), (6, F3D), (1, F3D)),
    "ring-20m.stl": Target((1 / 3, ["fstl"]), (40, list(PEERS)), (1 / 2, F3D)),
    "scan-10m.ply": Target((1 / 2, F3D), (20, F3D), (1, F3D)),
    "plant-10k.glb": Target((1 / 3, F3D), (20, F3D), (1 / 2, F3D)),
}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP_MB << 20, MEMORY_CAP_MB << 20))


def race(button: int, viewer: str, model: Path) -> Figures | None:
    run = subprocess.run(["timeout", str(SECONDS_CAP), sys.executable, BENCH / "race.py", "--button", str(button), "--",
                          viewer, model], capture_output=True, text=True, preexec_fn=cap_memory, check=False)
    if run.returncode:
        print(f"{viewer} on {model.name}: {run.stderr.strip() or 'passed the time cap'}", file=sys.stderr)
        return None
    figures: Figures = json.loads(run.stdout)
    return figures


def medians(runs: list[Figures | None]) -> Figures | None:
    """Nothing if most runs failed."""
    finished = [run for run in runs if run]
    if 2 * len(finished) <= len(runs):
        return None
    return {key: statistics.median(run[key] for run in finished) for key in finished[0]}


def verdict(key: str, ours: Figures, peers: dict[str, Figures | None], target: tuple[float, list[str]]) -> str:
    limit, names = target
    known = {name: figures[key] for name in names if (figures := peers[name])}
    if not known:
        return f"{ours[key]:g}; no peer finished"
    higher_is_better = key == "drag_fps"
    best = (max if higher_is_better else min)(known, key=lambda name: known[name])
    # A peer that showed no new picture in the eight-second drag is credited with one.
    share = ours[key] / max(known[best], 1 / 8 if higher_is_better else 0)
    met = share >= limit if higher_is_better else share < limit
    return f"{ours[key]:g} / {known[best]:g} {best} = {share:.2f} ({'met' if met else 'MISSED'}: {limit:.2g})"


def race_builds(arguments: argparse.Namespace) -> None:
    print("| model | time for a frame, ms | true surface after the drag, s |\n|---|---|---|")
    for name in arguments.names:
        rounds = [[race(3, program, arguments.models / name) for program in (arguments.program, arguments.earlier)] for _ in range(arguments.runs)]
        ours, earlier = (medians(list(runs)) for runs in zip(*rounds))
        if ours and earlier:
            print(f"| `{name}` | {ratio(1000 / ours['drag_fps'], 1000 / earlier['drag_fps'], 1.1)} "
                  f"| {ratio(ours['settle_s'], max(earlier['settle_s'], 0.01), 1 / 2 if name == 'ring-20m.stl' else 1.25)} |", flush=True)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("names", nargs="*", default=list(TARGETS))
    parser.add_argument("--earlier", metavar="PROGRAM", help="another build of Partscope, to race in place of the other viewers")
    arguments = parser.parse_intermixed_args()
    make_models(arguments, arguments.names)
    if arguments.earlier:
        race_builds(arguments)
        return

    print("| model | first picture, s | rotating, frames/s | peak memory, MB | at rest after, s | idle cores |\n" + "|---" * 6 + "|")
    results = {}
    for name in arguments.names:
        target, model = TARGETS[name], arguments.models / name
        rivals = sorted({*target.picture[1], *target.frames[1], *target.memory[1]})
        rounds = [{viewer: race(1 if viewer in PEERS else 3, PEERS.get(viewer, viewer), model)
                   for viewer in [arguments.program, *rivals]} for _ in range(arguments.runs)]
        peers = {viewer: medians([each[viewer] for each in rounds]) for viewer in rivals}
        if not (ours := medians([each[arguments.program] for each in rounds])):
            sys.exit(f"Partscope did not finish on {name}")
        results[name] = ours
        print(f"| `{name}` | {verdict('picture_s', ours, peers, target.picture)} "
              f"| {verdict('drag_fps', ours, peers, target.frames)} | {verdict('peak_mb', ours, peers, target.memory)} "
              f"| {ours['rest_s']:g} | {ours['idle_cpu']:g} |", flush=True)
    if {"ring-2m.stl", "ring-20m.stl"} <= results.keys():
        growth = {key: results["ring-20m.stl"][key] / results["ring-2m.stl"][key] for key in ("picture_s", "rest_s", "peak_mb")}
        print("\nFrom 2M to 20M triangles (limit 11): " + ", ".join(f"{key} × {value:.1f}" for key, value in growth.items()))


if __name__ == "__main__":
    main()
