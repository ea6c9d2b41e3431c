#include "tests/io/import/import_fixture.h"

#include "io/file_error.h"

namespace partscope::importing {

testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& expected, double tolerance) {
    if (glm::distance(got, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is " << got.x << ", " << got.y << ", " << got.z;
}

QString ImportTest::write(const QString& name, const QByteArray& content) {
    test::writeFile(path(name), content);
    return path(name);
}

Model ImportTest::import(const QByteArray& content, const QString& format) {
    return importModel(write("零件 1." + format, content), format, {});
}

std::string ImportTest::refusal(const QByteArray& content, const QString& format) {
    return messageOf([&] { import(content, format); });
}

void ImportTest::expectNoSilentLoss(const QByteArray& content, const QString& format, int cuts) {
    const std::size_t triangles = totalsOf(import(content, format)).triangles;
    for (int cut = 0; cut < cuts; ++cut) {
        const QByteArray stump = content.first(content.size() * cut / cuts);
        try {
            const Model model = import(stump, format);
            EXPECT_TRUE(!model.warnings.empty() || totalsOf(model).triangles == triangles) << stump.size();
        } catch (const FileError& error) {
            EXPECT_THAT(error.message().toStdString(), testing::Not(HasSubstr("The importer"))) << stump.size();
        }
    }
}

} // namespace partscope::importing
