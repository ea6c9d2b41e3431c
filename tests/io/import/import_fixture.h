#pragma once

#include "io/import/import_model.h"
#include "tests/io/read/model_checks.h"
#include "tests/support/shapes.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace partscope::importing {

using samples::Totals;
using samples::totalsOf;
using samples::warningsOf;
using test::contentOf;
using test::messageOf;
using test::says;
using testing::Contains;
using testing::HasSubstr;

testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& expected, double tolerance = 1e-6);

/// A folder to write files in and import them from.
class ImportTest : public testing::Test {
protected:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    /// Returns the path.
    QString write(const QString& name, const QByteArray& content);
    Model import(const QByteArray& content, const QString& format);
    /// The cause that the file is refused with; empty if it opens.
    std::string refusal(const QByteArray& content, const QString& format);
    /// Cuts the file at `cuts` places: each stump is refused, warned about, or still gives every triangle.
    void expectNoSilentLoss(const QByteArray& content, const QString& format, int cuts);

private:
    QTemporaryDir folder_;
};

} // namespace partscope::importing
