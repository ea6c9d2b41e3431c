"""Completion scripts for bash, zsh and fish."""
from shlex import quote

from commands import Command, Option


def leading_choices(command: Command) -> list[str]:
    """The words that can come before a command's files."""
    return command.positionals[0].choices if command.positionals else []


def bash(program: Command) -> str:
    def offer(words: list[str]) -> str:
        return f'mapfile -t COMPREPLY < <(compgen -W {quote(" ".join(words))} -- "$cur")'

    def branch(command: Command) -> list[str]:
        lines = [f"    {'*' if command is program else command.name})", "        case $prev in"]
        for option in command.options:
            if option.takes_value:
                action = "_filedir" if option.takes_file else offer(option.choices) if option.choices else ":"
                lines.append(f"        {' | '.join(option.names)}) {action}; return ;;")
        names = [name for option in command.options for name in option.names]
        lines += ["        esac", f"        [[ $cur == -* ]] && {offer(names)} && return"]
        if command is program:
            lines.append(f"        ((cword == 1)) && {offer([each.name for each in program.commands])}")
        elif choices := leading_choices(command):
            lines.append(f"        ((cword == 2)) && {offer(choices)} && return")
        return [*lines, "        ;;"]

    return "\n".join([
        "# shellcheck shell=bash", "_partscope() {", "    local cur prev words cword split",
        "    _init_completion -s || return", "    case ${words[1]} in",
        *(line for command in [*program.commands, program] for line in branch(command)),
        "    esac", "    _filedir", "}", "complete -F _partscope partscope", ""])


def zsh(program: Command) -> str:
    def escaped(text: str) -> str:
        return "".join("\\" + letter if letter in "\\[]:" else letter for letter in text)

    def value(option: Option) -> str:
        action = "_files" if option.takes_file else f"({' '.join(option.choices)})" if option.choices else " "
        return f":{escaped(option.form or 'FILE')}:{action}"

    def specs(command: Command) -> list[str]:
        # Any may be given again, as --at is.
        options = [f"*{name}=[{escaped(option.help)}]{value(option)}" if option.takes_value
                   else f"{name}[{escaped(option.help)}]" for option in command.options for name in option.names]
        return options + [("*" if option.many else "") + value(option) for option in command.positionals]

    def arguments(command: Command) -> str:
        return " \\\n        ".join(["    _arguments", *map(quote, specs(command))])

    described = " ".join(quote(f"{command.name}:{command.help}") for command in program.commands)
    lines = ["#compdef partscope", "if ((CURRENT == 2)); then", f"    local -a subcommands=({described})",
             "    _describe command subcommands", arguments(program), "    return 0", "fi", "case $words[2] in"]
    for command in program.commands:
        lines += [f"{command.name})", "    shift words && ((CURRENT--))", arguments(command), "    ;;"]
    return "\n".join([*lines, "*)", arguments(program), "    ;;", "esac", ""])


def fish(program: Command) -> str:
    def rule(condition: str, *words: str) -> str:
        return " ".join(map(quote, ["complete", "-c", "partscope", "-n", condition, *words]))

    def option_rule(condition: str, option: Option) -> str:
        names = [word for name in option.names for word in ("-l" if name.startswith("--") else "-s", name.lstrip("-"))]
        value = ["-rF"] if option.takes_file else ["-xa", " ".join(option.choices)] if option.takes_value else []
        return rule(condition, *names, *value, "-d", option.help)

    no_command = "not __fish_seen_subcommand_from " + " ".join(command.name for command in program.commands)
    lines = [option_rule(no_command, option) for option in program.options]
    for command in program.commands:
        chosen = f"__fish_seen_subcommand_from {command.name}"
        lines.append(rule("__fish_use_subcommand", "-a", command.name, "-d", command.help))
        lines += [option_rule(chosen, option) for option in command.options]
        if choices := " ".join(leading_choices(command)):
            lines.append(rule(f"{chosen}; and not __fish_seen_subcommand_from {choices}", "-fa", choices))
    return "\n".join([*lines, ""])
