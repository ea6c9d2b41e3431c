#include "report/rows/annotation_rows.h"

#include "io/json_field.h"
#include "metrology/pmi/caveat.h"
#include "report/text/check_text.h"
#include "report/text/names.h"
#include "scene/pmi/annotated_plan.h"
#include "translations/diagnostic_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace partscope {
namespace {

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : QString::fromStdString(text);
}

QJsonObject annotationJsonOf(const Annotation& annotation) {
    using Kind = Annotation::Kind;
    QJsonArray faces;
    for (const AnnotatedFace& face : annotation.faces) {
        if (!face.byEdge && !faces.contains(face.entity)) {
            faces.append(face.entity);
        }
    }
    QJsonObject json{{"id", annotation.id}, {"name", textOrNull(annotation.name)}, {"faces", faces}};
    if (annotation.isRequirement()) {
        json["caveat"] = textOrNull(caveatKeys[static_cast<int>(annotation.caveat)]);
    }
    if (annotation.kind == Kind::Tolerance) {
        json["type"] = kindOf(annotation.quantity).key;
        json["tolerance"] = jsonOf(annotation.upper);
        json["modifier"] = QString::fromStdString(annotation.modifiers);
        json["datums"] = listToJson(annotation.datums, QString::fromStdString);
        json["below"] = annotation.below == 0 ? QJsonValue() : annotation.below;
    } else if (annotation.kind == Kind::Dimension) {
        const auto limit = [&](const std::optional<double>& offset) {
            return offset && annotation.nominal ? *annotation.nominal + *offset : QJsonValue();
        };
        json["type"] = kindOf(annotation.quantity).key;
        json["nominal"] = jsonOf(annotation.nominal);
        json["limits"] = annotation.lower || annotation.upper
                             ? QJsonArray{limit(annotation.lower), limit(annotation.upper)}
                             : QJsonValue();
        json["fit"] = textOrNull(annotation.fit);
    } else if (annotation.kind == Kind::Datum || annotation.kind == Kind::Target) {
        json["label"] = QString::fromStdString(annotation.text);
        json["at"] = jsonOf(annotation.point);
    } else {
        json["text"] = textOrNull(annotation.text);
    }
    return json;
}

} // namespace

QString nameOf(Annotation::Kind kind) {
    return QStringList{Report::tr("Datums"),     Report::tr("Datum targets"), Report::tr("Tolerances"),
                       Report::tr("Dimensions"), Report::tr("Threads"),       Report::tr("Notes"),
                       Report::tr("Only drawn")}[static_cast<int>(kind)];
}

Cell cellOf(const Annotation& annotation, const NumberFormat& format) {
    using Kind = Annotation::Kind;
    const QString name = QString::fromStdString(annotation.name);
    QString text = QString::fromStdString(annotation.text).simplified();
    QStringList details{name};
    if (annotation.kind == Kind::Tolerance || annotation.kind == Kind::Dimension) {
        text = requirementText(
            {.check = checkOf(annotation), .nominal = annotation.nominal, .round = annotation.isRoundZone}, format);
        details << (annotation.isUntoleranced ? Report::tr("basic or for reference: not inspected") : QString());
    } else if (annotation.kind == Kind::Datum || annotation.kind == Kind::Target) {
        text =
            annotation.kind == Kind::Datum ? Report::tr("Datum %1").arg(text) : Report::tr("Datum target %1").arg(name);
        details.clear();
    } else if (annotation.kind == Kind::Drawn) {
        text = name.isEmpty() ? '#' + QString::number(annotation.id) : name;
        details = {Report::tr("The file has only its picture, so it cannot be checked.")};
    }
    details << (annotation.caveat == Caveat::None || !annotation.isRequirement() ? QString()
                                                                                 : textOf(reasonOf(annotation.caveat)));
    details.removeAll(QString());
    return {text, details.join(" · ")};
}

Summary summaryOf(const Pmi& pmi, const NumberFormat& format) {
    Summary summary{.headline = pmi.annotations.empty() ? Report::tr("The file has no annotations.") : QString(),
                    .table = {{{Report::tr("Annotation")}, {"#"}}}};
    for (int kind = 0;
         const char* key : {"datums", "targets", "tolerances", "dimensions", "threads", "notes", "drawn"}) {
        QJsonArray list;
        for (const Annotation& each : pmi.annotations) {
            if (static_cast<int>(each.kind) == kind) {
                list.append(annotationJsonOf(each));
                Cell cell = cellOf(each, format);
                // A long note would widen the whole column. Its `text` has all of it.
                cell.text = cell.text.size() > 60 ? cell.text.left(59) + "…" : cell.text;
                summary.table.rows.push_back({cell, {QString::number(each.id)}});
            }
        }
        summary.rows.push_back({key,
                                nameOf(static_cast<Annotation::Kind>(kind++)),
                                {list, list.isEmpty() ? QString() : countText(list.size())}});
    }
    const QJsonArray views =
        listToJson(pmi.views, [](const SavedView& view) { return QString::fromStdString(view.name); });
    summary.rows.push_back(
        {"views", Report::tr("Views"), {views, QVariant(views.toVariantList()).toStringList().join(", ")}});
    return summary;
}

} // namespace partscope
