#include "io/import/cad/pmi/read_pmi.h"

#include "io/file_error.h"
#include "io/import/cad/pmi/callouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace partscope::cad {
namespace {

/// Of all callouts together: far more than a drawing of a thousand annotations has.
constexpr std::int64_t mostDrawnPoints = 5'000'000;

class PmiReader {
public:
    explicit PmiReader(const StepText& text) : text_(text), aspects_(text) {}

    ReadPmi read() && {
        read_.annotations = requirementsIn(text_, aspects_);
        for (std::uint32_t number = 0; number < read_.annotations.size(); ++number) {
            const ReadAnnotation& each = read_.annotations[number];
            numberOf_[each.id] = number;
            for (const int alias : each.aliases) {
                numberOf_.emplace(alias, number);
            }
            read_.unread += each.caveat == Caveat::Unreadable ? 1 : 0;
        }
        for (const char* type :
             {"DRAUGHTING_MODEL_ITEM_ASSOCIATION", "DRAUGHTING_MODEL_ITEM_ASSOCIATION_WITH_PLACEHOLDER"}) {
            for (const int id : text_.all(type)) {
                for (const int item : text_[id][4].ids()) {
                    subjects_[item].push_back(text_[id][2].id());
                }
            }
        }
        findShapes();
        for (const int model : text_.all("DRAUGHTING_MODEL")) {
            addModel(text_[model]);
        }
        tidyViews();
        addUndrawnNotes();
        addProduct();
        return std::move(read_);
    }

private:
    void findShapes() {
        std::multimap<int, int> twins;
        for (const int id : text_.all("SHAPE_REPRESENTATION_RELATIONSHIP")) {
            twins.insert({{text_[id][2].id(), text_[id][3].id()}, {text_[id][3].id(), text_[id][2].id()}});
        }
        for (const int id : text_.all("SHAPE_DEFINITION_REPRESENTATION")) {
            std::vector<int> representations{text_[id][1].id()};
            for (auto [twin, end] = twins.equal_range(representations[0]); twin != end && twin->first != 0; ++twin) {
                representations.push_back(twin->second);
            }
            for (const int each :
                 text_[text_[id][0]].is("PRODUCT_DEFINITION_SHAPE") ? representations : std::vector<int>()) {
                for (const int item : text_[each][1].ids()) {
                    if (text_[item].is("MANIFOLD_SOLID_BREP") || text_[item].is("BREP_WITH_VOIDS")) {
                        read_.faceOfShape.emplace(text_[id][0].id(), text_[text_[item][1]][1][0].id());
                        shapeOfContext_.emplace(text_[each][2].id(), text_[id][0].id());
                    }
                }
            }
        }
    }

    [[nodiscard]] QString textOfNote(const std::vector<int>& items) const {
        QStringList lines;
        for (const int item : items) {
            if (text_[item].is("DESCRIPTIVE_REPRESENTATION_ITEM")) {
                lines << text_[item][1].text();
            }
        }
        return lines.join('\n').replace("#{diameter}", "Ø").replace(QRegularExpression(R"(#\{([^}]*)\})"), "\\1 ");
    }

    /// A note if there is a text, and else only drawn.
    std::uint32_t addNote(int id, const QString& words, const std::vector<int>& subjects) {
        static const QRegularExpression thread(
            R"(\bM\d+(\.\d+)? ?([xX×] ?\d|- ?\d[a-hA-H])|\d ?- ?\d+ ?UN|\bNPT|\bBSP)");
        ReadAnnotation note{{words.isEmpty() ? Annotation::Kind::Drawn : Annotation::Kind::Note, id}};
        note.text = words.toStdString();
        for (const int subject : subjects) {
            addGeometry(note, aspects_.geometryOf(subject));
        }
        if (!note.faces.empty() && thread.match(words).hasMatch()) {
            note.kind = Annotation::Kind::Thread;
            note.caveat = Caveat::Thread;
            note.quantity = Quantity::Size;
        }
        if (std::ranges::any_of(subjects, [&](int subject) {
                return text_[subject].type().ends_with("_TOLERANCE") && !numberOf_.contains(subject);
            })) {
            note.kind = Annotation::Kind::Tolerance;
            note.caveat = Caveat::UnknownKind;
            note.quantity = Quantity::Profile;
        }
        read_.annotations.push_back(std::move(note));
        return static_cast<std::uint32_t>(read_.annotations.size() - 1);
    }

    std::vector<std::uint32_t> annotationsOf(int callout, const StepEntity& model) {
        std::vector<int> subjects = subjects_[callout];
        for (const int occurrence : text_[callout].own("DRAUGHTING_CALLOUT", 0, 1).ids()) {
            std::ranges::copy(subjects_[occurrence], std::back_inserter(subjects));
        }
        std::set<std::uint32_t> numbers;
        QString words;
        for (const int subject : subjects) {
            if (numberOf_.contains(subject)) {
                numbers.insert(numberOf_[subject]);
            } else if (text_[subject].is("PROPERTY_DEFINITION") && drawnNotes_.insert(subject).second) {
                words += (words.isEmpty() ? "" : "\n") + textOfNote(aspects_.itemsOfProperty(subject));
            }
        }
        // A frame on a datum feature names that feature too.
        const auto isDatum = [&](std::uint32_t number) {
            return read_.annotations[number].kind == Annotation::Kind::Datum;
        };
        if (!words.isEmpty() || !std::ranges::all_of(numbers, isDatum)) {
            std::erase_if(numbers, isDatum);
        }
        if (numbers.empty() || !words.isEmpty()) {
            numbers.insert(addNote(callout, words, subjects));
        }
        for (const std::uint32_t number : numbers) {
            ReadAnnotation& each = read_.annotations[number];
            each.name = each.name.empty() ? itemNameOf(text_[callout]).toStdString() : each.name;
            each.shape = each.shape == 0 ? shapeOfContext_[model.own("REPRESENTATION", 2).id()] : each.shape;
        }
        return {numbers.begin(), numbers.end()};
    }

    /// None if it draws nothing.
    std::optional<std::uint32_t> calloutFor(int id, const StepEntity& model) {
        const auto [known, isNew] = callouts_.try_emplace(id);
        if (!isNew) {
            return known->second;
        }
        try {
            if (Callout callout = calloutOf(text_, id, aspects_.millimetresAt(id), budget_); !callout.points.empty()) {
                callout.annotations = annotationsOf(id, model);
                known->second = read_.rest.callouts.size();
                read_.rest.callouts.push_back(std::move(callout));
            }
        } catch (const FileError&) {
            ++read_.unread;
        }
        return known->second;
    }

    void addModel(const StepEntity& model) {
        const std::vector<int> items = model.own("REPRESENTATION", 1).ids();
        std::set<std::uint32_t> shown;
        for (const int id : items) {
            const StepEntity& item = text_[id];
            const bool isPlane = item.is("ANNOTATION_PLANE");
            const bool isCallout = item.is("DRAUGHTING_CALLOUT") || item.is("ANNOTATION_OCCURRENCE") ||
                                   item.type().ends_with("_OCCURRENCE");
            for (const int element : isPlane ? item[3].ids() : std::vector<int>(isCallout ? 1 : 0, id)) {
                if (const auto number = calloutFor(element, model)) {
                    shown.insert(*number);
                    if (const StepEntity& axes = text_.firstBelow(item[2], "AXIS2_PLACEMENT_3D", 2);
                        isPlane && axes.id != 0) {
                        read_.rest.callouts[*number].facing = frameOf(text_, axes)[2];
                    }
                }
            }
        }
        for (const int id : items) {
            if (const StepEntity& camera = text_[id]; camera.type().starts_with("CAMERA_MODEL_D3")) {
                const glm::dmat4 frame = frameOf(text_, text_[camera[1]]);
                const QString name =
                    camera[0].text().isEmpty() ? model.own("REPRESENTATION", 0).text() : camera[0].text();
                SavedView view{name.isEmpty() ? std::to_string(read_.rest.views.size() + 1) : name.toStdString(),
                               frame[2],
                               frame[1],
                               {},
                               {shown.begin(), shown.end()}};
                if (const StepEntity& cut = text_[camera[3][0]]; cut.is("PLANE")) {
                    const glm::dmat4 axes = frameOf(text_, text_[cut[1]]);
                    // The half towards the eye goes.
                    view.sections = {{text_.millimetresIn(model) * glm::dvec3(axes[3]),
                                      glm::dvec3(glm::dot(axes[2], frame[2]) > 0 ? -axes[2] : axes[2])}};
                }
                read_.rest.views.push_back(std::move(view));
            }
        }
    }

    /// Views go by their names. Some writers give each twice, once as a bare camera.
    void tidyViews() {
        std::vector<SavedView>& views = read_.rest.views;
        std::ranges::stable_partition(views, [](const SavedView& view) { return !view.callouts.empty(); });
        std::map<std::string, int> uses;
        std::vector<SavedView> kept;
        for (SavedView& view : views) {
            if (const int use = ++uses[view.name]; use == 1 || !view.callouts.empty()) {
                view.name += use == 1 ? "" : " (" + std::to_string(use) + ')';
                kept.push_back(std::move(view));
            }
        }
        views = std::move(kept);
    }

    void addUndrawnNotes() {
        for (const int id : text_.all("PROPERTY_DEFINITION")) {
            if (text_[id][0].word == "semantic text" && !drawnNotes_.contains(id)) {
                if (const QString words = textOfNote(aspects_.itemsOfProperty(id)); !words.isEmpty()) {
                    addNote(id, words, {id});
                }
            }
        }
        for (const char* type : {"THREAD", "EXTERNALLY_DEFINED_THREAD"}) {
            for (const int id : text_.all(type)) {
                ReadAnnotation& thread =
                    read_.annotations[addNote(id, text_[id].own("CHARACTERIZED_OBJECT", 0).text(), {id})];
                thread.kind = Annotation::Kind::Thread;
                thread.caveat = Caveat::Thread;
                thread.quantity = Quantity::Size;
            }
        }
    }

    void addProduct() {
        std::set<int> used;
        for (const int id : text_.all("NEXT_ASSEMBLY_USAGE_OCCURRENCE")) {
            used.insert(text_[id][4].id());
        }
        const std::span<const int> definitions = text_.all("PRODUCT_DEFINITION");
        const auto top = std::ranges::find_if(definitions, [&](int id) { return !used.contains(id); });
        const StepEntity& version = text_[text_[top == definitions.end() ? 0 : *top][2]];
        read_.rest.revision = version[0].text().toStdString();
        read_.rest.partNumber = text_[version[2]][0].text().toStdString();
        read_.rest.partName = text_[version[2]][1].text().toStdString();
        QString standards;
        for (const int id : text_.all("DOCUMENT")) {
            standards += text_[id][0].text() + ' ';
        }
        read_.rest.followsIso =
            standards.contains(QRegularExpression("ISO ?(1101|8015|14405|16792)")) && !standards.contains("Y14");
    }

    const StepText& text_;
    Aspects aspects_;
    ReadPmi read_;
    std::int64_t budget_ = mostDrawnPoints;
    std::map<int, std::uint32_t> numberOf_;
    /// By callout, the entities that it presents.
    std::map<int, std::vector<int>> subjects_;
    std::map<int, std::optional<std::uint32_t>> callouts_;
    std::map<int, int> shapeOfContext_;
    std::set<int> drawnNotes_;
};

} // namespace

ReadPmi readPmi(const StepText& text) {
    return PmiReader(text).read();
}

} // namespace partscope::cad
