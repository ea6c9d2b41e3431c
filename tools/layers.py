"""Fail if a folder includes what it should not: layers.py [ROOT]

The order is that of docs/architecture.md. Folders in one row may not include each other.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

ROWS = [
    ["platform"],
    ["geometry"],
    ["translations", "camera"],
    ["features"],
    ["analysis", "compare"],
    ["metrology"],
    ["scene"],
    ["io"],
    ["engine", "render"],
    ["report"],
    ["widgets/state"],
    ["widgets/files", "widgets/viewport"],
    ["widgets/tools"],
    ["widgets/docks"],
    ["widgets/window"],
    ["widgets"],
    ["app"],
    ["tests", "tools"],
    ["bench"],
]
ROW_OF = {folder: number for number, row in enumerate(ROWS) for folder in row}
WITHOUT_QT = {"geometry", "camera", "features", "analysis", "compare", "metrology"}
WITH_SYSTEM_CODE = {"platform", "tests", "bench"}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])(.+?)[">]')
QT_HEADER = re.compile(r"Q[A-Zt].*|q(?!hull)\w+\.h|translations/.*|platform/child_process\.h")
SYSTEM_HEADER = re.compile(r"(sys|linux|mach)/.*|(unistd|fcntl|malloc|dlfcn|poll|spawn|pthread|windows|io)\.h")
SYSTEM_TEST = re.compile(r"\s*#.*\b(__linux__|__GLIBC__|__APPLE__|_WIN32|Q_OS_\w+)")


def folder_of(path: str) -> str | None:
    parents = [str(parent) for parent in PurePosixPath(path).parents]
    # Each folder inside widgets/ needs a place of its own.
    if len(parents) > 2 and parents[-2] == "widgets":
        return parents[-3] if parents[-3] in ROW_OF else None
    return parents[-2] if len(parents) > 1 and parents[-2] in ROW_OF else None


def fault_in(line: str, folder: str, root: Path) -> str | None:
    include = INCLUDE.match(line)
    if folder not in WITH_SYSTEM_CODE and (SYSTEM_TEST.match(line) or include and SYSTEM_HEADER.fullmatch(include[2])):
        return "code for one operating system belongs in platform/"
    if not include:
        return None
    name = include[2]
    if folder in WITHOUT_QT and QT_HEADER.fullmatch(name):
        return f"{folder}/ may not use Qt, as {name} does"
    if include[1] == "<" and not (root / name).is_file() or name.endswith(".moc"):
        return None
    other = folder_of(name)
    if other is None or ".." in name:
        return f"{name} is not named from the root, or is in no known folder"
    if other != folder and ROW_OF[other] >= ROW_OF[folder]:
        return f"{folder}/ may not include {other}/"
    return None


def sources(root: Path) -> list[Path]:
    folders = [folder for folder in root.iterdir()
               if folder.name != "build" and not folder.name.startswith(".") and not (folder / "CMakeCache.txt").exists()]
    return sorted(file for folder in folders for file in folder.glob("**/*") if file.suffix in (".cpp", ".h"))


def faults(root: Path) -> Iterator[str]:
    for file in sources(root):
        path = file.relative_to(root).as_posix()
        folder = folder_of(path)
        if folder is None:
            yield f"{path}: its folder has no place in tools/layers.py"
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if fault := fault_in(line, folder, root):
                yield f"{path}:{number}: {fault}"


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
    print(*found, f"layers: {len(found)} faults", sep="\n")
    sys.exit(1 if found else 0)
