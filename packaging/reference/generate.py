"""Write the man pages and the shells' completion: generate.py PROGRAM FOLDER"""
import gzip
import sys
from pathlib import Path

import completion
from commands import commands_of
from man_page import man_page


def main(executable: str, folder: Path) -> None:
    program = commands_of(executable)
    for template in Path(__file__).parent.glob("*.1"):
        page = man_page(program, template.read_text(encoding="ascii"))
        (folder / f"{template.name}.gz").write_bytes(gzip.compress(page.encode("ascii"), mtime=0))
    for shell in (completion.bash, completion.zsh, completion.fish):
        (folder / f"partscope.{shell.__name__}").write_text(shell(program), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
