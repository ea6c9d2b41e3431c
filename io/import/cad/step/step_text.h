#pragma once

#include <QString>
#include <glm/glm.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace partscope::cad {

/// A parameter of an entity. Asking one for what it is not gives an empty answer, so a damaged file needs no checks.
struct StepValue {
    enum class Kind : std::uint8_t { Unset, Number, Reference, Text, Word, List };

    Kind kind = Kind::Unset;
    /// Also the entity that a reference names.
    double scalar = 0;
    /// A text as it is written; an enumerator without its dots; the type before a list, as in `LENGTH_MEASURE(2.)`.
    std::string_view word;
    std::vector<StepValue> items;

    [[nodiscard]] const StepValue& operator[](std::size_t index) const;
    /// Zero unless it is a reference.
    [[nodiscard]] int id() const;
    /// Its own, or those of all that it lists.
    [[nodiscard]] std::vector<int> ids() const;
    /// With or without a type around it.
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] glm::dvec3 triple() const;
    [[nodiscard]] QString text() const;
};

struct StepEntity {
    int id = 0;
    /// A list under the name of its type. A complex entity has one for each of its types, with that type's own
    /// attributes.
    std::vector<StepValue> records;

    /// Empty for a complex entity.
    [[nodiscard]] std::string_view type() const { return records.size() == 1 ? records[0].word : ""; }
    [[nodiscard]] bool is(std::string_view type) const;
    /// An attribute of a simple entity.
    [[nodiscard]] const StepValue& operator[](std::size_t index) const { return own({}, 0, index); }
    /// An attribute that `type` declares. In a simple entity, `inherited` others come before those.
    [[nodiscard]] const StepValue& own(std::string_view type, std::size_t index, std::size_t inherited = 0) const;
};

/// The entities of an ISO 10303-21 file, for what Open CASCADE does not read. Each is parsed when it is first asked
/// for.
class StepText {
public:
    explicit StepText(std::string text);
    StepText(const StepText&) = delete;
    StepText& operator=(const StepText&) = delete;

    /// Without records if there is no such entity.
    [[nodiscard]] const StepEntity& operator[](int id) const;
    [[nodiscard]] const StepEntity& operator[](const StepValue& reference) const { return (*this)[reference.id()]; }
    /// The entities that name `type`, in the file's order.
    [[nodiscard]] std::span<const int> all(std::string_view type) const;
    /// The types that the file has.
    [[nodiscard]] std::vector<std::string_view> types() const;
    /// The first entity of `type` that can be reached from `from` in a few steps.
    [[nodiscard]] const StepEntity& firstBelow(const StepValue& from, std::string_view type, int steps = 8) const;
    /// The millimetres or radians in a unit. Zero if it is neither.
    [[nodiscard]] double sizeOfUnit(const StepEntity& unit, int conversionsLeft = 4) const;
    /// In the length unit of a representation; 1 if it has none.
    [[nodiscard]] double millimetresIn(const StepEntity& representation) const;
    [[nodiscard]] int lastId() const { return lastId_; }
    /// The text with other definitions for some entities. One that is not there is added.
    [[nodiscard]] std::string with(const std::map<int, std::string>& definitions) const;

private:
    void index(int id, std::string_view definition);

    std::string text_;
    /// What stands between each one's `=` and `;`.
    std::unordered_map<int, std::string_view> definitions_;
    std::unordered_map<std::string_view, std::vector<int>> ofType_;
    mutable std::unordered_map<int, StepEntity> parsed_;
    int lastId_ = 0;
};

} // namespace partscope::cad
