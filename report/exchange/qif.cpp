#include "report/exchange/lot.h"
#include "report/text/check_text.h"
#include "report/text/names.h"

#include <QRegularExpression>
#include <QUuid>
#include <QXmlStreamWriter>

namespace partscope {
namespace {

/// What QIF puts before "Characteristic". A zone without a tolerance has no definition of its own kind.
QString qifKindOf(const CheckResult& result) {
    static const std::map<Quantity, QString> zones{
        {Quantity::Straightness, "Straightness"},   {Quantity::Flatness, "Flatness"},
        {Quantity::Roundness, "Circularity"},       {Quantity::Cylindricity, "Cylindricity"},
        {Quantity::Parallelism, "Parallelism"},     {Quantity::Perpendicularity, "Perpendicularity"},
        {Quantity::Angularity, "Angularity"},       {Quantity::Position, "Position"},
        {Quantity::Concentricity, "Concentricity"}, {Quantity::Symmetry, "Symmetry"},
        {Quantity::Profile, "SurfaceProfile"},      {Quantity::Runout, "CircularRunout"},
        {Quantity::TotalRunout, "TotalRunout"}};
    const Check& check = result.check;
    if (check.upper && zones.contains(check.quantity)) {
        return zones.at(check.quantity);
    }
    if (check.quantity == Quantity::Diameter || (check.quantity == Quantity::Size && result.round)) {
        return "Diameter";
    }
    return check.quantity == Quantity::Angle ? "UserDefinedAngular" : "UserDefinedLinear";
}

class QifWriter {
public:
    explicit QifWriter(const Lot& lot) : lot_(lot), checks_(lot.checks()) {}

    QByteArray content() && {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        open("QIFDocument");
        xml_.writeDefaultNamespace("http://qifstandards.org/xsd/qif3");
        xml_.writeAttribute("versionQIF", "3.0.0");
        xml_.writeAttribute("idMax", QString::number(partId(lot_.parts.size())));
        text("QPId", QUuid::createUuid().toString(QUuid::WithoutBraces));
        addHeader();
        addDatums();
        if (!checks_.empty()) {
            addCharacteristics();
        }
        addResults();
        xml_.writeEndDocument();
        return bytes_;
    }

private:
    // Ids follow from places: the standard, the datums, four for each check, and then those of each part.
    enum Role { Frame, Definition, Nominal, Item };
    [[nodiscard]] std::size_t datumId(const std::string& label) const {
        return 2 + std::distance(lot_.plan.datums.begin(), lot_.plan.datums.find(label));
    }
    [[nodiscard]] std::size_t idOf(std::size_t row, Role role) const {
        return 2 + lot_.plan.datums.size() + 4 * row + role;
    }
    [[nodiscard]] std::size_t partId(std::size_t part) const {
        return idOf(checks_.size(), Frame) + part * (checks_.size() + 2);
    }

    void open(const QString& name, const char* attribute = nullptr, std::size_t value = 0) {
        xml_.writeStartElement(name);
        if (attribute) {
            xml_.writeAttribute(attribute, QString::number(value));
        }
    }
    void close(int count = 1) {
        for (; count > 0; --count) {
            xml_.writeEndElement();
        }
    }
    /// XML can hold no control characters.
    static QString legal(QString words) {
        static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
        return words.replace(controls, " ").simplified();
    }
    /// `path` is of elements, each within the one before.
    void text(const QString& path, const QString& words) {
        if (const QStringList names = path.split('/'); !legal(words).isEmpty()) {
            std::ranges::for_each(names, [&](const QString& name) { open(name); });
            xml_.writeCharacters(legal(words));
            close(static_cast<int>(names.size()));
        }
    }
    void id(const QString& path, std::size_t value) { text(path, QString::number(value)); }
    void number(const QString& path, const std::optional<double>& value) {
        text(path, value ? shortText(*value, 7) : QString());
    }
    void material(const QString& name, Modifier modifier) {
        text(name, std::array{"REGARDLESS", "MAXIMUM", "LEAST"}[static_cast<int>(modifier)]);
    }

    void addHeader() {
        open("Attributes", "n", lot_.header.size());
        for (const auto& [key, words] : lot_.header.asKeyValueRange()) {
            xml_.writeEmptyElement("AttributeStr");
            xml_.writeAttribute("name", key);
            xml_.writeAttribute("value", legal(words));
        }
        close();
        text("Header/Application/Name", "Partscope");
        const bool isIso = lot_.plan.standard == Plan::Standard::Iso;
        open("StandardsDefinitions", "n", 1);
        open("Standard", "id", 1);
        text("Organization/StandardsOrganizationEnum", isIso ? "ISO" : "ASME");
        text("Designator", isIso ? "1101" : "Y14.5");
        close(2);
        open("FileUnits");
        open("PrimaryUnits");
        for (const auto& [kind, base, name, factor] :
             {std::tuple("AngularUnit", "radian", "degree", "0.017453292519943"),
              std::tuple("LinearUnit", "meter", "mm", "0.001")}) {
            open(kind);
            text("SIUnitName", base);
            text("UnitName", name);
            text("UnitConversion/Factor", factor);
            close();
        }
        close(2);
    }

    void addDatum(const DatumReference& datum, int precedence) {
        const bool isCommon = datum.labels.size() > 1;
        open("Datum");
        if (isCommon) {
            open("CompoundDatum", "n", datum.labels.size());
        }
        for (std::size_t place = 0; const std::string& label : datum.labels) {
            if (isCommon) {
                open("Datum");
            }
            open("SimpleDatum");
            id("DatumDefinitionId", datumId(label));
            material("MaterialModifier", datum.modifier);
            text("ReferencedComponent", "ACTUAL");
            close();
            if (isCommon) {
                id("SequenceNumber", ++place);
                close();
            }
        }
        close(isCommon ? 1 : 0);
        text("Precedence/PrecedenceEnum", std::array{"PRIMARY", "SECONDARY", "TERTIARY", "QUATERNARY", "QUINARY",
                                                     "SENARY"}[std::min(precedence, 5)]);
        close();
    }

    void addDatums() {
        const auto frames =
            std::ranges::count_if(checks_, [](const CheckResult& each) { return !each.check.datums.empty(); });
        if (frames == 0) {
            return;
        }
        open("DatumDefinitions", "n", lot_.plan.datums.size());
        for (const auto& [label, feature] : lot_.plan.datums) {
            open("DatumDefinition", "id", datumId(label));
            text("DatumLabel", QString::fromStdString(label).replace(QRegularExpression(R"([^\w.])"), "_"));
            close();
        }
        close();
        open("DatumReferenceFrames", "n", frames);
        for (std::size_t row = 0; row < checks_.size(); ++row) {
            if (const std::vector<DatumReference>& datums = checks_[row].check.datums; !datums.empty()) {
                open("DatumReferenceFrame", "id", idOf(row, Frame));
                open("Datums", "n", datums.size());
                for (int precedence = 0; const DatumReference& datum : datums) {
                    addDatum(datum, precedence++);
                }
                close(2);
            }
        }
        close();
    }

    void addZone(std::size_t row, const QString& kind) {
        const Check& check = checks_[row].check;
        const bool orients = kind == "Parallelism" || kind == "Perpendicularity" || kind == "Angularity";
        number("ToleranceValue", check.nominal.value_or(0) + *check.upper);
        number("OuterDisposition", kind == "SurfaceProfile" ? check.outside : std::nullopt);
        if (!check.datums.empty() && kindOf(check.quantity).datums != QuantityKind::Datums::Never) {
            id("DatumReferenceFrameId", idOf(row, Frame));
        }
        if (orients || kind == "Position" || kind == "Straightness" || kind == "Flatness") {
            material("MaterialCondition", check.modifier);
        }
        if (orients || kind == "Position" || kind == "Straightness" || kind == "Concentricity") {
            open("ZoneShape");
            xml_.writeEmptyElement(checks_[row].round ? "DiametricalZone"
                                                      : (orients ? "PlanarZone" : "NonDiametricalZone"));
            close();
        }
        number("ProjectedToleranceZoneValue", (orients || kind == "Position") && check.projected
                                                  ? std::optional(std::abs(*check.projected))
                                                  : std::nullopt);
    }

    void addLimits(const CheckResult& result, const QString& kind) {
        const Check& check = result.check;
        if (check.limits().any()) {
            open("Tolerance");
            number("MaxValue", check.upper);
            number("MinValue", check.lower);
            text("DefinedAsLimit", "false");
            close();
        } else {
            text("NonTolerance", "MEASURED");
        }
        text("WhatToMeasure", kind == "Diameter" ? QString() : quantityText(check));
    }

    void addCharacteristics() {
        open("Characteristics");
        id("FormalStandardId", 1);
        for (const auto& [name, role] :
             {std::pair<QString, Role>("Definition", Definition), {"Nominal", Nominal}, {"Item", Item}}) {
            open("Characteristic" + name + 's', "n", checks_.size());
            for (std::size_t row = 0; row < checks_.size(); ++row) {
                const CheckResult& result = checks_[row];
                const QString kind = qifKindOf(result);
                const bool hasLimits = kind == "Diameter" || kind.startsWith("UserDefined");
                open(kind + "Characteristic" + name, "id", idOf(row, role));
                if (role == Definition) {
                    text("Description", requirementText(result, lot_.format));
                    hasLimits ? addLimits(result, kind) : addZone(row, kind);
                } else if (role == Nominal) {
                    id("CharacteristicDefinitionId", idOf(row, Definition));
                    number("TargetValue", hasLimits ? nominalOf(result.limits()) : std::nullopt);
                } else {
                    text("Name", titleOf(result.check));
                    id("CharacteristicDesignator/Designator", row + 1);
                    id("CharacteristicNominalId", idOf(row, Nominal));
                }
                close();
            }
            close();
        }
        close();
    }

    void addMeasurement(const CheckResult& result, std::size_t row, std::size_t part) {
        const QString kind = qifKindOf(checks_[row]);
        open(kind + "CharacteristicMeasurement", "id", partId(part) + 2 + row);
        text("Description", remarksOf(result, lot_.format).join("; "));
        text("Status/CharacteristicStatusEnum",
             std::array{"BASIC_OR_TED", "PASS", "FAIL", "NOT_ANALYZED"}[static_cast<int>(result.verdict)]);
        id("CharacteristicItemId", idOf(row, Item));
        number("Value", decidingValueOf(result));
        number("MaxValue", result.max);
        number("MinValue", result.min);
        number("Bonus", kind == "Position" && result.actual ? std::optional(result.bonus) : std::nullopt);
        close();
    }

    static const char* statusOf(const PartResult& part) {
        return part.error
                   ? "SYSERROR"
                   : std::array{"UNDEFINED", "PASS", "FAIL", "NOT_MEASURED"}[static_cast<int>(part.findings.verdict)];
    }

    void addResults() {
        open("Results");
        open("MeasurementResultsSet", "n", lot_.parts.size());
        for (std::size_t part = 0; part < lot_.parts.size(); ++part) {
            open("MeasurementResults", "id", partId(part));
            if (const std::vector<CheckResult>& results = lot_.parts[part].findings.checks; !results.empty()) {
                open("MeasuredCharacteristics");
                open("CharacteristicMeasurements", "n", results.size());
                for (std::size_t row = 0; row < results.size(); ++row) {
                    addMeasurement(results[row], row, part);
                }
                close(2);
            }
            text("InspectionStatus/InspectionStatusEnum", statusOf(lot_.parts[part]));
            open("ActualComponentIds", "n", 1);
            id("Id", partId(part) + 1);
            close(2);
        }
        close();
        open("ActualComponentSets", "n", 1);
        open("ActualComponentSet", "n", lot_.parts.size());
        for (std::size_t part = 0; part < lot_.parts.size(); ++part) {
            open("ActualComponent", "id", partId(part) + 1);
            text("SerialNumber", QString::fromStdString(lot_.parts[part].serial));
            text("Status/InspectionStatusEnum", statusOf(lot_.parts[part]));
            close();
        }
        close(2);
        open("InspectionTraceability");
        text("OrderNumber", lot_.header["order"]);
        text("InspectionOperator/Name", lot_.header["inspector"]);
        close(2);
    }

    const Lot& lot_;
    std::span<const CheckResult> checks_;
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

} // namespace

QByteArray qifOf(const Lot& lot) {
    return QifWriter(lot).content();
}

} // namespace partscope
