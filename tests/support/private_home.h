#pragma once

#include <QTemporaryDir>

namespace partscope::test {

/// While this lives, tests and the programs that they start leave the user's settings and caches alone.
class PrivateHome {
public:
    PrivateHome() {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            qputenv(variable, folder_.filePath(variable).toLocal8Bit());
        }
        qputenv("XDG_RUNTIME_DIR", folder_.path().toLocal8Bit());
        qputenv("LANGUAGE", "en");
        // The pictures that tests expect are those of Mesa's software driver.
        qputenv("PARTSCOPE_DEVICE", qEnvironmentVariable("PARTSCOPE_DEVICE", "llvmpipe").toUtf8());
    }

private:
    QTemporaryDir folder_;
};

} // namespace partscope::test
