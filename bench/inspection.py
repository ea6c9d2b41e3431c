"""Time the inspection commands on ten times the input, and `health` beside admesh. The times include reading the file."""
from pathlib import Path

from arguments import cost_of, make_models, parser_for, ratio

MOST_GROWTH = 13
COMMANDS = {
    "measure": ["--at", "71,0,0", "--at=-65,0,0"],
    "fit sphere": [],
    "holes": [],
    "section": ["--point", "0,0,1", "--normal", "0,0,1"],
    "health": [],
    "thickness": ["--min", "1"],
    "clashes": [],
    "info": [],
}


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    small, large, upright, slanted, fine, stacks, many_stacks = make_models(arguments, [
        "ring-200k.stl", "ring-2m.stl", "rod-4k.stl", "slanted-rod-4k.stl", "slanted-rod-40k.stl", "stacks-1000.step", "stacks-10000.step"])

    def seconds(name: str, model: Path) -> float:
        return cost_of(arguments.runs, arguments.program, *name.split(), model, *COMMANDS[name]).seconds

    def row(what: str, ours: float, base: float, limit: float) -> None:
        print(f"| {what} | {ratio(ours, base, limit)} |", flush=True)

    print("| what | seconds |\n|---|---|")
    times = {name: seconds(name, large) for name in COMMANDS if name not in ("clashes", "info")}
    for name, time in times.items():
        row(f"`{name}`, 2M / 200k triangles", time, seconds(name, small), MOST_GROWTH)
    row("`health` / admesh", times["health"], cost_of(arguments.runs, "admesh", large).seconds, 3)
    row("`thickness` / `health`, 2M triangles", times["thickness"], times["health"], 2)
    row("`thickness` of a rod, slanted / upright", seconds("thickness", slanted), seconds("thickness", upright), 1.5)
    row("`health` of the slanted rod, 40k / 4k triangles", seconds("health", fine), seconds("health", slanted), MOST_GROWTH)
    clashes = seconds("clashes", stacks)
    row("`clashes` / `info`, 1,000 parts", clashes, seconds("info", stacks), 10)
    row("`clashes`, 10,000 / 1,000 parts", seconds("clashes", many_stacks), clashes, MOST_GROWTH)


if __name__ == "__main__":
    main()
