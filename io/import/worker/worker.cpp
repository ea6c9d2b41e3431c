#include "io/import/worker/worker.h"

#include "io/common/messages.h"
#include "io/import/stream/protocol.h"
#include "io/import/stream/result_codec.h"
#include "platform/child_process.h"
#include "platform/memory.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <clocale>
#include <cstdio>
#include <mutex>

namespace partscope {
namespace {

/// The way to the parent. Safe to use from several threads.
class Channel {
public:
    bool open() { return stream_.open(platform::streamDescriptor, QIODevice::WriteOnly | QIODevice::Unbuffered); }

    void report(double fraction) {
        const std::scoped_lock lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (fraction > reported_ && now - reportedAt_ > std::chrono::milliseconds(20)) {
            reported_ = fraction;
            reportedAt_ = now;
            send(FrameHeader::Kind::Progress, bytesOf(fraction));
        }
    }

    void addInput(std::uint64_t bytes) {
        const std::scoped_lock lock(mutex_);
        input_ += bytes;
        platform::limitMemory(memoryAllowance(input_));
        send(FrameHeader::Kind::InputSize, bytesOf(input_));
    }

    void deliver(FrameHeader::Kind kind, QByteArrayView payload) {
        const std::scoped_lock lock(mutex_);
        send(kind, payload);
    }

private:
    template <typename T>
    static QByteArrayView bytesOf(const T& value) {
        return {reinterpret_cast<const char*>(&value), sizeof value};
    }

    void send(FrameHeader::Kind kind, QByteArrayView payload) {
        const FrameHeader header{kind, static_cast<std::uint64_t>(payload.size())};
        stream_.write(bytesOf(header).data(), sizeof header);
        stream_.write(payload.data(), payload.size());
    }

    std::mutex mutex_;
    QFile stream_;
    std::uint64_t input_ = 0;
    double reported_ = 0;
    std::chrono::steady_clock::time_point reportedAt_;
};

} // namespace

int runWorker(int argc, char** argv, const std::function<ImportResult(const ImportJob&)>& import) {
    const QCoreApplication application(argc, argv);
    // Qt has just adopted the system's locale, and the libraries read numbers with the C functions.
    std::setlocale(LC_ALL, "C");
    const QStringList arguments = QCoreApplication::arguments();
    Channel channel;
    if (arguments.size() < 3 || !channel.open()) {
        std::fputs("This program is a part of Partscope, which starts it.\n", stderr);
        return EXIT_FAILURE;
    }
    ImportJob job{arguments[1], arguments[2], Progress({}, [&](double fraction) { channel.report(fraction); }),
                  [&](std::uint64_t bytes) { channel.addInput(bytes); }};
    if (arguments.value(3) == draftsArgument) {
        job.drafted = [&](Model draft) { channel.deliver(FrameHeader::Kind::Draft, encodeResult({std::move(draft)})); };
    }
    job.addInput(QFileInfo(job.path).size());

    const auto fail = [&](const FileError& error) {
        channel.deliver(FrameHeader::Kind::Failure, encodeFailure(error.diagnostic));
    };
    try {
        const QByteArray result = encodeResult(import(job));
        channel.deliver(FrameHeader::Kind::Result, result);
    } catch (const FileError& error) {
        fail(error);
    } catch (const std::bad_alloc&) {
        fail(problems::outOfMemory());
    } catch (const std::exception& error) {
        fail(problems::importerRefused(QString::fromUtf8(error.what())));
    }
    return EXIT_SUCCESS;
}

} // namespace partscope
