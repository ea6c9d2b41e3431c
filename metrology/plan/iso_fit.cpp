#include "metrology/plan/iso_fit.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace partscope {
namespace {

/// In micrometres, for each of the main or of the intermediate ranges of size.
using BySize = std::vector<double>;

double valueAt(const BySize& values, double size) {
    static const BySize main{3, 6, 10, 18, 30, 50, 80, 120, 180, 250, 315, 400, 500};
    static const BySize intermediate{3,   6,   10,  14,  18,  24,  30,  40,  50,  65,  80,  100, 120,
                                     140, 160, 180, 200, 225, 250, 280, 315, 355, 400, 450, 500};
    const BySize& ends = values.size() == main.size() ? main : intermediate;
    // A mesh's rounding must not put a size that is drawn on the end of a range into the next.
    return values[std::ranges::lower_bound(ends, size - 5e-4) - ends.begin()];
}

double standardTolerance(int grade, double size) {
    static const std::vector<BySize> grades{
        {0.8, 1, 1, 1.2, 1.5, 1.5, 2, 2.5, 3.5, 4.5, 6, 7, 8},
        {1.2, 1.5, 1.5, 2, 2.5, 2.5, 3, 4, 5, 7, 8, 9, 10},
        {2, 2.5, 2.5, 3, 4, 4, 5, 6, 8, 10, 12, 13, 15},
        {3, 4, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20},
        {4, 5, 6, 8, 9, 11, 13, 15, 18, 20, 23, 25, 27},
        {6, 8, 9, 11, 13, 16, 19, 22, 25, 29, 32, 36, 40},
        {10, 12, 15, 18, 21, 25, 30, 35, 40, 46, 52, 57, 63},
        {14, 18, 22, 27, 33, 39, 46, 54, 63, 72, 81, 89, 97},
        {25, 30, 36, 43, 52, 62, 74, 87, 100, 115, 130, 140, 155},
        {40, 48, 58, 70, 84, 100, 120, 140, 160, 185, 210, 230, 250},
        {60, 75, 90, 110, 130, 160, 190, 220, 250, 290, 320, 360, 400},
    };
    return grade > 11 ? 10 * standardTolerance(grade - 5, size) : valueAt(grades[grade - 1], size);
}

/// Without its sign; NaN if there is none.
double fundamentalDeviation(const std::string& position, double size) {
    static const std::map<std::string, BySize> deviations{
        {"a", {270, 270, 280, 290, 290, 300, 300, 310,  320,  340,  360,  380, 410,
               460, 520, 580, 660, 740, 820, 920, 1050, 1200, 1350, 1500, 1650}},
        {"b", {140, 140, 150, 150, 150, 160, 160, 170, 180, 190, 200, 220, 240,
               260, 280, 310, 340, 380, 420, 480, 540, 600, 680, 760, 840}},
        {"c", {60,  70,  80,  95,  95,  110, 110, 120, 130, 140, 150, 170, 180,
               200, 210, 230, 240, 260, 280, 300, 330, 360, 400, 440, 480}},
        {"d", {20, 30, 40, 50, 65, 80, 100, 120, 145, 170, 190, 210, 230}},
        {"e", {14, 20, 25, 32, 40, 50, 60, 72, 85, 100, 110, 125, 135}},
        {"f", {6, 10, 13, 16, 20, 25, 30, 36, 43, 50, 56, 62, 68}},
        {"g", {2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 17, 18, 20}},
        {"h", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
        {"j5", {2, 2, 2, 3, 4, 5, 7, 9, 11, 13, 16, 18, 20}},
        {"j6", {2, 2, 2, 3, 4, 5, 7, 9, 11, 13, 16, 18, 20}},
        {"j7", {4, 4, 5, 6, 8, 10, 12, 15, 18, 21, 26, 28, 32}},
        {"J6", {2, 5, 5, 6, 8, 10, 13, 16, 18, 22, 25, 29, 33}},
        {"J7", {4, 6, 8, 10, 12, 14, 18, 22, 26, 30, 36, 39, 43}},
        {"J8", {6, 10, 12, 15, 20, 24, 28, 34, 41, 47, 55, 60, 66}},
        {"k", {0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5}},
        {"m", {2, 4, 6, 7, 8, 9, 11, 13, 15, 17, 20, 21, 23}},
        {"n", {4, 8, 10, 12, 15, 17, 20, 23, 27, 31, 34, 37, 40}},
        {"p", {6, 12, 15, 18, 22, 26, 32, 37, 43, 50, 56, 62, 68}},
        {"r", {10, 15, 19, 23, 23, 28, 28, 34, 34, 41, 43, 51, 54, 63, 65, 68, 77, 80, 84, 94, 98, 108, 114, 126, 132}},
        {"s", {14, 19,  23,  28,  28,  35,  35,  43,  43,  53,  59,  71, 79,
               92, 100, 108, 122, 130, 140, 158, 170, 190, 208, 232, 252}},
        {"t", {NAN, NAN, NAN, NAN, NAN, NAN, 41,  48,  54,  66,  75,  91, 104,
               122, 134, 146, 166, 180, 196, 218, 240, 268, 294, 330, 360}},
        {"u", {18,  23,  28,  33,  33,  41,  48,  60,  70,  87,  102, 124, 144,
               170, 190, 210, 236, 258, 284, 315, 350, 390, 435, 490, 540}},
        {"v", {NAN, NAN, NAN, NAN, 39,  47,  55,  68,  81,  102, 120, 146, 172,
               202, 228, 252, 284, 310, 340, 385, 425, 475, 530, 595, 660}},
        {"x", {20,  28,  34,  40,  45,  54,  64,  80,  97,  122, 146, 178, 210,
               248, 280, 310, 350, 385, 425, 475, 525, 590, 660, 740, 820}},
        {"y", {NAN, NAN, NAN, NAN, NAN, 63,  75,  94,  114, 144, 174, 214, 254,
               300, 340, 380, 425, 470, 520, 580, 650, 730, 820, 920, 1000}},
        {"z", {26,  35,  42,  50,  60,  73,  88,  112, 136, 172,  210,  258, 310,
               365, 415, 465, 520, 575, 640, 710, 790, 900, 1000, 1100, 1250}},
        {"za", {32,  42,  52,  64,  77,  98,  118, 148,  180,  226,  274,  335, 400,
                470, 535, 600, 670, 740, 820, 920, 1000, 1150, 1300, 1450, 1600}},
        {"zb", {40,  50,  67,  90,  108, 136,  160,  200,  242,  300,  360,  445, 525,
                620, 700, 780, 880, 960, 1050, 1200, 1300, 1500, 1650, 1850, 2100}},
        {"zc", {60,  80,  97,   130,  150,  188,  218,  274,  325,  405,  480,  585, 690,
                800, 900, 1000, 1150, 1250, 1350, 1550, 1700, 1900, 2100, 2400, 2600}},
    };
    const auto found = deviations.find(position);
    return found == deviations.end() ? NAN : valueAt(found->second, size);
}

/// That of a hole from K to Z mirrors its shaft's, with a step in the fine grades so that H7/p6 fits like P7/h6.
double upperDeviationOfHole(const std::string& shaft, int grade, double size) {
    const char letter = shaft.front();
    const double mirrored = -fundamentalDeviation(shaft, size);
    if (size <= 3) {
        return mirrored;
    }
    if (grade > (letter <= 'n' ? 8 : 7)) {
        return letter == 'k' ? NAN : (letter == 'n' ? 0 : mirrored);
    }
    if (letter == 'm' && grade == 6 && size > 250 && size <= 315) {
        return -9;
    }
    return grade < 3 ? NAN : mirrored + standardTolerance(grade, size) - standardTolerance(grade - 1, size);
}

double lowerDeviationOf(std::string_view position, int grade, double size) {
    const double width = standardTolerance(grade, size);
    const bool internal = std::isupper(position.front()) != 0;
    std::string shaft(position);
    std::ranges::transform(shaft, shaft.begin(), [](unsigned char each) { return std::tolower(each); });
    const char letter = shaft.front();
    if (shaft == "js") {
        return -width / 2;
    }
    if (letter <= 'h') {
        return internal ? fundamentalDeviation(shaft, size) : -fundamentalDeviation(shaft, size) - width;
    }
    if (letter == 'j') {
        const double deviation = fundamentalDeviation(std::string(position) + std::to_string(grade), size);
        return internal ? deviation - width : -deviation;
    }
    if (internal) {
        return upperDeviationOfHole(shaft, grade, size) - width;
    }
    return letter == 'k' && (grade < 4 || grade > 7) ? 0 : fundamentalDeviation(shaft, size);
}

} // namespace

std::optional<FitLimits> limitsOfFit(std::string_view fit, double size) {
    const std::size_t letters = std::min(fit.find_first_of("123456789"), fit.size());
    int grade = 0;
    const char* end = fit.data() + fit.size();
    if (letters == 0 || std::from_chars(fit.data() + letters, end, grade).ptr != end || grade < 1 || grade > 18 ||
        !(size > 0 && size <= 500) || fit.front() < 'A') {
        return std::nullopt;
    }
    const double lower = lowerDeviationOf(fit.substr(0, letters), grade, size);
    return std::isnan(lower)
               ? std::nullopt
               : std::optional(FitLimits{lower / 1000 + 0.0, (lower + standardTolerance(grade, size)) / 1000 + 0.0,
                                         std::isupper(fit.front()) != 0});
}

} // namespace partscope
