#include "io/import/result_cache.h"

#include "io/import/file_digest.h"
#include "io/import/stream/result_codec.h"
#include "tests/io/import/import_fixture.h"
#include "translations/language.h"

#include <QDir>

namespace partscope::importing {
namespace {

class ResultCache : public ImportTest {
protected:
    ResultCache() {
        write("worker", "build 1");
        write("part", "first");
    }

    CacheEntry entry(const QString& name = "part") { return {cache, path(name), "step", path("worker")}; }

    static QByteArray encoded(const std::vector<Dependency>& dependencies = {}) {
        return encodeResult({.model = {.nodes = {{"cached"}}}, .dependencies = dependencies});
    }

    [[nodiscard]] QFileInfoList files() const { return QDir(cache.folder).entryInfoList(QDir::Files); }

    Cache cache{path("cache")};
};

TEST_F(ResultCache, FindsTheSameContentUnderAnyName) {
    entry().store(encoded(), {});
    write("copy", "first");
    EXPECT_EQ(entry("copy").load().value().model.nodes[0].name, "cached");
}

TEST_F(ResultCache, ServesEveryLanguage) {
    installLanguage("zh_CN");
    entry().store(encoded(), {});
    installLanguage("en");
    EXPECT_TRUE(entry().load());
}

TEST_F(ResultCache, MissesWhenTheContentChangesButNotTheSize) {
    entry().store(encoded(), {});
    write("part", "other");
    EXPECT_FALSE(entry().load());
}

TEST_F(ResultCache, MissesWithAnotherBuildOfTheWorker) {
    entry().store(encoded(), {});
    write("worker", "build 2");
    EXPECT_FALSE(entry().load());
}

TEST_F(ResultCache, KeepsNothingOfAFileThatChangedDuringTheImport) {
    const CacheEntry before = entry();
    write("part", "other");
    before.store(encoded(), {});
    EXPECT_TRUE(files().isEmpty());
}

TEST_F(ResultCache, MissesWhenAReferencedFileChangesOrAppears) {
    const std::vector<Dependency> dependencies{{"bolt", fileDigest(write("bolt", "M6"))}, {"nut", {}}};
    entry().store(encoded(dependencies), dependencies);
    write("bolt", "M8");
    EXPECT_FALSE(entry().load());
    write("bolt", "M6");
    EXPECT_TRUE(entry().load());
    write("nut", "M6");
    EXPECT_FALSE(entry().load());
}

TEST_F(ResultCache, IgnoresADamagedEntry) {
    entry().store(encoded(), {});
    const QFileInfo file = files().at(0);
    write("cache/" + file.fileName(),
          contentOf(file.filePath()).replace(QByteArray("c\0a\0", 4), QByteArray("x\0a\0", 4)));
    EXPECT_FALSE(entry().load());
}

TEST_F(ResultCache, IsPrivateToTheUser) {
    entry().store(encoded(), {});
    const auto others = QFileDevice::ReadGroup | QFileDevice::ReadOther | QFileDevice::ExeOther;
    EXPECT_FALSE(QFileInfo(cache.folder).permissions() & others);
    EXPECT_FALSE(files().at(0).permissions() & others);
}

TEST_F(ResultCache, DropsWhatWasUsedLongestAgo) {
    const auto age = [&] {
        for (const QFileInfo& info : files()) {
            QFile file(info.filePath());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly));
            file.setFileTime(info.lastModified().addDays(-1), QFileDevice::FileModificationTime);
        }
    };
    entry().store(encoded(), {});
    cache.capacity = 2 * files().at(0).size();
    age();
    write("second", "second");
    entry("second").store(encoded(), {});
    age();
    ASSERT_TRUE(entry().load());
    write("third", "third");
    entry("third").store(encoded(), {});
    EXPECT_TRUE(entry().load());
    EXPECT_FALSE(entry("second").load());
    EXPECT_TRUE(entry("third").load());
}

TEST_F(ResultCache, IsEmptyWhereItCannotBeWritten) {
    cache.folder = path("part") + "/cache";
    entry().store(encoded(), {});
    EXPECT_FALSE(entry().load());
}

} // namespace
} // namespace partscope::importing
