#pragma once

#include "io/read/parse/scalar.h"
#include "io/read/parse/text_blocks.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace partscope {

struct PlyProperty {
    /// In lower case.
    QString name;
    Scalar type = Scalar::Float32;
    /// Set for a list: the type of its length.
    std::optional<Scalar> lengthType;
};

struct PlyElement {
    QString name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties;

    [[nodiscard]] bool hasLists() const;
    /// The number of the first property that has one of the names and is a list, or is not.
    [[nodiscard]] std::optional<std::size_t> find(std::initializer_list<const char*> names, bool list = false) const;
};

struct PlyHeader {
    /// Not set for text.
    std::optional<std::endian> order;
    /// Of those that hold no data, only "vertex" is kept.
    std::vector<PlyElement> elements;
    QStringList textureFiles;
    TextStart data;
};

PlyHeader readPlyHeader(const InputFile& file);

} // namespace partscope
