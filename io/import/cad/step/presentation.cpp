#include "io/import/cad/step/presentation.h"
#include <glm/gtc/type_precision.hpp>

#include <QStringList>
#include <algorithm>
#include <map>

namespace partscope::cad {

std::optional<Colour> colourOf(const StepText& text, const StepValue& styles) {
    if (const StepEntity& colour = text.firstBelow(styles, "COLOUR_RGB"); colour.id != 0) {
        const glm::u8vec3 bytes(
            255.0 * glm::clamp(glm::dvec3(colour[1].scalar, colour[2].scalar, colour[3].scalar), 0.0, 1.0) + 0.5);
        return Colour{bytes.r, bytes.g, bytes.b};
    }
    // One bit each for red, green and blue.
    const auto bits = QStringList{"black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"}.indexOf(
        text.firstBelow(styles, "DRAUGHTING_PRE_DEFINED_COLOUR")[0].text());
    const auto byte = [&](int bit) { return static_cast<std::uint8_t>((bits & bit) ? 255 : 0); };
    return bits < 0 ? std::nullopt : std::optional(Colour{byte(4), byte(2), byte(1)});
}

std::set<int> invisibleIn(const StepText& text) {
    std::vector<int> open;
    const auto add = [&](const StepValue& items) { std::ranges::copy(items.ids(), std::back_inserter(open)); };
    for (const int id : text.all("INVISIBILITY")) {
        add(text[id][0]);
    }
    std::set<int> found;
    while (!open.empty()) {
        const StepEntity& item = text[open.back()];
        open.pop_back();
        const std::string_view type = item.type();
        if (!found.insert(item.id).second) {
            continue;
        }
        if (type == "CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM") {
            // A longer path names one of several uses of a subassembly, which share their parts.
            if (item[4].items.size() == 1 && !text[item[2]].type().ends_with("FACE")) {
                add(item[4]);
            }
        } else if (type.ends_with("STYLED_ITEM")) {
            if (text.firstBelow(item[1], "PRESENTATION_STYLE_BY_CONTEXT", 1).id == 0) {
                add(item[2]);
            }
        } else if (type == "PRESENTATION_LAYER_ASSIGNMENT") {
            add(item[2]);
        } else if (type.ends_with("SHAPE_REPRESENTATION")) {
            add(item[1]);
        }
    }
    for (const int id : found.empty() ? std::span<const int>() : text.all("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION")) {
        if (found.contains(text[id][0].id())) {
            found.insert({id, text[text[id][1]][2].id()});
        }
    }
    return found;
}

} // namespace partscope::cad
