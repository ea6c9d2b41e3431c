#include "report/stored_results.h"

#include "io/file_error.h"
#include "io/json_field.h"
#include "io/project_json.h"
#include "metrology/plan/drawn_plan.h"
#include "report/rows/summary.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>
#include <set>

namespace partscope {
namespace {

Diagnostic notResults() {
    return Diagnostic("not_results", "this is not the whole output of “check --json”");
}

std::vector<QJsonObject> runsIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(path, systemError(file.errorString()));
    }
    std::vector<QJsonObject> runs;
    // Within one object, a brace never follows another.
    static const QRegularExpression between(R"((?<=\})\s*\n(?=\{))");
    for (const QString& text : QTextStream(&file).readAll().split(between)) {
        const QJsonObject& run = runs.emplace_back(QJsonDocument::fromJson(text.toUtf8()).object());
        if (!run["plan"].isObject() || run["results"].toArray().isEmpty()) {
            throw FileError(path, notResults());
        }
    }
    return runs;
}

Verdict verdictIn(const JsonField& field) {
    return field.exists() ? static_cast<Verdict>(1 + field.oneOf<int>({"pass", "fail", "not_measured"}))
                          : Verdict::None;
}

std::optional<glm::dvec3> pointIn(const JsonField& field) {
    return field.exists() ? std::optional(field.numbers<3>()) : std::nullopt;
}

/// In the language that it was written in.
Diagnostic storedDiagnostic(const JsonField& text) {
    return Diagnostic("stored_text", "%1").with(text.text().toStdString());
}

CheckResult checkIn(const JsonField& field, CheckResult result) {
    using Figure = std::optional<double> CheckResult::*;
    for (const auto& [key, figure] :
         std::initializer_list<std::pair<const char*, Figure>>{{"nominal", &CheckResult::nominal},
                                                               {"actual", &CheckResult::actual},
                                                               {"min", &CheckResult::min},
                                                               {"max", &CheckResult::max},
                                                               {"envelope", &CheckResult::envelope},
                                                               {"deciding", &CheckResult::deciding},
                                                               {"used", &CheckResult::used},
                                                               {"coverage", &CheckResult::coverage},
                                                               {"uncertainty", &CheckResult::uncertainty}}) {
        result.*figure = field[key].optionalNumber();
    }
    result.bonus = field["bonus"].optionalNumber().value_or(0);
    result.points = field["points"].id(0);
    result.verdict = verdictIn(field["verdict"]);
    result.problem = field["problem"].exists() ? std::optional(storedDiagnostic(field["problem"])) : std::nullopt;
    for (const JsonField& member : field["members"].items()) {
        result.members.push_back({member["actual"].number(),
                                  member["min"].optionalNumber(),
                                  member["max"].optionalNumber(),
                                  member["envelope"].optionalNumber(),
                                  member["bonus"].number(),
                                  pointIn(member["at"]),
                                  {},
                                  pointIn(member["offset"]),
                                  verdictIn(member["verdict"])});
    }
    if (result.check.isOnAll() && !result.members.empty() && result.members.front().centre) {
        result.ends = {*result.members.front().centre};
    }
    return result;
}

PartResult partIn(const JsonField& field, const Plan& plan, const DrawnPlan& drawn) {
    PartResult result{.file = field["file"].text().toStdString(),
                      .checksum = field["sha256"].textOrEmpty().toStdString(),
                      .serial = field["serial"].text().toStdString(),
                      .worstPlace = pointIn(field["worst_at"])};
    if (field["error"].exists()) {
        result.error = storedDiagnostic(field["error"]);
        return result;
    }
    Findings& findings = result.findings;
    findings.verdict = verdictIn(field["verdict"]);
    findings.points = field["count"].id(0);
    findings.tooFar = field["left_out"].id(0);
    findings.notMeasured = field["not_measured"].optionalNumber();
    // Trends and tables count on a row for each check.
    for (const JsonField& check : field["checks"].items(plan.checks.size(), plan.checks.size())) {
        findings.checks.push_back(checkIn(check, drawn.checks.at(plan.checks[findings.checks.size()].id)));
    }
    std::ranges::transform(field["warnings"].items(), std::back_inserter(findings.warnings), storedDiagnostic);
    return result;
}

/// Each run may have its own serial and inspector, and its own copy of the files.
QJsonValue demandsIn(const QJsonObject& run) {
    QJsonObject plan = run["plan"]["project"]["plan"].toObject();
    plan.remove("header");
    return QJsonArray{plan, run["plan"]["sha256"]};
}

QJsonObject sharedHeaderIn(const QJsonObject& run) {
    QJsonObject header = run["plan"]["project"]["plan"]["header"].toObject();
    header.remove("serial");
    return header;
}

} // namespace

QJsonObject planJsonOf(const Batch& batch) {
    Document document = batch.plan->document();
    document.viewpoints.clear();
    return {{"project", projectToJson({document}, QDir::root())}, {"sha256", batch.checksum}};
}

MergedResults mergedResultsOf(const QStringList& paths, Purpose purpose, const Progress& progress) {
    MergedResults merged;
    QJsonValue demands;
    QJsonObject firstHeader;
    DrawnPlan drawn;
    for (const QString& path : paths) {
        for (const QJsonObject& run : runsIn(path)) {
            if (!merged.batch.plan) {
                const Document document = namingFile(
                    path, [&] { return projectFromJson(run["plan"]["project"].toObject(), QDir::root()).document; });
                if (!document.plan) {
                    throw FileError(path, notResults());
                }
                merged.batch = batchOf(document, false, purpose, progress);
                if (merged.batch.checksum != run["plan"]["sha256"].toString()) {
                    throw FileError(
                        document.find(document.plan->nominal)->path,
                        Diagnostic("nominal_changed", "the nominal has changed since the parts were checked"));
                }
                const Scene& scene = *merged.batch.plan;
                drawn = drawnPlanOf(*scene.document().plan, *merged.batch.design, scene.finder());
                demands = demandsIn(run);
            }
            if (demandsIn(run) != demands) {
                throw FileError(
                    path, Diagnostic("other_plan", "these results are of another plan or nominal than the first"));
            }
            if (const QJsonObject header = sharedHeaderIn(run); merged.results.empty()) {
                firstHeader = header;
            } else if (header != firstHeader) {
                merged.batch.warnings.push_back(
                    Diagnostic("other_header", "its header differs from the first run's, which the report has")
                        .about(path.toStdString()));
            }
            namingFile(path, [&] {
                for (const JsonField& part : JsonField(run["results"], "results").items()) {
                    merged.results.push_back(partIn(part, *merged.batch.plan->document().plan, drawn));
                }
            });
        }
    }
    std::set<std::string> scans;
    for (const PartResult& result : merged.results) {
        if (!result.checksum.empty() && !scans.insert(result.checksum).second) {
            merged.batch.warnings.push_back(
                Diagnostic("scan_repeated", "the same scan is in the lot more than once").about(result.file));
        }
    }
    return merged;
}

} // namespace partscope
