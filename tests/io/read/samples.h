#pragma once

#include "scene/model.h"

#include <bit>
#include <map>
#include <string>

/// Files that hold a box of 10 x 20 x 30, or its corners.
namespace partscope::samples {

inline constexpr glm::dvec3 boxMin{1.5, 2.5, 3.5};
inline constexpr glm::dvec3 boxSize{10, 20, 30};
inline constexpr glm::dvec3 survey{500'000.013, 5'000'000.017, 0};
inline constexpr std::array<std::array<std::uint32_t, 4>, 6> boxQuads{
    {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};

std::vector<glm::dvec3> boxCorners(const glm::dvec3& shift = glm::dvec3(0));
std::vector<Triangle> boxTriangles();

template <typename Number>
std::string bytesOf(Number number, std::endian order = std::endian::little) {
    const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
    return order == std::endian::native ? std::string(bytes.begin(), bytes.end())
                                        : std::string(bytes.rbegin(), bytes.rend());
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to);
std::string repeated(const std::string& text, std::size_t times);
std::string utf16(const std::string& text);
/// A line for each corner: `pattern` with its coordinates for @x, @y and @z, and its number for @n.
std::string cornerLines(const std::string& pattern, const glm::dvec3& shift = glm::dvec3(0));
/// A line for each triangle, with @a, @b and @c counted from `first`.
std::string triangleLines(const std::string& pattern, int first = 0);

std::string binaryStl(const std::string& header = "box");
std::string textStl(const std::string& name = "box", const glm::dvec3& shift = glm::dvec3(0));
std::string obj(const glm::dvec3& shift = glm::dvec3(0));
std::string textPly();
/// Floats and triangles, or doubles and quadrilaterals.
std::string binaryPly(std::endian order, bool doublesAndQuads, const glm::dvec3& shift = glm::dvec3(0));
/// The points are orange: 255, 128, 0.
std::string pcd(const std::string& encoding);
/// Orange points at `survey`, in steps of 0.001. `projection` is the content of the record `projectionId`, if any.
std::string las(int minorVersion, std::uint16_t projectionId = 0, const std::string& projection = {});
/// The box's corners in metres as integers of 17 bits, with one invalid record. Each of `scans` is XML to add to one
/// scan of them.
std::string e57(const std::vector<std::string>& scans = {""});
/// The box in metres, as a `Shape`.
std::string vrmlShape(const std::string& moreFields = {});
std::string mesh3mf(const std::string& triangleAttributes = {});
std::string model3mf(const std::string& resources, const std::string& items, const std::string& unit = "millimeter");
std::string amf(const std::string& rootAttributes = {}, const std::string& more = {});
/// One pixel.
std::string png(const Colour& colour);

using Entries = std::map<std::string, std::string>;
std::string zip(const Entries& entries);
std::string package3mf(const std::string& model, Entries more = {});

} // namespace partscope::samples
