"""The program's commands and options, as it describes them itself."""
import json
import os
import re
import subprocess
from dataclasses import dataclass
from typing import Any


@dataclass
class Option:
    names: list[str]
    help: str
    takes_value: bool
    form: str
    required: bool
    many: bool

    @property
    def positional(self) -> bool:
        return not self.names[0].startswith("-")

    @property
    def choices(self) -> list[str]:
        return self.form.split("|") if re.fullmatch(r"[a-z][\w-]*(\|[a-z][\w-]*)+", self.form) else []

    @property
    def takes_file(self) -> bool:
        """A file is asked for with no form, as FILE or IMAGE, or by its formats: SVG|DXF."""
        return self.takes_value and bool(re.fullmatch(r"|FILE|IMAGE|[A-Z0-9]+(\|[A-Z0-9]+)+", self.form))


@dataclass
class Command:
    name: str
    help: str
    positionals: list[Option]
    options: list[Option]
    commands: list["Command"]


def command_from(description: dict[str, Any]) -> Command:
    arguments = [Option(**option) for option in description["options"]]
    return Command(description["name"], description["help"],
                   [argument for argument in arguments if argument.positional],
                   [argument for argument in arguments if not argument.positional],
                   [command_from(command) for command in description["commands"]])


def commands_of(program: str) -> Command:
    english = os.environ | {"LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    return command_from(json.loads(subprocess.check_output([program, "--describe"], env=english)))
