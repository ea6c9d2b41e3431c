#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Tests and the programs that they start leave the user's settings and caches alone.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    }
    qputenv("LANGUAGE", "en");
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
