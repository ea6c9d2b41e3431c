#pragma once

namespace partscope {

enum class Verdict { None, Pass, Fail, NotMeasured };

/// What has no tolerance cannot fail.
inline bool passes(Verdict verdict) {
    return verdict == Verdict::Pass || verdict == Verdict::None;
}

} // namespace partscope
