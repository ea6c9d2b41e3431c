#pragma once

#include <cstddef>
#include <vector>

namespace partscope {

/// Has the system provide fresh memory now, in bulk and on all cores. Taking the page faults one by one costs
/// more than reading the file.
void preparePages(void* memory, std::size_t bytes);

/// Reserves room that is certain to be filled.
template <typename T>
void reserveLarge(std::vector<T>& values, std::size_t count) {
    values.reserve(count);
    preparePages(values.data() + values.size(), (values.capacity() - values.size()) * sizeof(T));
}

template <typename T>
void resizeLarge(std::vector<T>& values, std::size_t count) {
    reserveLarge(values, count);
    values.resize(count);
}

template <typename T>
void append(std::vector<T>& values, const std::vector<T>& more) {
    values.insert(values.end(), more.begin(), more.end());
}

} // namespace partscope
