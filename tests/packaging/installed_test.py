"""Try an installed copy, away from the checkout: installed_test.py BUILD_FOLDER|PACKAGE.deb [TEST ...]

A build folder is installed and the prefix then moved; a package is unpacked. `Program` needs nothing else.
`Desktop` and `Shells` use the tools that `./dev test-package` installs.
"""
import configparser
import gzip
import json
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

SCRATCH = tempfile.TemporaryDirectory()
HOME = Path(SCRATCH.name)
PREFIX = HOME / "moved 零件" / "usr"
SHARE = PREFIX / "share"
SAMPLE = SHARE / "partscope/samples/bearing-block.step"
ENVIRONMENT = {"HOME": str(HOME), "XDG_RUNTIME_DIR": str(HOME), "PATH": f"{PREFIX}/bin:{os.defpath}", "LC_ALL": "C.UTF-8"}


def install(source: Path) -> None:
    if source.suffix == ".deb":
        subprocess.run(["dpkg-deb", "--extract", source, PREFIX.parent], check=True)
    else:
        subprocess.run([os.environ.get("CMAKE_COMMAND", "cmake"), "--install", source, "--prefix", HOME / "first"],
                       check=True, stdout=subprocess.DEVNULL)
        shutil.move(HOME / "first", PREFIX)


def png_size(path: Path) -> tuple[int, ...] | None:
    content = path.read_bytes()
    return struct.unpack(">II", content[16:24]) if content.startswith(b"\x89PNG") else None


def entry(path: str) -> configparser.SectionProxy:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(SHARE / path, encoding="utf-8")
    return parser[parser.sections()[0]]


class InstalledTest(unittest.TestCase):
    def output(self, *command: str | Path, status: int = 0, **variables: str) -> str:
        run = subprocess.run(command, cwd=HOME, env=ENVIRONMENT | variables, capture_output=True, encoding="utf-8",
                             stdin=subprocess.DEVNULL, check=False)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        return run.stdout if status == 0 else run.stderr

    def result(self, *arguments: str | Path) -> Any:
        return json.loads(self.output("partscope", *arguments, "--json"))


class Program(InstalledTest):
    def test_opens_step(self) -> None:
        # From tools/make_sample.cpp: a housing, a bush, a shaft and four screws.
        info = self.result("info", SAMPLE)
        self.assertEqual(info["solids"], 7)
        for size, designed in zip(info["size"], (120, 100, 72), strict=True):
            self.assertAlmostEqual(size, designed, places=5)

    def test_opens_what_assimp_reads(self) -> None:
        (HOME / "triangle.raw").write_text("0 0 0 3 0 0 0 4 0\n")
        self.assertAlmostEqual(self.result("info", "triangle.raw")["area"], 6)

    def test_renders(self) -> None:
        self.result("render", SAMPLE, "-o", "picture.png", "--size", "160x120")
        self.assertEqual(png_size(HOME / "picture.png"), (160, 120))

    def test_compares(self) -> None:
        # The sample's base plate lies on z = 0 and is 12 thick: two points under it and one inside.
        (HOME / "scan.xyz").write_text("0.5 25 -0.5\n-10 -25 -0.25\n10 24 2\n")
        result = self.result("compare", SAMPLE, "scan.xyz")
        self.assertEqual(result["count"], 3)
        self.assertAlmostEqual(result["min"], -2, places=5)
        self.assertAlmostEqual(result["max"], 0.5, places=5)

    def test_does_not_fall_back_on_the_build_folder(self) -> None:
        shutil.copy(PREFIX / "bin/partscope", HOME / "alone")
        self.assertIn("partscope-import-cad", self.output(HOME / "alone", "info", SAMPLE, status=2))

    def test_makes_a_thumbnail_under_any_name_and_caches_nothing(self) -> None:
        fields = {"%i": str(SAMPLE), "%o": ".thumbnail.X1b2c3", "%s": "96"}
        command = [fields.get(word, word) for word in shlex.split(entry("thumbnailers/partscope.thumbnailer")["Exec"])]
        self.output(*command, XDG_CACHE_HOME=str(HOME / "unused"))
        self.assertEqual(png_size(HOME / fields["%o"]), (96, 96))
        self.assertFalse((HOME / "unused").exists())

    def test_makes_no_thumbnail_of_a_bad_file(self) -> None:
        (HOME / "bad.stl").write_text("not a model")
        self.output("partscope-thumbnailer", "bad.stl", "bad.png", "96", status=2)
        self.assertFalse((HOME / "bad.png").exists())

    def test_man_page_has_all_that_help_has(self) -> None:
        page = gzip.decompress((SHARE / "man/man1/partscope.1.gz").read_bytes()).decode().replace(r"\-", "-")
        commands = re.findall(r"^  (\w+)", re.split("(?i)subcommands:", self.output("partscope", "--help"))[1], re.M)
        self.assertIn("render", commands)
        shared = page.partition(".SH COMMANDS")[2].partition(".SS")[0]
        for command in commands:
            section = page.partition(f".SS {command}\n")[2].partition("\n.S")[0]
            self.assertTrue(section, command)
            for option in re.findall(r"--[a-z-]+", self.output("partscope", command, "--help")):
                self.assertIn(option, shared + section, command)


class Desktop(InstalledTest):
    def test_entry_is_valid_and_has_its_icon(self) -> None:
        self.assertEqual(self.output("desktop-file-validate", SHARE / "applications/partscope.desktop"), "")
        icon = entry("applications/partscope.desktop")["Icon"]
        self.assertTrue((SHARE / f"icons/hicolor/scalable/apps/{icon}.svg").is_file())

    def test_appstream_data_is_valid(self) -> None:
        # From version 1, it warns that the project has no home page.
        old = "version: 0." in self.output("appstreamcli", "--version")
        self.output("appstreamcli", "validate", "--no-net", *([] if old else ["--override=url-homepage-missing=info"]),
                    next(SHARE.glob("metainfo/*")))

    def test_a_file_manager_offers_us_for_each_main_format(self) -> None:
        shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", SHARE / "mime/packages")
        self.output("update-mime-database", SHARE / "mime", PKGSYSTEM_ENABLE_FSYNC="0")
        offered = entry("applications/partscope.desktop")["MimeType"].split(";")
        starts = {"obj": "mtllib a.mtl\n", "pcd": "# .PCD v0.7\n"}
        for extension in "partscope step STP stpz igs brep stl obj ply off 3mf amf glb gltf fbx dae las pcd xyz".split():
            file = HOME / f"any.{extension}"
            file.write_text(starts.get(extension, "0 0 0\n"))
            info = self.output("gio", "info", "-a", "standard::content-type", file, XDG_DATA_DIRS=str(SHARE))
            self.assertIn(info.split()[-1], offered, extension)

    def test_window_draws_on_wayland_without_vulkans_development_files(self) -> None:
        # A library with no Vulkan in it stands in the way of the development package's link.
        (HOME / "libvulkan.so").symlink_to(next(Path("/usr/lib").glob("*/libz.so.1")))
        window = ["env", f"LD_LIBRARY_PATH={HOME}", "QT_QPA_PLATFORM=wayland", "QT_LOGGING_RULES=qt.vulkan=true",
                  "partscope", SAMPLE]
        compositor = ["timeout", "60", "weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                      "--socket=screen"]
        with subprocess.Popen(compositor, env=ENVIRONMENT, stderr=subprocess.DEVNULL) as weston:
            while weston.poll() is None and not (HOME / "screen").exists():
                time.sleep(0.05)
            with subprocess.Popen(window, env=ENVIRONMENT | {"WAYLAND_DISPLAY": "screen"}, stderr=subprocess.PIPE,
                                  text=True) as program:
                outcome = next((line for line in program.stderr or [] if re.search("swap chain|Failed", line)), "")
                program.terminate()
            weston.terminate()
        self.assertIn("Creating new swap chain", outcome)


class Shells(InstalledTest):
    def bash(self, line: str) -> list[str]:
        script = """source /usr/share/bash-completion/bash_completion; source "$1"
            COMP_LINE=$2 COMP_POINT=${#2}; read -ra COMP_WORDS <<<"$2"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _partscope; printf '%s\\n' "${COMPREPLY[@]}" """
        return self.output("bash", "-c", script, "-", SHARE / "bash-completion/completions/partscope", line).split()

    def fish(self, line: str) -> list[str]:
        return self.output("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2] | cut -f1",
                           SHARE / "fish/vendor_completions.d/partscope.fish", line).split()

    def zsh(self, line: str) -> list[str]:
        # zsh completes only in a terminal. Ctrl-A then puts the completed line into a command that prints it.
        script = r"""zmodload zsh/zpty; zpty shell zsh -f
            zpty -w shell "bindkey -e; fpath=(${(q)1} \$fpath); autoload compinit; compinit -uD; echo REA''DY"
            zpty -r shell text '*READY*'
            zpty -w shell "$2"$'\t'"\$'\\76' "$'\001'"echo \$'\\74' "
            zpty -r shell text '*< partscope*>*'; print -r -- ${${text##*< }%%>*}"""
        folder = next(SHARE.glob("zsh/*"))
        return self.output("timeout", "60", "zsh", "-fc", script, "-", folder, line, TERM="vt100").split()[-1:]

    def test_complete_commands_options_choices_and_files(self) -> None:
        (HOME / "zebra.step").touch()
        cases = {"partscope rend": "render", "partscope render --backg": "--background",
                 "partscope render --style wir": "wireframe", "partscope fit cyl": "cylinder",
                 "partscope info zeb": "zebra.step", "partscope zeb": "zebra.step",
                 "partscope render -o zeb": "zebra.step"}
        for shell in (self.bash, self.fish, self.zsh):
            for line, word in cases.items():
                with self.subTest(shell=shell.__name__, line=line):
                    self.assertEqual([offer.rstrip("=") for offer in shell(line)], [word])


if __name__ == "__main__":
    with SCRATCH:
        install(Path(sys.argv.pop(1)).resolve())
        unittest.main()
