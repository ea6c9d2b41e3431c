#include "translations/diagnostic_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace partscope {
namespace {

QString argumentText(const Diagnostic::Argument& argument) {
    if (const auto* text = std::get_if<std::string>(&argument)) {
        return QString::fromStdString(*text);
    }
    const double number = std::get<double>(argument);
    return std::abs(number) >= 100 ? QString::number(number, 'f', 0) : QString::number(number, 'g', 3);
}

} // namespace

QString textOf(const Diagnostic& diagnostic) {
    QStringList fillings;
    for (const Diagnostic::Argument& argument : diagnostic.arguments) {
        fillings.append(argumentText(argument));
    }
    fillings += textsOf(diagnostic.causes);

    // In one pass, as a name from a file may itself hold a "%2".
    const QString pattern = QCoreApplication::translate(diagnostic.code.c_str(), diagnostic.pattern.c_str());
    QString text = diagnostic.file.empty() ? QString() : QString::fromStdString(diagnostic.file) + ": ";
    qsizetype done = 0;
    for (const QRegularExpressionMatch& place : QRegularExpression("%([1-9])").globalMatch(pattern)) {
        text += pattern.mid(done, place.capturedStart() - done) + fillings.value(place.captured(1).toInt() - 1);
        done = place.capturedEnd();
    }
    return text + pattern.mid(done);
}

QStringList textsOf(const Diagnostics& diagnostics) {
    QStringList texts;
    for (const Diagnostic& diagnostic : diagnostics) {
        texts.append(textOf(diagnostic));
    }
    return texts;
}

} // namespace partscope
