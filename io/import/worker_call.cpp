#include "io/import/worker_call.h"

#include "io/common/messages.h"
#include "io/import/stream/result_codec.h"
#include "platform/child_process.h"

#include <QFileInfo>
#include <QProcess>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace partscope {
namespace {

using Clock = std::chrono::steady_clock;

/// A running worker, which is killed with this object.
class Call {
public:
    Call(Progress progress, const Patience& patience) : progress_(std::move(progress)), patience_(patience) {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    ~Call() {
        child_.kill();
        child_.waitForFinished();
    }

    void start(const QString& program, const QStringList& arguments) {
        platform::confine(child_);
        child_.start(program, arguments, QIODevice::ReadOnly);
        if (!child_.waitForStarted()) {
            throw FileError(
                Diagnostic("importer_not_started", "The importer %1 cannot be started.").with(program.toStdString()));
        }
    }

    QByteArray result(const std::function<void(const QByteArray&)>& drafted) {
        while (true) {
            const auto header = read<FrameHeader>();
            if (header.size > memoryAllowance(input_)) {
                throw problems::garbled();
            }
            if (header.kind == FrameHeader::Kind::Progress && header.size == sizeof(double)) {
                noteProgress(read<double>());
            } else if (header.kind == FrameHeader::Kind::InputSize && header.size == sizeof input_) {
                constexpr std::uint64_t terabyte = std::uint64_t{1} << 40;
                input_ = std::min(read<std::uint64_t>(), terabyte);
            } else if (header.kind == FrameHeader::Kind::Draft && drafted) {
                drafted(readBytes(header.size));
                checkedAt_ = Clock::now();
            } else if (header.kind == FrameHeader::Kind::Failure) {
                throw FileError(decodeFailure(readBytes(header.size)).value_or(problems::garbled().diagnostic));
            } else if (header.kind == FrameHeader::Kind::Result) {
                silence_ = {};
                return readBytes(header.size);
            } else {
                throw problems::garbled();
            }
        }
    }

private:
    /// Saying the same again is no sign of life.
    void noteProgress(double fraction) {
        if (fraction > done_ && fraction <= 1) {
            done_ = fraction;
            progress_.report(fraction);
            silence_ = {};
        }
    }

    void awaitBytes() {
        constexpr int cancelCheckMilliseconds = 10;
        do {
            progress_.throwIfCancelled();
            // Time in which we were suspended, together with the worker, does not count against it.
            const Clock::time_point now = Clock::now();
            silence_ += std::min<Clock::duration>(now - std::exchange(checkedAt_, now), std::chrono::seconds(1));
            const auto allowed = patience_.forInput(input_);
            if (silence_ > allowed) {
                throw FileError(
                    Diagnostic("importer_stalled", "The importer made no progress for %1 seconds and was stopped.")
                        .with(std::lround(allowed.count())));
            }
            if (child_.bytesAvailable() == 0 && child_.state() == QProcess::NotRunning) {
                throw FileError(Diagnostic("importer_crashed", "The importer crashed on this file."));
            }
        } while (child_.bytesAvailable() == 0 && !child_.waitForReadyRead(cancelCheckMilliseconds));
    }

    /// Grows with what arrives, not with what was promised.
    QByteArray readBytes(std::uint64_t size) {
        QByteArray bytes;
        while (const auto missing = static_cast<qint64>(size) - bytes.size()) {
            awaitBytes();
            bytes += child_.read(std::min(missing, child_.bytesAvailable()));
        }
        return bytes;
    }

    template <typename T>
    T read() {
        T value{};
        std::memcpy(&value, readBytes(sizeof value).constData(), sizeof value);
        return value;
    }

    Progress progress_;
    Patience patience_;
    QProcess child_;
    std::uint64_t input_ = 0;
    double done_ = 0;
    Clock::duration silence_{};
    Clock::time_point checkedAt_ = Clock::now();
};

} // namespace

QByteArray callWorker(const QString& program, const QString& path, const QString& format, const Progress& progress,
                      const Patience& patience, const std::function<void(const QByteArray&)>& drafted) {
    progress.throwIfCancelled();
    Call call(progress, patience);
    call.start(program, {QFileInfo(path).absoluteFilePath(), format, drafted ? draftsArgument : ""});
    return call.result(drafted);
}

} // namespace partscope
