"""Keep the Chinese catalogue in line with the sources: translations.py update|check LUPDATE

`update` adds the texts that are new and drops those that are gone. `check` changes nothing, and fails
if a text has no finished translation or the translation has other placeholders than the text.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations" / "partscope_zh_CN.ts"
FOLDERS = ["analysis", "app", "compare", "engine", "io", "metrology", "render", "report", "scene", "translations", "widgets"]


def update(lupdate: str, catalogue: Path) -> None:
    subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", ROOT,
                    "-tr-function-alias", "QT_TRANSLATE_NOOP+=Diagnostic,QT_TRANSLATE_NOOP+=englishName",
                    *(ROOT / folder for folder in FOLDERS), "-ts", catalogue], check=True)


def declared_contexts() -> set[str]:
    code = "".join(file.read_text() for folder in FOLDERS for ending in ("cpp", "h")
                   for file in (ROOT / folder).rglob(f"*.{ending}"))
    named = re.findall(r'(?:Q_DECLARE_TR_FUNCTIONS\(|(?:translate|NOOP|Diagnostic|englishName)\(\s*")(\w+)', code)
    return {*named, *(f"partscope::{name}" for name in re.findall(r"class (\w+)[^;{]*\{\s*Q_OBJECT", code))}


def check(lupdate: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(CATALOGUE, folder))
        update(lupdate, copy)
        catalogue = ElementTree.parse(copy)
    messages = catalogue.findall(".//message")
    # When lupdate loses track it files a text under a context that the program never looks in.
    misfiled = {name.text or "" for name in catalogue.findall(".//context/name")} - declared_contexts()
    for context in misfiled:
        print(f"no such context: {context}")
    faults = len(misfiled)
    for message in messages:
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if (not translation or message.find("translation[@type]") is not None
                or set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation))):
            print(f"not translated: {source}")
            faults += 1
    print(f"{len(messages) - faults} of {len(messages)} texts translated")
    return 1 if faults or not messages else 0


if __name__ == "__main__":
    if sys.argv[1] == "check":
        sys.exit(check(sys.argv[2]))
    update(sys.argv[2], CATALOGUE)
