"""Run clang-tidy on every source of a build: tidy.py BUILD_FOLDER [PATH ...]

A source that passed is not checked again until it, one of our headers that it includes, its flags,
the rules or clang-tidy change.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "partscope-tidy"


def with_our_headers(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE):
            if (ROOT / name).exists() and ROOT / name not in found:
                found.append(ROOT / name)
    return found


def flags_of(command: str) -> list[str]:
    """The compiler's flags without its files. clang cannot read GCC's precompiled headers."""
    command = re.sub(r" -(include|o|c) (\"[^\"]+\"|\S+)| -Winvalid-pch| -Werror", "", command)
    return shlex.split(command)[1:]


def check(entry: dict[str, str], rules: bytes) -> bool:
    source, flags = Path(entry["file"]), flags_of(entry["command"])
    digest = hashlib.sha256(rules + " ".join(flags).replace(str(ROOT), "").encode())
    for file in with_our_headers(source):
        digest.update(file.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", f"--header-filter=^{re.escape(str(ROOT))}/", source, "--", *flags],
                         capture_output=True, text=True, cwd=entry["directory"], check=False)
    if run.returncode:
        print(run.stdout or run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, paths: list[Path]) -> int:
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if not Path(entry["file"]).is_relative_to(build)
               and any(Path(entry["file"]).is_relative_to(path) for path in paths)]
    rules = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda entry: check(entry, rules), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} sources clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]] or [ROOT]))
