#include "io/import/assimp/gltf_data.h"

#include "io/common/messages.h"
#include "io/limits.h"

#include <QUrl>
#include <QtEndian>
#include <meshoptimizer.h>

#include <algorithm>
#include <limits>

namespace partscope {
namespace {

constexpr int floatType = 5126;

std::size_t countIn(const QJsonValue& value) {
    const qint64 number = value.toInteger();
    if (number < 0 || number > std::numeric_limits<std::uint32_t>::max()) {
        throw problems::damaged();
    }
    return static_cast<std::size_t>(number);
}

QByteArrayView bytesIn(const QByteArray& buffer, const QJsonValue& view) {
    const auto offset = static_cast<qsizetype>(countIn(view["byteOffset"]));
    const auto length = static_cast<qsizetype>(countIn(view["byteLength"]));
    if (offset + length > buffer.size()) {
        throw problems::cutShort();
    }
    return QByteArrayView(buffer).sliced(offset, length);
}

/// The library asserts what is checked here.
QByteArray unpacked(QByteArrayView packed, const QJsonValue& how) {
    const std::size_t count = countIn(how["count"]);
    const std::size_t stride = countIn(how["byteStride"]);
    const QString mode = how["mode"].toString();
    const QString filter = how["filter"].toString("NONE");
    const bool areIndices = mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0);
    const bool suitsFilter = filter == "NONE" || filter == "EXPONENTIAL" || (filter == "QUATERNION" && stride == 8) ||
                             (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8));
    if (areIndices ? (stride != 2 && stride != 4) || filter != "NONE"
                   : mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256 || !suitsFilter) {
        throw problems::damaged();
    }
    QByteArray bytes(static_cast<qsizetype>(count * stride), 0);
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    const auto size = static_cast<std::size_t>(packed.size());
    void* target = bytes.data();
    const int failure = !areIndices         ? meshopt_decodeVertexBuffer(target, count, stride, source, size)
                        : mode == "INDICES" ? meshopt_decodeIndexSequence(target, count, stride, source, size)
                                            : meshopt_decodeIndexBuffer(target, count, stride, source, size);
    if (failure != 0) {
        throw problems::damaged();
    }
    if (filter == "OCTAHEDRAL") {
        meshopt_decodeFilterOct(target, count, stride);
    } else if (filter == "QUATERNION") {
        meshopt_decodeFilterQuat(target, count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(target, count, stride);
    }
    return bytes;
}

template <typename Number>
std::vector<double> numbersIn(QByteArrayView bytes, std::size_t offset, std::size_t stride, bool normalised,
                              std::size_t count, std::size_t width) {
    stride = stride == 0 ? width * sizeof(Number) : stride;
    if (stride > 256 || (count > 0 && offset + (count - 1) * stride + width * sizeof(Number) >
                                          static_cast<std::size_t>(bytes.size()))) {
        throw problems::damaged();
    }
    std::vector<double> numbers(count * width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double number =
            qFromLittleEndian<Number>(bytes.data() + offset + i / width * stride + i % width * sizeof(Number));
        numbers[i] = normalised ? std::max(-1.0, number / std::numeric_limits<Number>::max()) : number;
    }
    return numbers;
}

} // namespace

GltfData::GltfData(const QJsonObject& root, QByteArray binary, CompanionReader companions)
    : accessors_(root["accessors"].toArray()), views_(root["bufferViews"].toArray()),
      buffers_(root["buffers"].toArray()), binary_(std::move(binary)), companions_(std::move(companions)) {
    for (QJsonValueRef entry : views_) {
        const QJsonValue packed = entry;
        if (const QJsonValue how = packed["extensions"]["EXT_meshopt_compression"]; how.isObject()) {
            QJsonObject view = append(unpacked(bytesIn(buffer(how["buffer"].toInt()), how), how));
            view.insert("byteStride", packed["byteStride"]);
            entry = view;
        }
    }
}

const QByteArray& GltfData::buffer(int number) {
    if (!contents_.contains(number)) {
        const QString uri = buffers_.at(number)["uri"].toString();
        contents_[number] = uri.isEmpty()             ? (number == 0 ? binary_ : QByteArray())
                            : uri.startsWith("data:") ? QByteArray::fromBase64(uri.section(',', 1).toLatin1())
                                                      : companions_(QUrl::fromPercentEncoding(uri.toUtf8()));
    }
    return contents_.at(number);
}

QJsonObject GltfData::append(const QByteArray& bytes) {
    QByteArray& added = contents_[static_cast<int>(buffers_.size())];
    QJsonObject view{{"buffer", buffers_.size()}, {"byteOffset", added.size()}, {"byteLength", bytes.size()}};
    added.append(bytes).append(-bytes.size() & 3, '\0');
    return view;
}

/// `source` has a view and an offset into it.
std::vector<double> GltfData::read(const QJsonValue& source, int type, bool normalised, std::size_t count,
                                   std::size_t width) {
    const std::map<int, decltype(&numbersIn<float>)> readers{{5120, numbersIn<qint8>},   {5121, numbersIn<quint8>},
                                                             {5122, numbersIn<qint16>},  {5123, numbersIn<quint16>},
                                                             {5125, numbersIn<quint32>}, {floatType, numbersIn<float>}};
    const QJsonValue view = views_.at(source["bufferView"].toInt(-1));
    if (!readers.contains(type) || !view.isObject()) {
        throw problems::damaged();
    }
    return readers.at(type)(bytesIn(buffer(view["buffer"].toInt()), view), countIn(source["byteOffset"]),
                            countIn(view["byteStride"]), normalised && type != floatType, count, width);
}

std::vector<double> GltfData::numbersOf(const QJsonValue& accessor, std::size_t width) {
    const QJsonValue source = accessors_.at(accessor.toInt(-1));
    const std::size_t count = countIn(source["count"]);
    const int type = source["componentType"].toInt();
    const bool normalised = source["normalized"].toBool();
    limits::checkPoints(count);
    std::vector<double> numbers = source["bufferView"].isUndefined() ? std::vector<double>(count * width)
                                                                     : read(source, type, normalised, count, width);
    if (const QJsonValue sparse = source["sparse"]; sparse.isObject()) {
        const std::size_t changed = countIn(sparse["count"]);
        const std::vector<double> places =
            read(sparse["indices"], sparse["indices"]["componentType"].toInt(), false, changed, 1);
        const std::vector<double> values = read(sparse["values"], type, normalised, changed, width);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double place = places[i / width];
            if (!(place >= 0) || place >= static_cast<double>(count)) {
                throw problems::damaged();
            }
            numbers[static_cast<std::size_t>(place) * width + i % width] = values[i];
        }
    }
    return numbers;
}

bool GltfData::holdsFloats(const QJsonValue& accessor) const {
    return accessors_.at(accessor.toInt(-1))["componentType"].toInt() == floatType;
}

int GltfData::add(std::span<const double> numbers, std::size_t width) {
    const std::vector<float> floats(numbers.begin(), numbers.end());
    QByteArray bytes(std::ssize(floats) * 4, 0);
    qToLittleEndian<float>(floats.data(), std::ssize(floats), bytes.data());
    views_ << append(bytes);
    accessors_ << QJsonObject{{"bufferView", views_.size() - 1},
                              {"componentType", floatType},
                              {"count", static_cast<qint64>(numbers.size() / width)},
                              {"type", QString("VEC%1").arg(width)}};
    return static_cast<int>(accessors_.size()) - 1;
}

void GltfData::writeTo(QJsonObject& root) const {
    QJsonArray buffers = buffers_;
    if (const auto added = contents_.find(static_cast<int>(buffers.size())); added != contents_.end()) {
        buffers << QJsonObject{
            {"byteLength", added->second.size()},
            {"uri", "data:application/octet-stream;base64," + QString::fromLatin1(added->second.toBase64())}};
    }
    root["accessors"] = accessors_;
    root["bufferViews"] = views_;
    root["buffers"] = buffers;
}

} // namespace partscope
