#include "io/common/messages.h"

#include <algorithm>

namespace partscope {

FileError problems::notANumber(std::string_view word) {
    return FileError(word.empty()
                         ? Diagnostic("missing_number", "A number is missing.")
                         : Diagnostic("not_a_number", "\"%1\" is not a number.").with(excerptOf(word).toStdString()));
}

FileError problems::noGeometry(const Diagnostics& warnings) {
    constexpr std::size_t shown = 3;
    auto why = Diagnostic("no_geometry", "The file holds no triangles or points.");
    for (std::size_t i = 0; i < std::min(warnings.size(), shown); ++i) {
        why = Diagnostic("no_geometry", "%1 %2").with(why).with(warnings[i]);
    }
    return FileError(why);
}

void addWarnings(Diagnostics& warnings, const Diagnostics& more) {
    for (const Diagnostic& warning : more) {
        if (std::ranges::find(warnings, warning) == warnings.end()) {
            warnings.push_back(warning);
        }
    }
}

void warnOf(Diagnostics& warnings, Diagnostic warning, std::uint64_t count) {
    if (count > 0) {
        warnings.push_back(std::move(warning).with(count));
    }
}

void warnOf(Diagnostics& warnings, Diagnostic warning, const QStringList& names) {
    if (!names.isEmpty()) {
        warnings.push_back(std::move(warning).with(shortList(names)));
    }
}

QString cleanText(std::string_view bytes) {
    QString text = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = ' ';
        }
    }
    return text.trimmed();
}

QString excerptOf(std::string_view bytes) {
    return cleanText(bytes.substr(0, 40));
}

std::string shortList(QStringList names) {
    constexpr qsizetype shown = 5;
    names.removeDuplicates();
    return names.mid(0, shown).join(", ").toStdString() + (names.size() > shown ? ", …" : "");
}

} // namespace partscope
