"""The command line that the benchmark scripts share, and the models that it leads to."""
import argparse
import subprocess
import sys
from pathlib import Path


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("tools", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    return parser


def make_models(arguments: argparse.Namespace, names: list[str]) -> list[Path]:
    subprocess.run([sys.executable, arguments.tools / "make_models.py", arguments.models, *names],
                   stdout=subprocess.DEVNULL, check=True)
    return [arguments.models / name for name in names]
