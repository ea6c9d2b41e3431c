"""Run clang-tidy on every target of the `lint` preset: tidy.py BUILD_FOLDER [PATH ...]

Each target is one source there, as most of the time goes into the libraries' headers. With paths, only the targets
that have a source under one of them are checked. A target that passed is not checked again until one of our files
that it includes, its flags, the rules or clang-tidy change.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "partscope-tidy"


@dataclass
class Unit:
    source: Path
    flags: list[str]
    # The sources and headers of ours that go into it.
    files: list[Path]


def flags_of(command: str) -> list[str]:
    """The compiler's flags without its files. clang cannot read GCC's precompiled headers, but can their text."""
    return shlex.split(re.sub(r" -[oc] (\"[^\"]+\"|\S+)| -Winvalid-pch| -Werror", "", command))[1:]


def included_from(source: Path, build: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE):
            if (ROOT / name).exists() and ROOT / name not in found:
                found.append(ROOT / name)
    return [file for file in found if not file.is_relative_to(build)]


def units_of(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    # What the build itself generates is not there.
    sources = [(Path(entry["file"]), entry["command"]) for entry in entries if Path(entry["file"]).exists()]
    return [Unit(source, flags_of(command), included_from(source, build)) for source, command in sources]


def check(unit: Unit, rules: bytes) -> bool:
    digest = hashlib.sha256(rules + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for file in unit.files:
        digest.update(file.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", f"--header-filter=^{re.escape(str(ROOT))}/", unit.source, "--", *unit.flags],
                         capture_output=True, text=True, check=False)
    if run.returncode:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, paths: list[Path]) -> int:
    units = [unit for unit in units_of(build)
             if any(file.suffix == ".cpp" and file.is_relative_to(path) for file in unit.files for path in paths)]
    units.sort(key=lambda unit: -len(unit.files))
    rules = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: check(unit, rules), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} targets clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]] or [ROOT]))
