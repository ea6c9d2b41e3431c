#include "io/read/point_records.h"

#include "io/limits.h"
#include "io/read/origin.h"
#include "io/read/parse/in_order.h"
#include "io/read/parse/large_vector.h"

#include <limits>

namespace partscope {
namespace {

constexpr std::size_t batchBytes = 1 << 18;

template <typename Vector, std::size_t Count>
std::vector<Vector> decodeFields(std::span<const std::byte> records, const PointLayout& layout,
                                 const Fields<Count>& fields) {
    using Value = typename Vector::value_type;
    if (!fields[0]) {
        return {};
    }
    std::vector<Vector> vectors(records.size() / layout.recordSize, Vector(std::numeric_limits<Value>::quiet_NaN()));
    for (int channel = 0; channel < Vector::length(); ++channel) {
        if (const auto& field = fields[channel]) {
            withType(field->type, [&, stride = layout.recordSize, order = layout.order](auto zero) {
                const char* const bytes = reinterpret_cast<const char*>(records.data());
                std::size_t offset = field->offset;
                for (Vector& vector : vectors) {
                    vector[channel] = static_cast<Value>(load<decltype(zero)>(bytes + offset, order));
                    offset += stride;
                }
            });
        }
    }
    return vectors;
}

std::string withoutWithheld(std::string records, const PointLayout& layout) {
    if (layout.withheld == 0) {
        return records;
    }
    std::string kept;
    for (std::size_t at = 0; at + layout.recordSize <= records.size(); at += layout.recordSize) {
        if ((load<std::uint8_t>(&records[at + layout.flags]) & layout.withheld) == 0) {
            kept.append(records, at, layout.recordSize);
        }
    }
    return kept;
}

} // namespace

PointBatch decodePoints(std::span<const std::byte> records, const PointLayout& layout) {
    PointBatch batch{.positions = decodeFields<glm::dvec3>(records, layout, layout.position),
                     .normals = decodeFields<glm::vec3>(records, layout, layout.normal),
                     .colours = decodeFields<glm::vec4>(records, layout, layout.colour),
                     .uvs = decodeFields<glm::vec2>(records, layout, layout.uv)};
    if (layout.scale != glm::dvec3(1) || layout.shift != glm::dvec3(0)) {
        for (glm::dvec3& position : batch.positions) {
            position = position * layout.scale + layout.shift;
        }
    }
    for (glm::vec2& uv : batch.uvs) {
        uv.y = 1 - uv.y;
    }
    return batch;
}

PointList::PointList(const PointLayout& layout, float leastColourScale) : layout_(layout), colours_(leastColourScale) {}

void PointList::add(const PointBatch& batch) {
    limits::checkPoints(mesh_.positions.size() + batch.positions.size());
    // Floats have no further digits to keep, and stay exact about zero.
    if (std::ranges::all_of(layout_.position, [](const auto& field) { return field->type == Scalar::Float32; })) {
        appendPositions(mesh_, batch.positions);
    } else {
        appendPrecisePositions(mesh_, batch.positions);
    }
    append(mesh_.normals, batch.normals);
    append(mesh_.uvs, batch.uvs);
    colours_.add(batch.colours);
}

void PointList::addRow(std::span<const double> row) {
    rows_.insert(rows_.end(), row.begin(), row.end());
    if (rows_.size() * sizeof(double) >= batchBytes) {
        flushRows();
    }
}

void PointList::flushRows() {
    if (!rows_.empty()) {
        add(decodePoints(std::as_bytes(std::span(rows_)), layout_));
        rows_.clear();
    }
}

void PointList::addFrom(const InputFile& file, std::uint64_t offset, std::uint64_t count, const Progress& progress) {
    file.requireRecords(offset, count, layout_.recordSize);
    limits::checkPoints(count);
    reserveLarge(mesh_.positions, count);
    reserveLarge(mesh_.normals, layout_.normal[0] ? count : 0);
    std::uint64_t done = 0;
    runInOrder([&]() -> Job {
        if (done == count) {
            return {};
        }
        progress.report(static_cast<double>(done) / static_cast<double>(count));
        const std::uint64_t start = offset + done * layout_.recordSize;
        const std::size_t records = std::min<std::uint64_t>(count - done, 1 + batchBytes / layout_.recordSize);
        done += records;
        return [&, start, records]() -> Merge {
            const std::string bytes = withoutWithheld(file.readUpTo(start, records * layout_.recordSize), layout_);
            return [&, batch = decodePoints(std::as_bytes(std::span(bytes)), layout_)] { add(batch); };
        };
    });
}

Mesh PointList::take() {
    flushRows();
    mesh_.colours = colours_.take();
    return std::move(mesh_);
}

} // namespace partscope
