#pragma once

#include <QtEndian>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace partscope {

/// How a number is stored in a binary file.
enum class Scalar { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float32, Float64 };

/// Calls `work` with a zero of the C++ type that `type` stands for.
template <typename Work>
auto withType(Scalar type, const Work& work) {
    switch (type) {
    case Scalar::Int8:
        return work(std::int8_t{});
    case Scalar::UInt8:
        return work(std::uint8_t{});
    case Scalar::Int16:
        return work(std::int16_t{});
    case Scalar::UInt16:
        return work(std::uint16_t{});
    case Scalar::Int32:
        return work(std::int32_t{});
    case Scalar::UInt32:
        return work(std::uint32_t{});
    case Scalar::Int64:
        return work(std::int64_t{});
    case Scalar::UInt64:
        return work(std::uint64_t{});
    case Scalar::Float32:
        return work(float{});
    case Scalar::Float64:
        break;
    }
    return work(double{});
}

inline std::size_t sizeOf(Scalar type) {
    return withType(type, [](auto zero) { return sizeof zero; });
}

template <typename T>
T load(const char* bytes, std::endian order = std::endian::little) {
    return order == std::endian::little ? qFromLittleEndian<T>(bytes) : qFromBigEndian<T>(bytes);
}

inline double load(Scalar type, const char* bytes, std::endian order) {
    return withType(type, [&](auto zero) { return static_cast<double>(load<decltype(zero)>(bytes, order)); });
}

} // namespace partscope
