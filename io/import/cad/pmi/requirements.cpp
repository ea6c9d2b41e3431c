#include "io/import/cad/pmi/requirements.h"

#include <QStringList>

#include <algorithm>

namespace partscope::cad {

// After the CAx Implementor Forum's recommended practices for PMI in AP242.

namespace {

using Kind = Annotation::Kind;

constexpr std::array<std::pair<std::string_view, Quantity>, 15> toleranceTypes{
    {{"STRAIGHTNESS_TOLERANCE", Quantity::Straightness},
     {"FLATNESS_TOLERANCE", Quantity::Flatness},
     {"ROUNDNESS_TOLERANCE", Quantity::Roundness},
     {"CYLINDRICITY_TOLERANCE", Quantity::Cylindricity},
     {"PARALLELISM_TOLERANCE", Quantity::Parallelism},
     {"PERPENDICULARITY_TOLERANCE", Quantity::Perpendicularity},
     {"ANGULARITY_TOLERANCE", Quantity::Angularity},
     {"POSITION_TOLERANCE", Quantity::Position},
     {"CONCENTRICITY_TOLERANCE", Quantity::Concentricity},
     {"COAXIALITY_TOLERANCE", Quantity::Concentricity},
     {"SYMMETRY_TOLERANCE", Quantity::Symmetry},
     {"SURFACE_PROFILE_TOLERANCE", Quantity::Profile},
     {"LINE_PROFILE_TOLERANCE", Quantity::LineProfile},
     {"CIRCULAR_RUNOUT_TOLERANCE", Quantity::Runout},
     {"TOTAL_RUNOUT_TOLERANCE", Quantity::TotalRunout}}};

/// The enumerators in a value, however deep.
std::vector<std::string_view> wordsIn(const StepValue& value) {
    std::vector<std::string_view> words(value.kind == StepValue::Kind::Word ? 1 : 0, value.word);
    for (const StepValue& item : value.items) {
        std::ranges::copy(wordsIn(item), std::back_inserter(words));
    }
    return words;
}

/// The weightiest stands.
void doubt(Annotation& annotation, Caveat caveat) {
    annotation.caveat = std::max(annotation.caveat, caveat);
}

class RequirementReader {
public:
    RequirementReader(const StepText& text, const Aspects& aspects) : text_(text), aspects_(aspects) {}

    std::vector<ReadAnnotation> read() && {
        for (const int id : allOf({"DATUM"})) {
            addDatum(text_[id]);
        }
        std::set<int> tolerances = allOf({"GEOMETRIC_TOLERANCE_WITH_DATUM_REFERENCE"});
        // By the name's ending, so that a kind that we do not know is listed too.
        for (const std::string_view type : text_.types()) {
            if (type.ends_with("_TOLERANCE") && type != "PLUS_MINUS_TOLERANCE") {
                tolerances.merge(allOf({type}));
            }
        }
        for (const int id : tolerances) {
            addTolerance(text_[id]);
        }
        for (const int id :
             allOf({"DIMENSIONAL_SIZE", "DIMENSIONAL_SIZE_WITH_PATH", "DIMENSIONAL_SIZE_WITH_DATUM_FEATURE",
                    "ANGULAR_SIZE", "DIMENSIONAL_LOCATION", "DIRECTED_DIMENSIONAL_LOCATION",
                    "DIMENSIONAL_LOCATION_WITH_PATH", "ANGULAR_LOCATION"})) {
            addDimension(text_[id]);
        }
        addZones();
        addValues();
        addLimits();
        return std::move(found_);
    }

private:
    [[nodiscard]] std::set<int> allOf(std::initializer_list<std::string_view> types) const {
        std::set<int> ids;
        for (const std::string_view type : types) {
            ids.insert(text_.all(type).begin(), text_.all(type).end());
        }
        return ids;
    }

    ReadAnnotation& add(Kind kind, int id) {
        numbers_[{kind, id}] = found_.size();
        return found_.emplace_back(ReadAnnotation{{kind, id}});
    }

    /// Null if there is none.
    ReadAnnotation* find(Kind kind, int id) {
        const auto number = numbers_.find({kind, id});
        return number == numbers_.end() ? nullptr : &found_[number->second];
    }

    [[nodiscard]] static std::string labelOf(const StepEntity& datum) {
        return datum.own("DATUM", 0, 4).text().toStdString();
    }

    void addDatum(const StepEntity& entity) {
        const std::vector<int> features = aspects_.relatingTo(entity.id);
        ReadAnnotation& datum = add(Kind::Datum, entity.id);
        datum.text = labelOf(entity);
        addGeometry(datum, aspects_.geometryOf(entity.id));
        for (const int feature : features) {
            if (!isTarget(text_[feature])) {
                addGeometry(datum, aspects_.geometryOf(feature));
                datum.aliases.push_back(feature);
            }
        }
        for (const int feature : features) {
            if (isTarget(text_[feature])) {
                addTarget(text_[feature], labelOf(entity));
            }
        }
    }

    void addTarget(const StepEntity& entity, const std::string& label) {
        ReadAnnotation& target = add(Kind::Target, entity.id);
        target.text = label;
        const QString number = entity.own("DATUM_TARGET", 0, 4).text();
        target.name = (number.startsWith(QString::fromStdString(label)) ? "" : label) + number.toStdString();
        addGeometry(target, aspects_.geometryOf(entity.id));
        for (const int feature : aspects_.relatingTo(entity.id)) {
            addGeometry(target, aspects_.geometryOf(feature));
        }
        for (const int item : aspects_.propertyItemsOf(entity.id)) {
            // The middle of a ring lies on no face.
            if (text_[item].is("AXIS2_PLACEMENT_3D") && !entity.own("SHAPE_ASPECT", 1).text().contains("curve")) {
                target.point = aspects_.millimetresAt(item) * glm::dvec3(frameOf(text_, text_[item])[3]);
            }
        }
    }

    /// One compartment of a frame.
    std::string referenceOf(const StepEntity& entity, Annotation& tolerance, int depth = 0) const {
        const bool isOlder = entity.is("DATUM_REFERENCE") || entity.is("REFERENCED_MODIFIED_DATUM");
        std::string reference;
        for (const int base : entity[isOlder ? 1 : 4].ids()) {
            reference += reference.empty() ? "" : "-";
            reference +=
                text_[base].is("DATUM") || depth > 0 ? labelOf(text_[base]) : referenceOf(text_[base], tolerance, 1);
        }
        const StepValue& modifiers = entity[isOlder ? 2 : 5];
        for (const std::string_view word : wordsIn(modifiers)) {
            if (word.starts_with("MAXIMUM_MATERIAL") || word.starts_with("LEAST_MATERIAL")) {
                reference += word[0] == 'M' ? "(M)" : "(L)";
            } else if (word != "FREE_STATE" && word != "BASIC" && word != "REGARDLESS_OF_FEATURE_SIZE") {
                doubt(tolerance, Caveat::UnknownModifier);
            }
        }
        doubt(tolerance, reference.empty()         ? Caveat::NoDatum
                         : modifiers.ids().empty() ? Caveat::None
                                                   : Caveat::UnknownModifier);
        return reference;
    }

    void addModifiers(const StepEntity& entity, Annotation& tolerance) const {
        std::vector<std::string_view> words;
        for (const char* type : {"GEOMETRIC_TOLERANCE_WITH_MODIFIERS", "MODIFIED_GEOMETRIC_TOLERANCE"}) {
            if (entity.is(type)) {
                std::ranges::copy(wordsIn(entity.own(type, 0, 4)), std::back_inserter(words));
            }
        }
        for (const std::string_view word : words) {
            if (word == "FREE_STATE" || word == "TANGENT_PLANE" || word.starts_with("MAXIMUM_MATERIAL") ||
                word.starts_with("LEAST_MATERIAL")) {
                tolerance.modifiers += word[0];
            } else if (word != "STATISTICAL_TOLERANCE" && word != "SEPARATE_REQUIREMENT" && word != "COMMON_ZONE" &&
                       word != "REGARDLESS_OF_FEATURE_SIZE") {
                doubt(tolerance, Caveat::UnknownModifier);
            }
            doubt(tolerance, word == "TANGENT_PLANE" ? Caveat::TangentPlane : Caveat::None);
        }
        std::ranges::sort(tolerance.modifiers);
        doubt(tolerance, entity.is("GEOMETRIC_TOLERANCE_WITH_DEFINED_UNIT") ? Caveat::PerUnit : Caveat::None);
        doubt(tolerance,
              entity.is("GEOMETRIC_TOLERANCE_WITH_MAXIMUM_TOLERANCE") ? Caveat::GreatestBonus : Caveat::None);
        if (entity.is("UNEQUALLY_DISPOSED_GEOMETRIC_TOLERANCE")) {
            tolerance.outside = aspects_.measureOf(text_[entity.own("UNEQUALLY_DISPOSED_GEOMETRIC_TOLERANCE", 0, 4)]);
        }
    }

    void addTolerance(const StepEntity& entity) {
        ReadAnnotation& tolerance = add(Kind::Tolerance, entity.id);
        const auto attribute = [&](std::size_t index) -> const StepValue& {
            return entity.own("GEOMETRIC_TOLERANCE", index);
        };
        tolerance.name = attribute(0).text().toStdString();
        tolerance.upper = aspects_.measureOf(text_[attribute(2)]);
        addGeometry(tolerance, aspects_.geometryOf(attribute(3).id()));
        const auto* type =
            std::ranges::find_if(toleranceTypes, [&](const auto& each) { return entity.is(each.first); });
        tolerance.quantity = type == toleranceTypes.end() ? Quantity::Profile : type->second;
        doubt(tolerance, type == toleranceTypes.end() ? Caveat::UnknownKind
                         : tolerance.upper >= 0       ? Caveat::None
                                                      : Caveat::Unreadable);
        addModifiers(entity, tolerance);
        std::vector<int> compartments;
        for (const int system : entity.own("GEOMETRIC_TOLERANCE_WITH_DATUM_REFERENCE", 0, 4).ids()) {
            std::ranges::copy(text_[system].is("DATUM_SYSTEM") ? text_[system][4].ids() : std::vector{system},
                              std::back_inserter(compartments));
        }
        // The older references have their precedence first; the newer ones a name.
        std::ranges::stable_sort(compartments, {}, [&](int id) { return text_[id][0].scalar; });
        constexpr std::size_t mostCompartments = 6;
        for (const int id : std::span(compartments).first(std::min(compartments.size(), mostCompartments))) {
            tolerance.datums.push_back(referenceOf(text_[id], tolerance));
        }
    }

    void addZones() {
        for (const int id : text_.all("TOLERANCE_ZONE")) {
            const QString form = text_[text_[id][5]][0].text();
            for (const int each : text_[id][4].ids()) {
                if (Annotation* tolerance = find(Kind::Tolerance, each)) {
                    tolerance->isRoundZone =
                        form.startsWith("cylindrical") || form.startsWith("spherical") || form.contains("within a c");
                    doubt(*tolerance, form == "non uniform" ? Caveat::UnknownModifier : Caveat::None);
                }
            }
        }
        for (const int id : text_.all("PROJECTED_ZONE_DEFINITION")) {
            if (Annotation* tolerance = find(Kind::Tolerance, text_[text_[id][0]][4][0].id())) {
                tolerance->projected = aspects_.measureOf(text_[text_[id][3]]);
            }
        }
        for (const int id : text_.all("GEOMETRIC_TOLERANCE_RELATIONSHIP")) {
            if (Annotation* lower = find(Kind::Tolerance, text_[id][3].id());
                lower && text_[id][0].text().startsWith("composite")) {
                lower->below = text_[id][2].id();
            }
        }
    }

    void addDimension(const StepEntity& entity) {
        ReadAnnotation& dimension = add(Kind::Dimension, entity.id);
        const bool isAngle = entity.is("ANGULAR_SIZE") || entity.is("ANGULAR_LOCATION");
        const bool isLocation =
            entity.type().find("_LOCATION") != std::string_view::npos || entity.is("DIMENSIONAL_LOCATION");
        const std::size_t inherited = entity.type() == "DIMENSIONAL_SIZE_WITH_DATUM_FEATURE" ? 4 : 0;
        const QString word =
            (isLocation ? entity.own("SHAPE_ASPECT_RELATIONSHIP", 0) : entity.own("DIMENSIONAL_SIZE", 1, inherited))
                .text();
        dimension.text = word.toStdString();
        for (int side = 0; side < (isLocation ? 2 : 1); ++side) {
            addGeometry(dimension, aspects_.geometryOf((isLocation ? entity.own("SHAPE_ASPECT_RELATIONSHIP", 2 + side)
                                                                   : entity.own("DIMENSIONAL_SIZE", 0, inherited))
                                                           .id(),
                                                       side));
        }
        dimension.quantity = isAngle                   ? Quantity::Angle
                             : word.contains("radius") ? Quantity::Radius
                             : isLocation              ? Quantity::Distance
                                                       : Quantity::Size;
        dimension.isRoundZone = word.contains("diameter");
        doubt(dimension,
              word.contains("curve") || entity.type().ends_with("_PATH") ? Caveat::UnknownKind : Caveat::None);
    }

    void addRemark(Annotation& dimension, const StepEntity& item) const {
        const QString remark = item[1].text();
        if (remark == "theoretical" || remark == "auxiliary") {
            dimension.isUntoleranced = true;
        } else if (remark == "envelope requirement") {
            dimension.modifiers = "E";
        } else if (remark.contains("average") || remark.contains("least squares")) {
            doubt(dimension, Caveat::Average);
        }
    }

    void addValues() {
        for (const int id : text_.all("DIMENSIONAL_CHARACTERISTIC_REPRESENTATION")) {
            Annotation* dimension = find(Kind::Dimension, text_[id][0].id());
            std::optional<double> least;
            std::optional<double> greatest;
            for (const int number : dimension ? text_[text_[id][1]][1].ids() : std::vector<int>()) {
                const StepEntity& item = text_[number];
                for (const int remark : item.is("COMPOUND_REPRESENTATION_ITEM") ? item[1].ids() : std::vector{number}) {
                    if (text_[remark].is("DESCRIPTIVE_REPRESENTATION_ITEM")) {
                        addRemark(*dimension, text_[remark]);
                    }
                }
                const std::optional<double> value = aspects_.measureOf(item);
                const QString qualifier =
                    text_.firstBelow(item.own("QUALIFIED_REPRESENTATION_ITEM", 0), "TYPE_QUALIFIER", 1)[0].text();
                doubt(*dimension, qualifier == "average" ? Caveat::Average : Caveat::None);
                dimension->isUntoleranced |= qualifier == "basic" || qualifier == "reference";
                if (value) {
                    (itemNameOf(item) == "lower limit" || qualifier == "minimum"   ? least
                     : itemNameOf(item) == "upper limit" || qualifier == "maximum" ? greatest
                                                                                   : dimension->nominal) = value;
                }
            }
            if (dimension && (least || greatest)) {
                dimension->nominal = dimension->nominal.value_or(
                    (least.value_or(greatest.value_or(0)) + greatest.value_or(least.value_or(0))) / 2);
                dimension->lower = least ? std::optional(*least - *dimension->nominal) : std::nullopt;
                dimension->upper = greatest ? std::optional(*greatest - *dimension->nominal) : std::nullopt;
            }
        }
    }

    void addLimits() {
        for (const int id : text_.all("PLUS_MINUS_TOLERANCE")) {
            Annotation* dimension = find(Kind::Dimension, text_[id][1].id());
            const StepEntity& range = text_[text_[id][0]];
            if (dimension && range.is("LIMITS_AND_FITS")) {
                // The grade may stand with the letter, or by itself.
                const QString letter = range[0].text();
                dimension->fit =
                    (letter.isEmpty() || letter.back().isDigit() ? letter : letter + range[2].text().remove("IT"))
                        .toStdString();
            } else if (dimension) {
                dimension->lower = aspects_.measureOf(text_[range[0]]);
                dimension->upper = aspects_.measureOf(text_[range[1]]);
                doubt(*dimension, dimension->lower && dimension->upper ? Caveat::None : Caveat::Unreadable);
            }
        }
        for (Annotation& each : found_) {
            if (each.lower && each.upper && each.lower > each.upper) {
                std::swap(each.lower, each.upper);
            }
        }
    }

    const StepText& text_;
    const Aspects& aspects_;
    std::vector<ReadAnnotation> found_;
    std::map<std::pair<Kind, int>, std::size_t> numbers_;
};

} // namespace

void addGeometry(ReadAnnotation& annotation, const Aspects::Geometry& geometry) {
    std::vector<AnnotatedFace>& faces = annotation.faces;
    faces.insert(faces.end(), geometry.faces.begin(), geometry.faces.end());
    std::ranges::sort(faces, {},
                      [](const AnnotatedFace& face) { return std::tuple(face.side, face.entity, face.byEdge); });
    faces.erase(
        std::ranges::unique(faces, {}, [](const AnnotatedFace& face) { return std::pair(face.side, face.entity); })
            .begin(),
        faces.end());
    annotation.isGeneral = (annotation.isGeneral || geometry.isWholePart) && faces.empty();
    annotation.shape = annotation.shape == 0 ? geometry.shape : annotation.shape;
}

std::vector<ReadAnnotation> requirementsIn(const StepText& text, const Aspects& aspects) {
    return RequirementReader(text, aspects).read();
}

} // namespace partscope::cad
