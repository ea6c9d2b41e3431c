#pragma once

#include "io/export/output_file.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace partscope {

/// The binary chunk of a GLB file, with the views and accessors that describe it.
class GlbBuffer {
public:
    enum Target { None = 0, Vertices = 34962, Indices = 34963 };
    enum Component { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };

    /// Each returns the number of what it adds.
    qsizetype addView(std::span<const std::byte> bytes, Target target);

    template <typename T>
    qsizetype addAccessor(const std::vector<T>& values, Component component, const char* type,
                          QJsonObject accessor = {}) {
        accessor["bufferView"] =
            addView(std::as_bytes(std::span(values)), component == UnsignedInt ? Indices : Vertices);
        accessor["componentType"] = component;
        accessor["type"] = type;
        accessor["count"] = static_cast<qint64>(values.size());
        accessors_ << accessor;
        return accessors_.size() - 1;
    }

    /// Writes the whole file; `document` holds all but the buffer, its views and the accessors.
    void write(QJsonObject document, OutputFile& out) const;

private:
    std::vector<std::string> chunks_;
    qint64 size_ = 0;
    QJsonArray views_;
    QJsonArray accessors_;
};

} // namespace partscope
