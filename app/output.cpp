#include "app/output.h"

#include "platform/user_session.h"
#include "render/annotation/dimension_drawing.h"
#include "translations/diagnostic_text.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <cstdio>
#include <cstring>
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

/// In columns as wide as their widest cells.
void printColumns(const std::vector<QStringList>& lines) {
    std::vector<qsizetype> widths;
    for (const QStringList& cells : lines) {
        widths.resize(std::max<std::size_t>(widths.size(), cells.size()));
        std::ranges::transform(cells, widths, widths.begin(),
                               [](const QString& cell, qsizetype width) { return std::max(width, placesOf(cell)); });
    }
    for (const QStringList& cells : lines) {
        QString line;
        for (qsizetype i = 0; i < cells.size(); ++i) {

            const QString cell = QString(cells[i]).replace('\n', ' ');
            line += cell + QString(widths[i] + 2 - placesOf(cell), ' ');
        }
        printResult(line.trimmed());
    }
}

void printTable(const Table& table) {
    std::vector<QStringList> lines(1);
    for (const Table::Column& column : table.columns) {
        lines.front().append(column.heading);
    }
    for (const std::vector<Cell>& row : table.rows) {
        QStringList& cells = lines.emplace_back();
        std::ranges::transform(row, std::back_inserter(cells), &Cell::text);
        cells.append(row.front().detail);
    }
    printResult(QString());
    printColumns(lines);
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

void printResult(const QString& text) {
    printLine(stdout, text);
    requireResultsWritten();
}

void printResult(const QJsonObject& json) {
    std::fputs(QJsonDocument(json).toJson().constData(), stdout);
    requireResultsWritten();
}

void printResult(const Summary& summary, bool json) {
    if (json) {
        printResult(jsonOf(summary));
        return;
    }
    if (!summary.headline.isEmpty()) {
        printResult(markOf(summary.verdict) + summary.headline);
    }
    std::vector<QStringList> lines;
    for (const Row& row : summary.rows) {
        if (row.isShown()) {
            lines.push_back({row.label, row.value.text});
        }
    }
    printColumns(lines);
    if (!summary.table.rows.empty()) {
        printTable(summary.table);
    }
    for (const QString& warning : textsOf(summary.warnings)) {
        printMessage(warning);
    }
}

void requireResultsWritten() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Refusal(Diagnostic("output_failed", "standard output cannot be written: %1").with(std::strerror(errno)));
    }
}

void printMessage(const QString& text) {
    printLine(stderr, "partscope: " + text);
}

Progress terminalProgress() {
    if (!platform::standardErrorIsTerminal()) {
        return {};
    }
    return {{}, [line = std::make_shared<PercentLine>()](double fraction) { line->show(fraction); }};
}

} // namespace partscope
