#pragma once

#include <QFile>

#include <cstdint>
#include <span>
#include <string>

namespace partscope {

/// A regular file, read by position from any thread. It is never mapped, so one that shrinks gives an error and not
/// a crash. Every failure throws a `FileError` with the cause alone.
class InputFile {
public:
    explicit InputFile(const QString& path);

    [[nodiscard]] QString path() const { return file_.fileName(); }
    /// As it was when opened.
    [[nodiscard]] std::uint64_t size() const { return size_; }

    /// Fills all of `bytes`.
    void read(std::uint64_t offset, std::span<char> bytes) const;
    /// Up to `count` bytes; fewer where the file ends.
    [[nodiscard]] std::string readUpTo(std::uint64_t offset, std::size_t count) const;

    /// Throws unless `count` records of `recordSize` bytes follow `offset`.
    void requireRecords(std::uint64_t offset, std::uint64_t count, std::uint64_t recordSize) const;
    /// Whether more than padding follows `offset`.
    [[nodiscard]] bool hasDataAfter(std::uint64_t offset) const;

private:
    QFile file_;
    std::uint64_t size_ = 0;
};

} // namespace partscope
