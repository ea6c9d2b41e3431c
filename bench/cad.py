"""Time opening STEP files with nothing cached, beside Open CASCADE's Draw reading and meshing them.

Without FILES, the sample is opened, and the growth with holes and with parts is measured too.
"""
import argparse
import statistics
from pathlib import Path

from arguments import BENCH, cost_of, make_models, parser_for, ratio
from race import race

# Draw meshes as finely as we do: to this share of the part's diagonal, and to this many degrees.
DEFLECTION = 0.0005
ANGLE = 20


def draw_seconds(runs: int, model: Path) -> float:
    script = (f"pload MODELING XDE OCAF; ReadStep D {{{model}}}; XGetOneShape s D; lassign [bounding s] a b c d e f; "
              f"incmesh s [expr {DEFLECTION} * sqrt(($d-$a)**2 + ($e-$b)**2 + ($f-$c)**2)] -a {ANGLE} -parallel")
    return cost_of(runs, "occt-draw", "-b", "-c", script).seconds


def opening(arguments: argparse.Namespace, model: Path) -> dict[str, float]:
    runs = [race([arguments.program, model], button=0) for _ in range(arguments.runs)]
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def show_growth(arguments: argparse.Namespace) -> None:
    plates = make_models(arguments, [f"plate-{holes}.step" for holes in (150, 1500, 15000)])
    costs = [cost_of(arguments.runs, arguments.program, "info", plate) for plate in plates]
    print("\n| against a tenth of the holes | `info`, s | memory, MB |\n|---|---|---|")
    for plate, cost, base in zip(plates[1:], costs[1:], costs):
        print(f"| `{plate.name}` | {ratio(cost.seconds, base.seconds, 13)} | {ratio(cost.megabytes, base.megabytes, 13)} |", flush=True)
    times = opening(arguments, *make_models(arguments, ["parts-3000.step"]))
    print(f"\n3,000 different parts, first parts / at rest, s: {ratio(times['first_s'], times['rest_s'], 1 / 3)}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    arguments = parser.parse_intermixed_args()
    print("| file | `info` / Draw, s | first picture / Draw, s |\n|---|---|---|")
    for model in arguments.files or [BENCH.parent / "resources/samples/bearing-block.step"]:
        draw = draw_seconds(arguments.runs, model)
        info = cost_of(arguments.runs, arguments.program, "info", model).seconds
        print(f"| `{model.name}` | {ratio(info, draw, 1)} | {ratio(opening(arguments, model.resolve())['picture_s'], draw, 1)} |", flush=True)
    if not arguments.files:
        show_growth(arguments)


if __name__ == "__main__":
    main()
