#include "features/holes/threads.h"

#include <algorithm>

namespace partscope {

namespace {

/// By how many pitches a nut's smallest diameter is under the thread's size (ISO 68-1). Some draw the hole at that.
constexpr double minorByPitch = 1.0825;

struct StandardThread {
    const char* name;
    double major;
    double pitch;
    double tapDrill;
};

constexpr StandardThread unified(const char* name, double major, double perInch, double tapDrill) {
    return {name, 25.4 * major, 25.4 / perInch, 25.4 * tapDrill};
}

/// The coarse series of ISO 261 with the drills of ISO 2306, and ASME B1.1's with the drills for 75% of a thread.
constexpr auto standardThreads = std::to_array<StandardThread>({{"M1.6", 1.6, 0.35, 1.25},
                                                                {"M2", 2, 0.4, 1.6},
                                                                {"M2.5", 2.5, 0.45, 2.05},
                                                                {"M3", 3, 0.5, 2.5},
                                                                {"M4", 4, 0.7, 3.3},
                                                                {"M5", 5, 0.8, 4.2},
                                                                {"M6", 6, 1, 5},
                                                                {"M8", 8, 1.25, 6.8},
                                                                {"M10", 10, 1.5, 8.5},
                                                                {"M12", 12, 1.75, 10.2},
                                                                {"M14", 14, 2, 12},
                                                                {"M16", 16, 2, 14},
                                                                {"M20", 20, 2.5, 17.5},
                                                                {"M24", 24, 3, 21},
                                                                unified("#2-56 UNC", 0.086, 56, 0.07),
                                                                unified("#4-40 UNC", 0.112, 40, 0.089),
                                                                unified("#6-32 UNC", 0.138, 32, 0.1065),
                                                                unified("#8-32 UNC", 0.164, 32, 0.136),
                                                                unified("#10-24 UNC", 0.19, 24, 0.1495),
                                                                unified("#10-32 UNF", 0.19, 32, 0.159),
                                                                unified("1/4-20 UNC", 0.25, 20, 0.201),
                                                                unified("1/4-28 UNF", 0.25, 28, 0.213),
                                                                unified("5/16-18 UNC", 0.3125, 18, 0.257),
                                                                unified("5/16-24 UNF", 0.3125, 24, 0.272),
                                                                unified("3/8-16 UNC", 0.375, 16, 0.3125),
                                                                unified("3/8-24 UNF", 0.375, 24, 0.332),
                                                                unified("1/2-13 UNC", 0.5, 13, 0.4219),
                                                                unified("1/2-20 UNF", 0.5, 20, 0.4531)});

} // namespace

std::optional<Thread> threadOf(const Hole& hole) {
    if (!hole.thread.empty()) {
        return Thread{hole.thread, Thread::Source::Annotation};
    }
    const auto* standard = std::ranges::find_if(standardThreads, [&](const StandardThread& each) {
        // The wall that was found may be the crest or the root.
        return hole.pitch ? std::abs(*hole.pitch / each.pitch - 1) < 0.007 &&
                                std::abs(hole.diameter - (each.major - 0.55 * each.pitch)) < 0.75 * each.pitch
                          : std::min(std::abs(hole.diameter - each.tapDrill),
                                     std::abs(hole.diameter - each.major + minorByPitch * each.pitch)) < 0.007;
    });
    const std::string name = standard == standardThreads.end() ? "" : standard->name;
    if (hole.pitch) {
        return Thread{name, Thread::Source::Helix};
    }
    return name.empty() ? std::nullopt : std::optional(Thread{name, Thread::Source::TapDrill});
}

} // namespace partscope
