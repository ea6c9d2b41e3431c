"""The parts of the man page that list commands and options."""
from commands import Command, Option


def roff(text: str) -> str:
    """`text` as it is, in ASCII, which every man reads."""
    escaped = text.replace("\\", r"\e").replace("-", r"\-")
    return r"\&" + "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in escaped)


def heading(option: Option) -> str:
    if option.positional:
        name = rf"\fI{roff(option.form if option.choices else option.names[0])}\fR" + ("..." if option.many else "")
        return name if option.required else f"[{name}]"
    names = ", ".join(rf"\fB{roff(name)}\fR" for name in option.names)
    return rf"{names} \fI{roff(option.form or 'FILE')}\fR" if option.takes_value else names


def entries(options: list[Option]) -> str:
    return "\n".join(f".TP\n{heading(option)}\n{roff(option.help)}" for option in options)


def section(command: Command, shared: list[Option]) -> str:
    required = [option for option in command.options if option.required]
    usage = " ".join(heading(option).split(", ")[-1] for option in command.positionals + required)
    own = [option for option in command.positionals + command.options if option not in shared]
    return "\n".join([f".SS {command.name}", rf"\fBpartscope {command.name}\fR {usage} [\fIOPTION\fR...]", ".PP",
                      roff(command.help), entries(own)])


def man_page(program: Command, template: str) -> str:
    shared = [option for option in program.commands[0].options
              if all(option in command.options for command in program.commands)]
    return (template.replace("@OPTIONS@", entries(program.positionals + program.options))
            .replace("@SHARED_OPTIONS@", entries(shared))
            .replace("@COMMANDS@", "\n".join(section(command, shared) for command in program.commands)))
