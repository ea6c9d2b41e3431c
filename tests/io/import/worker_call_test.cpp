#include "io/import/worker_call.h"

#include "io/import/stream/result_codec.h"
#include "tests/io/import/import_fixture.h"
#include "translations/language.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <thread>

namespace partscope::importing {
namespace {

class WorkerCall : public ImportTest {
protected:
    QByteArray call(const QString& behaviour, const Progress& progress = {}, const Patience& patience = {}) {
        const QString worker = QCoreApplication::applicationDirPath() + "/unruly_worker";
        return callWorker(worker, write("input", ""), behaviour, progress, patience);
    }

    std::string failure(const QString& behaviour, const Patience& patience = {}) {
        return messageOf([&] { call(behaviour, {}, patience); });
    }

    bool hangingWorkerLives() { return QFileInfo::exists("/proc/" + contentOf(path("input")) + "/exe"); }
};

TEST_F(WorkerCall, ACrashCostsOneMessage) {
    EXPECT_THAT(failure("crash"), HasSubstr("crashed"));
}

TEST_F(WorkerCall, AWorkerThatGetsNoFurtherIsStopped) {
    EXPECT_THAT(failure("hang", {.base = std::chrono::milliseconds(300)}), HasSubstr("no progress"));
}

TEST_F(WorkerCall, ARunawayAllocationIsRefused) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "there is no memory limit under a sanitizer";
#endif
    EXPECT_THAT(failure("hoard"), HasSubstr("more memory"));
}

TEST_F(WorkerCall, TheWorkersOwnCauseArrivesUnchanged) {
    EXPECT_EQ(test::problemOf([&] { call("refuse"); }),
              Diagnostic("odd", "%1 %2").with("Größe 零件").with(2.5).with(Diagnostic("inner", "Why")));
}

TEST_F(WorkerCall, FramesThatMakeNoSenseAreRefused) {
    EXPECT_THAT(failure("babble"), HasSubstr("makes no sense"));
    EXPECT_THAT(failure("mumble"), HasSubstr("makes no sense"));
    EXPECT_THAT(failure("boast"), HasSubstr("makes no sense"));
}

TEST_F(WorkerCall, WhatTheWorkerPrintsGoesNowhere) {
    testing::internal::CaptureStdout();
    const QByteArray encoded = call("chatter");
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
    EXPECT_TRUE(decodeResult(encoded));
}

TEST_F(WorkerCall, TheAnswerIsTheSameInEveryLanguage) {
    installLanguage("zh_CN");
    const auto problem = test::problemOf([&] { import("no STEP", "step"); });
    installLanguage("en");
    EXPECT_EQ(problem, test::problemOf([&] { import("no STEP", "step"); }));
    EXPECT_THAT(problem.value(), says("not_of_format", "STEP"));
}

TEST_F(WorkerCall, CancellingOnAPlainThreadKillsTheWorker) {
    std::stop_source stop;
    bool wasAlive = false;
    const Progress progress(stop.get_token(), [&](double) {
        wasAlive = hangingWorkerLives();
        stop.request_stop();
    });
    std::jthread([&] { EXPECT_THROW(call("hang", progress), Cancelled); }).join();
    EXPECT_TRUE(wasAlive);
    EXPECT_FALSE(hangingWorkerLives());
}

TEST_F(WorkerCall, TheWorkerDiesWithItsParent) {
    const Progress dieAtOnce({}, [](double) { std::_Exit(7); });
    EXPECT_EXIT(call("hang", dieAtOnce), testing::ExitedWithCode(7), "");
    for (int wait = 0; wait < 2000 && hangingWorkerLives(); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_FALSE(hangingWorkerLives());
}

TEST_F(WorkerCall, AMissingWorkerIsNamed) {
    EXPECT_THAT(messageOf([&] { callWorker(path("absent"), write("input", ""), "glb", {}); }),
                HasSubstr("absent cannot be started"));
}

} // namespace
} // namespace partscope::importing
