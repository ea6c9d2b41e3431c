#include "app/output.h"

#include "platform/user_session.h"
#include "scene/figure_text.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>

#include <cstdio>
#include <mutex>

namespace partscope {
namespace {

/// Names come from files, and must not steer the terminal.
void printLine(std::FILE* stream, QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n') {
            character = ' ';
        }
    }
    std::fprintf(stream, "%s\n", text.toUtf8().constData());
}

/// In a terminal, where a Chinese character takes two places.
qsizetype placesOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar each) { return each.script() == QChar::Script_Han; });
}

class PercentLine {
public:
    PercentLine() { clock_.start(); }
    ~PercentLine() {
        if (shown_ >= 0) {
            std::fputs("\r     \r", stderr);
        }
    }

    void show(double fraction) {
        const std::scoped_lock lock(mutex_);
        if (const auto percent = static_cast<int>(100 * fraction); percent > shown_ && clock_.elapsed() > 700) {
            shown_ = percent;
            std::fprintf(stderr, "\r%3d%%", percent);
        }
    }

private:
    std::mutex mutex_;
    QElapsedTimer clock_;
    int shown_ = -1;
};

} // namespace

QString textOf(const QJsonValue& value) {
    if (value.isArray()) {
        QStringList texts;
        for (const auto& item : value.toArray()) {
            texts.append(textOf(item));
        }
        return texts.join(", ");
    }
    if (value.isString()) {
        return value.toString();
    }
    if (value.isBool()) {
        return value.toBool() ? QCoreApplication::translate("Output", "yes")
                              : QCoreApplication::translate("Output", "no");
    }
    return shortText(value.toDouble(), 5);
}

QString padded(const QString& text, qsizetype places) {
    return text + QString(std::max<qsizetype>(0, places - placesOf(text)), ' ');
}

void printResult(const QString& text) {
    printLine(stdout, text);
}

void printResult(const QJsonObject& json) {
    std::fputs(QJsonDocument(json).toJson().constData(), stdout);
}

void printResult(const std::vector<ResultRow>& rows, const QStringList& warnings, bool json) {
    QJsonObject object{{"warnings", QJsonArray::fromStringList(warnings)}};
    for (const ResultRow& row : rows) {
        object[row.key] = row.value;
        if (!json && !row.value.isNull()) {
            printResult((padded(row.label, labelPlaces) + textOf(row.value) + ' ' + row.unit).trimmed());
        }
    }
    json ? printResult(object) : printWarnings(warnings);
}

void printTable(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, qsizetype width) {
            return std::max(width, placesOf(cell.simplified()));
        });
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            line += padded(row[i].simplified(), widths[i] + 2);
        }
        printResult(line.trimmed());
    }
}

void printMessage(const QString& text) {
    printLine(stderr, "partscope: " + text);
}

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        printMessage(warning);
    }
}

Progress terminalProgress() {
    if (!platform::standardErrorIsTerminal()) {
        return {};
    }
    return {{}, [line = std::make_shared<PercentLine>()](double fraction) { line->show(fraction); }};
}

} // namespace partscope
