#pragma once

#include <gtest/gtest.h>

#include <QDir>

namespace partscope::test {

/// Pins the tests to Mesa's software driver, under the validation layer and over that of tests/card. If
/// `PARTSCOPE_TEST_ON_GPU` is set, the machine's own drivers stay.
class TestCard : public testing::Environment {
public:
    void SetUp() override {
        const bool onGpu = qEnvironmentVariableIsSet("PARTSCOPE_TEST_ON_GPU");
        // Some loaders stack the layers in the order in which they find them.
        qputenv("VK_LAYER_PATH", "/usr/share/vulkan/explicit_layer.d:" PARTSCOPE_CARD_LAYER);
        qputenv("VK_INSTANCE_LAYERS",
                onGpu ? "VK_LAYER_KHRONOS_validation" : "VK_LAYER_KHRONOS_validation:VK_LAYER_PARTSCOPE_card");
        if (!onGpu) {
            qputenv("VK_ICD_FILENAMES", softwareDriver());
        }
        qunsetenv("PARTSCOPE_DEVICE");
    }

    /// Until `unplug`, there is a "Test card" of this kind beside the software device.
    static void plugIn(const char* kind) {
        // The loader takes each manifest once.
        const QString twin = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/twin.json";
        QFile::copy(softwareDriver(), twin);
        qputenv("PARTSCOPE_CARD", kind);
        qputenv("VK_ICD_FILENAMES", softwareDriver() + ':' + twin.toUtf8());
    }

    static void unplug() {
        qunsetenv("PARTSCOPE_CARD");
        qputenv("VK_ICD_FILENAMES", softwareDriver());
    }

private:
    static QByteArray softwareDriver() {
        return QDir("/usr/share/vulkan/icd.d").entryInfoList({"lvp_icd*.json"}).constLast().filePath().toUtf8();
    }
};

inline const testing::Environment* const testCard = testing::AddGlobalTestEnvironment(new TestCard);

} // namespace partscope::test
