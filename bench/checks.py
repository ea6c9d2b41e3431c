"""Time 40 checks beside a best-fit comparison of the same files, and on ten times the points."""
import json

from arguments import cost_of, make_models, parser_for, ratio
from make_models import PLATE_BORES

PLANES = {"bottom": [35, 30, 0], "front": [35, 0, 6], "left": [0, 30, 6], "top": [35, 30, 12], "back": [35, 80, 3], "right": [120, 30, 3]}


def plan_for(nominal: str) -> dict[str, object]:
    *holes, bore = ([x + radius, y, 6] for x, y, radius in PLATE_BORES)
    widths = {"height": ("bottom", "top"), "length": ("left", "right"), "width": ("front", "back")}
    features: dict[str, object] = {name: {"at": [point]} for name, point in PLANES.items()}
    features |= {"holes": {"at": holes}, "bore": {"at": [bore]}} | {name: {"between": [PLANES[a], PLANES[b]]} for name, (a, b) in widths.items()}
    zones = [("flatness", name, "") for name in PLANES] + [("profile", name, "ABC") for name in ("top", "back", "right", "bore", "holes")]
    zones += [("parallelism", "top", "A"), ("parallelism", "back", "B"), ("parallelism", "right", "C")]
    zones += [("perpendicularity", name, "A") for name in ("front", "left", "back", "right", "bore", "holes")]
    zones += [(kind, name, "") for kind in ("roundness", "cylindricity", "straightness") for name in ("bore", "holes")]
    zones += [("position", "holes", "ABC"), ("position", "holes", "A"), ("position", "bore", "ABC"), ("position", "length", "AC")]
    zones += [("straightness", name, "") for name in ("top", "front", "left")] + [("profile", "all", "ABC"), ("profile", "all", "")]
    checks: list[dict[str, object]] = [{"type": kind, "feature": name, "tolerance": 0.1, "datums": list(datums)} for kind, name, datums in zones]
    checks += [{"type": "size", "feature": name, "lower": -0.05, "upper": 0.05} for name in ("holes", "bore", *widths)]
    assert len(checks) == 40
    return {"format": "partscope", "version": 3, "models": [{"id": 1, "path": nominal}],
            "plan": {"nominal": 1, "features": features, "datums": {"A": "bottom", "B": "front", "C": "left"}, "checks": checks}}


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    nominal, small, large = make_models(arguments, ["bored-plate.step", "bored-plate-2m.ply", "bored-plate-20m.ply"])
    plan = nominal.with_suffix(".partscope")
    plan.write_text(json.dumps(plan_for(nominal.name)))
    commands = [("compare", nominal, small, "--align", "best"), ("check", plan, "--actual", small), ("check", plan, "--actual", large)]
    # The part is good, so a verdict other than a pass ends the run.
    compared, checked, checked_large = (cost_of(arguments.runs, arguments.program, *command, must_pass=True).seconds for command in commands)
    print("| 40 checks | seconds |\n|---|---|")
    print(f"| 2M points / `compare --align best` | {ratio(checked, compared, 2)} |\n| 20M / 2M points | {ratio(checked_large, checked, 11)} |")


if __name__ == "__main__":
    main()
