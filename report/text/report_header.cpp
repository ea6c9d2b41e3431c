#include "report/text/report_header.h"

#include "report/text/names.h"

#include <QBuffer>
#include <QDate>

namespace partscope {
namespace {

const QStringList allHeaderKeys(headerKeys.begin(), headerKeys.end());

} // namespace

QMap<QString, QString> headerOf(const Scene& scene) {
    const Plan& plan = *scene.document().plan;
    QMap<QString, QString> header{{"date", QDate::currentDate().toString(Qt::ISODate)}};
    if (const LoadedModel* model = scene.model(plan.nominal)) {
        const Pmi& pmi = model->file.pmi;
        header["part"] = QString::fromStdString(pmi.partNumber);
        header["name"] = QString::fromStdString(pmi.partName);
        header["revision"] = QString::fromStdString(pmi.revision);
    }
    for (const auto& [key, text] : plan.header) {
        header[QString::fromStdString(key)] = QString::fromStdString(text);
    }
    header.remove("logo");
    return header;
}

QString headerLabelOf(const QString& key) {
    return QStringList{
        Report::tr("Part number"),   Report::tr("Part name"), Report::tr("Revision"),
        Report::tr("Serial number"), Report::tr("Order"),     Report::tr("Inspector"),
        Report::tr("Instrument"),    Report::tr("Date"),      Report::tr("Logo")}[allHeaderKeys.indexOf(key)];
}

void setHeaderEntry(Plan& plan, const QString& key, const QString& text) {
    if (!allHeaderKeys.contains(key)) {
        throw Refusal(Diagnostic("header_key", "must be KEY=VALUE, with one of these keys: %1")
                          .with(allHeaderKeys.join(", ").toStdString()));
    }
    if (text.isEmpty()) {
        plan.header.erase(key.toStdString());
    } else if (key != "logo") {
        plan.header[key.toStdString()] = text.toStdString();
    } else {
        // Enough for print, and small enough to travel in a project.
        constexpr QSize largest(720, 240);
        const QImage logo(text);
        if (logo.isNull()) {
            throw Refusal(Diagnostic("logo_file", "must name a picture that can be read, such as a PNG or JPEG file"));
        }
        QBuffer png;
        logo.scaled(largest.boundedTo(logo.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation).save(&png, "png");
        plan.header["logo"] = png.data().toBase64().toStdString();
    }
}

QImage logoOf(const Plan& plan) {
    if (!plan.header.contains("logo")) {
        return {};
    }
    QImage logo = QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(plan.header.at("logo"))), "png");
    if (logo.isNull()) {
        throw Refusal(Diagnostic("logo_damaged", "The plan's logo is not a PNG picture in base 64. Choose it again."));
    }
    return logo;
}

} // namespace partscope
