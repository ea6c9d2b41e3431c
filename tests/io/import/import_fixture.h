#pragma once

#include "io/import/import_model.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace partscope::importing {

using testing::HasSubstr;

/// What a model's placed triangles and CAD shapes add up to.
struct Totals {
    int parts = 0;
    std::size_t triangles = 0;
    Box box;
    double area = 0;
    /// Positive if the triangles are wound outward.
    double volume = 0;
    int solids = 0;
    double exactVolume = 0;
    Box exactBox;
};

Totals totalsOf(const Model& model);
std::string warningsOf(const Model& model);
QByteArray contentOf(const QString& path);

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
