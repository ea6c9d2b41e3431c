#include "metrology/plan/plan.h"

#include <algorithm>

namespace partscope {

const Check* Plan::find(int id) const {
    const auto found = std::ranges::find(checks, id, &Check::id);
    return found == checks.end() ? nullptr : &*found;
}

double Plan::surfaceTolerance() const {
    const auto found = std::ranges::find_if(checks, &Check::isWholeSurface);
    return found == checks.end() || !found->limits().any()
               ? INFINITY
               : std::max(found->upper.value_or(0), -found->lower.value_or(0));
}

bool takesModifier(Quantity quantity) {
    using enum Quantity;
    return std::ranges::count(std::array{Straightness, Flatness, Parallelism, Perpendicularity, Angularity, Position,
                                         Concentricity, Symmetry},
                              quantity) > 0;
}

bool takesProjection(Quantity quantity) {
    using enum Quantity;
    return std::ranges::count(std::array{Parallelism, Perpendicularity, Angularity, Position}, quantity) > 0;
}

std::optional<DatumReference> datumReferenceFrom(std::string_view text) {
    DatumReference reference;
    std::string rest(text);
    std::erase(rest, ' ');
    for (const auto& [ending, modifier] :
         {std::pair("(M)", Modifier::M), {"(L)", Modifier::L}, {"Ⓜ", Modifier::M}, {"Ⓛ", Modifier::L}}) {
        if (rest.ends_with(ending) && reference.modifier == Modifier::None) {
            rest.resize(rest.size() - std::string_view(ending).size());
            reference.modifier = modifier;
        }
    }
    for (std::size_t start = 0, end = 0; start <= rest.size(); start = end + 1) {
        end = std::min(rest.find('-', start), rest.size());
        reference.labels.push_back(rest.substr(start, end - start));
    }
    const auto isLabel = [](const std::string& label) {
        return !label.empty() && label.find_first_of("()") == std::string::npos;
    };
    return std::ranges::all_of(reference.labels, isLabel) ? std::optional(reference) : std::nullopt;
}

DatumReference annotatedDatumFrom(std::string text) {
    for (std::size_t at = text.find(")-"); at != std::string::npos && at >= 2; at = text.find(")-")) {
        text.erase(at - 2, 3);
    }
    return datumReferenceFrom(text).value_or(DatumReference());
}

std::optional<DatumReference> datumIn(const Plan& plan, std::string_view text) {
    const std::optional<DatumReference> datum = datumReferenceFrom(text);
    return datum && std::ranges::all_of(datum->labels,
                                        [&](const std::string& label) { return plan.datums.contains(label); })
               ? datum
               : std::nullopt;
}

std::string textOf(const DatumReference& reference) {
    std::string text;
    for (const std::string& label : reference.labels) {
        text += (text.empty() ? "" : "-") + label;
    }
    return reference.modifier == Modifier::None ? text : text + (reference.modifier == Modifier::M ? "(M)" : "(L)");
}

} // namespace partscope
