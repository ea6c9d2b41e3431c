#include "translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace partscope {
namespace {

/// The first of the user's preferred languages that we speak.
QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese) {
            return "zh_CN";
        }
        if (language == QLocale::English) {
            break;
        }
    }
    return "en";
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void installLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = code.isEmpty() ? systemLanguage() : code;
    if (language != "en") {
        install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("partscope_" + language, ":/translations");
    }
}

QString activeLanguage() {
    //: The code of the language that you are translating into.
    return QCoreApplication::translate("Language", "en");
}

} // namespace partscope
