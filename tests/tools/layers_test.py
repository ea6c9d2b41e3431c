"""The check of the folders' order, on trees of one file."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

LAYERS = Path(__file__).resolve().parents[2] / "tools" / "layers.py"


def check(files: dict[str, str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as root:
        for path, line in files.items():
            Path(root, path).parent.mkdir(parents=True, exist_ok=True)
            Path(root, path).write_text(f"#pragma once\n{line}\n")
        return subprocess.run([sys.executable, LAYERS, root], capture_output=True, text=True, check=False)


class Layers(unittest.TestCase):
    def test_accepts_what_points_the_right_way(self) -> None:
        run = check({
            "compare/a.cpp": '#include "features/fit.h"\n#include <qhull_ra.h>\n#include <queue>',
            "io/read/obj/a.cpp": '#include "io/limits.h"\n#include <QFile>',
            "platform/posix/a.cpp": "#ifdef __linux__\n#include <sys/prctl.h>",
            "widgets/docks/a.cpp": '#include "widgets/tools/a.h"',
            "widgets/desktop.cpp": '#include "widgets/window/a.h"',
            "build/release/generated.cpp": '#include "../../app/a.h"',
        })
        self.assertEqual(run.returncode, 0, run.stdout)

    def test_names_the_line_of_each_kind_of_fault(self) -> None:
        faults = {
            "features/upwards.h": '#include "compare/align.h"',
            "compare/upwards.cpp": '#  include "scene/scene.h"',
            "scene/in_brackets.cpp": "#include <features/../io/a.h>",
            "io/relative.cpp": '#include "../app/output.h"',
            "widgets/state/upwards.cpp": '#include "widgets/docks/a.h"',
            "widgets/files/sideways.cpp": '#include "widgets/viewport/a.h"',
            "widgets/window/outwards.cpp": '#include "widgets/desktop.h"',
            "app/into_tests.cpp": '#include "tests/support/shapes.h"',
            "geometry/qt.h": "#include <QString>",
            "camera/qt_module.h": "#include <QtCore/qglobal.h>",
            "features/qt_indirectly.h": '#include "translations/language.h"',
            "io/a.h": "#include <unistd.h>",
            "render/system.cpp": "#if defined(_WIN32)",
        }
        run = check(faults)
        self.assertEqual(run.returncode, 1)
        for path in faults:
            self.assertIn(f"{path}:2: ", run.stdout)

    def test_refuses_folders_that_have_no_place(self) -> None:
        run = check({"extras/a.cpp": "", "widgets/extras/b.cpp": ""})
        self.assertEqual(run.returncode, 1)
        self.assertIn("layers: 2 faults", run.stdout)


if __name__ == "__main__":
    unittest.main()
