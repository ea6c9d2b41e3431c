#include "io/file_state.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <QTemporaryDir>

namespace partscope::test {
namespace {

TEST(Folder, NeighboursAreModelsInNaturalOrder) {
    const QTemporaryDir folder;
    for (const char* name : {"part 2.stl", "part 10.STL", "notes.txt", "part 1.obj", "part 1.mtl"}) {
        writeFile(folder.filePath(name), "x");
    }
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), 1), folder.filePath("part 10.STL"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 2.stl"), -1), folder.filePath("part 1.obj"));
    EXPECT_EQ(neighbouringModel(folder.filePath("part 10.STL"), 1), folder.filePath("part 1.obj"));
}

} // namespace
} // namespace partscope::test
