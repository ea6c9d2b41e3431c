#pragma once

#include <QImage>

#include <algorithm>
#include <string>

namespace partscope::test {

/// Which channels stand out, whatever the lighting: "r", "gb"…, or "" for a grey.
inline std::string hueOf(const QColor& colour) {
    const int least = std::min({colour.red(), colour.green(), colour.blue()});
    return std::string(colour.red() > least + 60 ? "r" : "") + (colour.green() > least + 60 ? "g" : "") +
           (colour.blue() > least + 60 ? "b" : "");
}

template <typename Test>
int countPixels(const QImage& image, const Test& test) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += test(x, y) ? 1 : 0;
        }
    }
    return count;
}

} // namespace partscope::test
