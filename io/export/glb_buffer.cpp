#include "io/export/glb_buffer.h"

#include "io/export/writers.h"

#include <QJsonDocument>

#include <bit>

namespace partscope {

static_assert(std::endian::native == std::endian::little, "Arrays go into the file as they lie in memory.");

qsizetype GlbBuffer::addView(std::span<const std::byte> bytes, Target target) {
    QJsonObject view{{"buffer", 0}, {"byteOffset", size_}, {"byteLength", static_cast<qint64>(bytes.size())}};
    if (target != None) {
        view["target"] = target;
    }
    views_ << view;
    std::string& chunk = chunks_.emplace_back(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    chunk.append(-bytes.size() % 4, '\0');
    size_ += std::ssize(chunk);
    if (size_ > UINT32_MAX) {
        throwTooLarge();
    }
    return views_.size() - 1;
}

void GlbBuffer::write(QJsonObject document, OutputFile& out) const {
    document["buffers"] = QJsonArray{QJsonObject{{"byteLength", size_}}};
    document["bufferViews"] = views_;
    document["accessors"] = accessors_;
    std::string json = QJsonDocument(document).toJson(QJsonDocument::Compact).toStdString();
    json.append(-json.size() % 4, ' ');
    const std::uint64_t length = 28 + json.size() + size_;
    if (length > UINT32_MAX) {
        throwTooLarge();
    }
    out << "glTF";
    out.put(std::uint32_t{2}, static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(json.size()));
    out << "JSON" << json;
    out.put(static_cast<std::uint32_t>(size_));
    out << std::string_view("BIN\0", 4);
    for (const std::string& chunk : chunks_) {
        out << chunk;
    }
}

} // namespace partscope
