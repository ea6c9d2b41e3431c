// ASTM E2807.
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/flat_model.h"
#include "io/read/package/xml_document.h"
#include "io/read/point_records.h"
#include "io/read/readers.h"

#include <bit>
#include <glm/gtc/quaternion.hpp>

namespace partscope {
namespace {

constexpr std::uint64_t pageSize = 1024;
constexpr std::uint64_t pageContent = pageSize - 4;

std::uint32_t crc32cOf(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            remainders[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) {
                remainders[byte] = remainders[byte] >> 1 ^ (remainders[byte] & 1) * 0x82f63b78;
            }
        }
        return remainders;
    }();
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc = table[(crc ^ static_cast<std::uint8_t>(byte)) & 0xff] ^ crc >> 8;
    }
    return ~crc;
}

/// Reads on from a place in the file, without the checksum that ends each page.
class Pages {
public:
    Pages(const InputFile& file, std::uint64_t offset)
        : file_(file), at_(offset / pageSize * pageContent + offset % pageSize) {}

    std::string take(std::uint64_t count) {
        file_.requireRecords(0, count, 1);
        const std::uint64_t first = at_ / pageContent;
        const std::uint64_t pages = (at_ % pageContent + count + pageContent - 1) / pageContent;
        file_.requireRecords(first * pageSize, pages, pageSize);
        std::string bytes(pages * pageSize, 0);
        file_.read(first * pageSize, bytes);
        std::string content;
        for (std::size_t page = 0; page < bytes.size(); page += pageSize) {
            const std::string_view own = std::string_view(bytes).substr(page, pageContent);
            if (crc32cOf(own) != load<std::uint32_t>(&bytes[page + pageContent], std::endian::big)) {
                throw problems::damaged();
            }
            content += own;
        }
        return content.substr(std::exchange(at_, at_ + count) % pageContent, count);
    }

private:
    const InputFile& file_;
    std::uint64_t at_;
};

/// One field of the records, as a stream of bits that the packets add to.
class FieldStream {
public:
    explicit FieldStream(pugi::xml_node field)
        : isFloat_(attributeOf(field, "type") == "Float"), least_(field.attribute("minimum").as_llong(INT64_MIN)),
          scale_(field.attribute("scale").as_double(1)), offset_(field.attribute("offset").as_double(0)) {
        const auto range = static_cast<std::uint64_t>(field.attribute("maximum").as_llong(INT64_MAX)) -
                           static_cast<std::uint64_t>(least_);
        width_ = isFloat_ ? (attributeOf(field, "precision") == "single" ? 32 : 64)
                          : static_cast<std::size_t>(std::bit_width(range));
    }

    void add(std::string_view bytes) {
        bytes_.erase(0, bit_ / 8).append(bytes);
        bit_ %= 8;
    }

    [[nodiscard]] std::uint64_t available() const {
        return width_ == 0 ? UINT64_MAX : (8 * bytes_.size() - bit_) / width_;
    }

    double next() {
        std::uint64_t bits = 0;
        for (std::size_t done = 0; done < width_;) {
            const std::size_t count = std::min(8 - bit_ % 8, width_ - done);
            bits |= (std::uint64_t{static_cast<std::uint8_t>(bytes_[bit_ / 8])} >> bit_ % 8 & ((1U << count) - 1))
                    << done;
            done += count;
            bit_ += count;
        }
        if (isFloat_) {
            return width_ == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
        }
        return static_cast<double>(static_cast<std::int64_t>(bits + static_cast<std::uint64_t>(least_))) * scale_ +
               offset_;
    }

private:
    bool isFloat_;
    std::int64_t least_;
    double scale_;
    double offset_;
    std::size_t width_ = 0;
    std::string bytes_;
    std::size_t bit_ = 0;
};

/// The records of one scan.
class ScanRecords {
public:
    explicit ScanRecords(pugi::xml_node scan) {
        std::map<std::string_view, std::pair<std::size_t, pugi::xml_node>> fields;
        const pugi::xml_node prototype = scan.child("points").child("prototype");
        for (const pugi::xpath_node& field : prototype.select_nodes(".//*[@type!='Structure' and @type!='Vector']")) {
            fields[field.node().name()] = {streamCount_++, field.node()};
        }
        isSpherical_ = !fields.contains("cartesianX");
        const auto names =
            isSpherical_
                ? std::array{"sphericalRange", "sphericalAzimuth", "sphericalElevation", "sphericalInvalidState",
                             "colorRed",       "colorGreen",       "colorBlue"}
                : std::array{"cartesianX", "cartesianY", "cartesianZ", "cartesianInvalidState",
                             "colorRed",   "colorGreen", "colorBlue"};
        for (std::size_t column = 0; column < names.size(); ++column) {
            if (const auto found = fields.find(names[column]); found != fields.end()) {
                wanted_.push_back({found->second.first, column, FieldStream(found->second.second)});
            } else if (column < 3) {
                throw problems::missing(names[column]);
            }
        }
        if (fields.contains("colorRed")) {
            brightest_ = scan.child("colorLimits")
                             .child("colorRedMaximum")
                             .text()
                             .as_double(prototype.child("colorRed").attribute("maximum").as_double(255));
        }
    }

    /// `packet` is what follows the first four bytes of a data packet.
    void add(std::string_view packet) {
        std::vector<std::size_t> starts{2 + 2 * streamCount_};
        if (packet.size() < starts[0] || load<std::uint16_t>(packet.data()) != streamCount_) {
            throw problems::damaged();
        }
        for (std::size_t stream = 0; stream < streamCount_; ++stream) {
            starts.push_back(starts.back() + load<std::uint16_t>(&packet[2 + 2 * stream]));
        }
        if (starts.back() > packet.size()) {
            throw problems::damaged();
        }
        for (Wanted& field : wanted_) {
            field.values.add(packet.substr(starts[field.stream], starts[field.stream + 1] - starts[field.stream]));
        }
    }

    /// Takes the records that are complete off `left`, and returns those that are points.
    PointBatch take(std::uint64_t& left) {
        std::uint64_t count = left;
        std::ranges::for_each(wanted_, [&](const Wanted& field) { count = std::min(count, field.values.available()); });
        left -= count;
        PointBatch batch;
        for (std::array<double, 7> row{}; count > 0; --count) {
            std::ranges::for_each(wanted_, [&](Wanted& field) { row[field.column] = field.values.next(); });
            const auto [first, second, third, invalid, red, green, blue] = row;
            if (invalid != 0) {
                continue;
            }
            batch.positions.push_back(isSpherical_
                                          ? first * glm::dvec3(std::cos(third) * std::cos(second),
                                                               std::cos(third) * std::sin(second), std::sin(third))
                                          : glm::dvec3(first, second, third));
            if (brightest_ > 0) {
                batch.colours.emplace_back(glm::min(glm::dvec3(red, green, blue) / brightest_, 1.0), 1);
            }
        }
        return batch;
    }

private:
    struct Wanted {
        std::size_t stream;
        std::size_t column;
        FieldStream values;
    };

    std::vector<Wanted> wanted_;
    std::size_t streamCount_ = 0;
    bool isSpherical_ = false;
    double brightest_ = 0;
};

Mesh cloudOf(pugi::xml_node scan, const InputFile& file, const Progress& progress) {
    const pugi::xml_node points = scan.child("points");
    const std::uint64_t count = points.attribute("recordCount").as_ullong();
    limits::checkPoints(count);
    PointList cloud({.position = {Field(), Field(), Field()}});
    ScanRecords records(scan);
    const std::string section = Pages(file, points.attribute("fileOffset").as_ullong()).take(32);
    Pages packets(file, load<std::uint64_t>(&section[16]));
    std::uint64_t unread = load<std::uint64_t>(&section[8]);
    for (std::uint64_t left = count; left > 0;) {
        progress.report(1 - static_cast<double>(left) / static_cast<double>(count));
        const std::string head = packets.take(4);
        const std::size_t length = load<std::uint16_t>(&head[2]) + 1U;
        if (length < head.size() || length > unread || head[0] > 2) {
            throw problems::damaged();
        }
        unread -= length;
        // The others hold an index, or nothing.
        if (const std::string packet = packets.take(length - head.size()); head[0] == 1) {
            records.add(packet);
            cloud.add(records.take(left));
        }
    }
    return cloud.take();
}

glm::dmat4 poseOf(pugi::xml_node scan) {
    const auto number = [&](const char* part, const char* name) {
        return scan.child("pose").child(part).child(name).text().as_double();
    };
    glm::dmat4 pose = glm::mat4_cast(glm::normalize(glm::dquat(number("rotation", "w"), number("rotation", "x"),
                                                               number("rotation", "y"), number("rotation", "z"))));
    pose[3] = {number("translation", "x"), number("translation", "y"), number("translation", "z"), 1};
    return pose;
}

} // namespace

Model readE57(const InputFile& file, const Progress& progress) {
    const std::string header = Pages(file, 0).take(48);
    file.requireRecords(0, load<std::uint64_t>(&header[16]), 1);
    const XmlDocument document(Pages(file, load<std::uint64_t>(&header[24])).take(load<std::uint64_t>(&header[32])));
    std::vector<pugi::xml_node> scans = childrenOf(document.root().child("data3D"), "vectorChild");
    std::erase_if(scans,
                  [](pugi::xml_node scan) { return scan.child("points").attribute("recordCount").as_ullong() == 0; });
    if (scans.empty()) {
        throw problems::noGeometry();
    }
    std::vector<NamedMesh> clouds;
    std::uint64_t records = 0;
    for (const pugi::xml_node scan : scans) {
        // Scans that claim the same section must not multiply it.
        records += scan.child("points").attribute("recordCount").as_ullong();
        file.requireRecords(0, records / 8, 1);
        clouds.push_back(
            {cleanText(scan.child_value("name")), cloudOf(scan, file, progress.share(clouds.size(), scans.size()))});
    }
    Model model = flatModel(std::move(clouds));
    for (Node& node : model.nodes) {
        node.transform = node.mesh < 0 ? node.transform : poseOf(scans[node.mesh]);
    }
    declareUnit(model, 1000);
    return model;
}

} // namespace partscope
