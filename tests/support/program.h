#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace partscope::test {

inline QString programPath() {
    return QCoreApplication::applicationDirPath() + "/partscope";
}

struct Outcome {
    int status;
    std::string output;
    std::string errors;

    [[nodiscard]] QJsonObject json() const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(output)).object();
    }
};

/// Runs the real program with no display, and with `variables` set.
inline Outcome runProgram(const QStringList& arguments, const QHash<QString, QString>& variables = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        environment.insert(name, value);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace partscope::test
