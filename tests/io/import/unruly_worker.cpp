// A worker that misbehaves in the way that its FORMAT argument names.

#include "io/file_error.h"
#include "io/import/stream/protocol.h"
#include "io/import/worker/worker.h"
#include "platform/child_process.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>
#include <thread>

namespace partscope {
namespace {

/// Writes its process number into the file, and reports the same progress for ever.
[[noreturn]] void hang(const ImportJob& job) {
    if (QFile file(job.path); file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::number(QCoreApplication::applicationPid()));
    }
    while (true) {
        job.progress.report(0.5);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

void sendHeader(const FrameHeader& header) {
    if (QFile stream; stream.open(platform::streamDescriptor, QIODevice::WriteOnly)) {
        stream.write(reinterpret_cast<const char*>(&header), sizeof header);
    }
}

ImportResult misbehave(const ImportJob& job) {
    ImportResult result;
    result.model.nodes.emplace_back();
    if (job.format == "crash") {
        std::abort();
    } else if (job.format == "hang") {
        hang(job);
    } else if (job.format == "refuse") {
        throw FileError(Diagnostic("odd", "%1 %2").with("Größe 零件").with(2.5).with(Diagnostic("inner", "Why")));
    } else if (job.format == "mumble") {
        sendHeader({FrameHeader::Kind::Failure, 0});
    } else if (job.format == "hoard") {
        // Untouched, so it would cost the machine nothing even if it were granted.
        result.model.meshes.emplace_back().positions.reserve(250'000'000);
    } else if (job.format == "babble") {
        sendHeader({FrameHeader::Kind{99}, 0});
    } else if (job.format == "boast") {
        sendHeader({FrameHeader::Kind::Result, std::uint64_t{1} << 60});
    } else if (job.format == "chatter") {
        for (int line = 0; line < 100'000; ++line) {
            std::fputs("noise\n", line % 2 == 0 ? stdout : stderr);
        }
        std::fflush(stdout);
    }
    return result;
}

} // namespace
} // namespace partscope

int main(int argc, char** argv) {
    return partscope::runWorker(argc, argv, partscope::misbehave);
}
