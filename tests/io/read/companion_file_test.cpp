#include "io/common/companion_file.h"
#include "tests/io/read/scratch_folder.h"

#include <gtest/gtest.h>

namespace partscope::samples {
namespace {

TEST(Companion, IsALocalRegularFile) {
    const ScratchFolder folder;
    const QString skin = folder.write("maps/a b.png", "x");
    const QString model = folder.path("a.obj");
    for (const char* reference : {"maps/a%20b.png", "\"MAPS\\A B.png\"", "file:///home/other/maps/a b.png"}) {
        EXPECT_EQ(findCompanion(model, reference), skin) << reference;
    }
    EXPECT_FALSE(findCompanion(model, "maps"));
    EXPECT_FALSE(findCompanion(model, ""));
}

} // namespace
} // namespace partscope::samples
