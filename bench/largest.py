"""Open, rotate and compare 100M triangles and 50M points, beside a fifth of each. It needs 20 GB of memory."""
from arguments import cost_of, make_models, parser_for, ratio
from race import race

MOST_GROWTH = 6


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    rings = make_models(arguments, ["ring-20m.ply", "ring-100m.ply"])
    scans = make_models(arguments, ["scan-10m.ply", "scan-50m.ply"])
    print("| against a fifth | seconds | memory, MB | rotating, frames/s |\n|---|---|---|---|")
    for models in (rings, scans):
        base, large = (race([arguments.program, model], button=3) for model in models)
        print(f"| `{models[1].name}` at rest | {ratio(large['rest_s'], base['rest_s'], MOST_GROWTH)} "
              f"| {ratio(large['peak_mb'], base['peak_mb'], MOST_GROWTH)} | {large['drag_fps']:g} |", flush=True)
    fifth, whole = (cost_of(1, arguments.program, "compare", ring, scan) for ring, scan in zip(rings, scans))
    print(f"| `compare` of the two | {ratio(whole.seconds, fifth.seconds, MOST_GROWTH)} | {ratio(whole.megabytes, fifth.megabytes, MOST_GROWTH)} | |")


if __name__ == "__main__":
    main()
