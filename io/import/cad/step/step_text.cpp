#include "io/import/cad/step/step_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace partscope::cad {
namespace {

using Kind = StepValue::Kind;

const StepValue unset;
constexpr int deepestList = 16;

bool isWordLetter(char letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter == '_';
}

/// Takes tokens off the front of a text.
struct Tokens {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken;
    }

    void skipPast(std::string_view mark) {
        take(rest.find(mark));
        take(mark.size());
    }

    /// The first letter of the next token; zero at the end.
    char next() {
        while (!rest.empty() && (rest[0] == ' ' || rest[0] == '\t' || rest.starts_with("/*"))) {
            rest[0] == '/' ? skipPast("*/") : rest.remove_prefix(1);
        }
        return rest.empty() ? '\0' : rest[0];
    }

    std::string_view word() { return take(std::ranges::find_if_not(rest, isWordLetter) - rest.begin()); }

    std::string_view quoted() {
        std::size_t end = rest.find('\'', 1);
        while (end != std::string_view::npos && rest.substr(end).starts_with("''")) {
            end = rest.find('\'', end + 2);
        }
        const std::string_view text = take(end).substr(1);
        take(1);
        return text;
    }

    double number() {
        take(rest.starts_with('+') ? 1 : 0);
        double value = 0;
        take(
            std::max<std::size_t>(1, std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr - rest.data()));
        return std::isfinite(value) ? value : 0;
    }

    /// Up to the semicolon, which is dropped.
    std::string_view statement() {
        const char* start = rest.data();
        while (!rest.empty() && rest[0] != ';') {
            if (rest[0] == '\'') {
                quoted();
            } else if (rest.starts_with("/*")) {
                skipPast("*/");
            } else {
                rest.remove_prefix(1);
            }
        }
        const std::string_view found(start, rest.data());
        take(1);
        return found;
    }

    StepValue value(int depth) {
        const char first = next();
        if (first == '\'') {
            return {.kind = Kind::Text, .word = quoted()};
        }
        if (first == '#') {
            take(1);
            return {Kind::Reference, number()};
        }
        if (first == '-' || first == '+' || (first >= '0' && first <= '9')) {
            return {Kind::Number, number()};
        }
        if (first == '.') {
            take(1);
            StepValue enumerator{.kind = Kind::Word, .word = word()};
            take(1);
            return enumerator;
        }
        StepValue list{.kind = Kind::List, .word = word()};
        if (next() != '(' || depth > deepestList) {
            take(list.word.empty() ? 1 : 0);
            return {};
        }
        for (take(1); next() != ')' && !rest.empty(); take(next() == ',' ? 1 : 0)) {
            list.items.push_back(value(depth + 1));
        }
        take(1);
        return list;
    }
};

int idOf(double number) {
    return number > 0 && number < 2e9 ? static_cast<int>(number) : 0;
}

} // namespace

const StepValue& StepValue::operator[](std::size_t index) const {
    return index < items.size() ? items[index] : unset;
}

int StepValue::id() const {
    return kind == Kind::Reference ? idOf(scalar) : 0;
}

std::vector<int> StepValue::ids() const {
    std::vector<int> found(id() == 0 ? 0 : 1, id());
    for (const StepValue& item : items) {
        std::ranges::copy(item.ids(), std::back_inserter(found));
    }
    return found;
}

std::optional<double> StepValue::number() const {
    if (kind == Kind::List && !word.empty()) {
        return (*this)[0].number();
    }
    return kind == Kind::Number ? std::optional(scalar) : std::nullopt;
}

glm::dvec3 StepValue::triple() const {
    return {(*this)[0].scalar, (*this)[1].scalar, (*this)[2].scalar};
}

QString StepValue::text() const {
    static const QRegularExpression escape(
        R"(\\X2\\((?:[[:xdigit:]]{4})+)\\X0\\|\\X\\([[:xdigit:]]{2})|\\S\\(.)|''|\\\\)");
    const QString written = kind == Kind::Text ? QString::fromUtf8(word.data(), std::ssize(word)) : QString();
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(written)) {
        plain += written.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (const QString digits = match.captured(1) + match.captured(2); !digits.isEmpty()) {
            for (qsizetype at = 0; at < digits.size(); at += 4) {
                plain += QChar(digits.mid(at, 4).toUShort(nullptr, 16));
            }
        } else {
            plain += match.capturedLength(3) > 0 ? QChar(match.captured(3)[0].unicode() | 0x80) : match.captured()[0];
        }
    }
    return (plain + written.sliced(done)).trimmed();
}

bool StepEntity::is(std::string_view type) const {
    return std::ranges::count(records, type, &StepValue::word) > 0;
}

const StepValue& StepEntity::own(std::string_view type, std::size_t index, std::size_t inherited) const {
    if (records.size() == 1) {
        return records[0][inherited + index];
    }
    const auto record = std::ranges::find(records, type, &StepValue::word);
    return record == records.end() ? unset : (*record)[index];
}

StepText::StepText(std::string text) : text_(std::move(text)) {
    // A line may end anywhere, even within a number.
    std::erase_if(text_, [](char letter) { return letter == '\n' || letter == '\r'; });
    for (Tokens tokens{text_}; !tokens.rest.empty();) {
        Tokens statement{tokens.statement()};
        if (statement.next() == '#') {
            const int id = statement.value(0).id();
            statement.skipPast("=");
            index(id, statement.rest);
        }
    }
}

void StepText::index(int id, std::string_view definition) {
    if (id == 0 || !definitions_.emplace(id, definition).second) {
        return;
    }
    lastId_ = std::max(lastId_, id);
    if (Tokens tokens{definition}; tokens.next() != '(') {
        ofType_[tokens.word()].push_back(id);
    } else {
        for (const StepValue& record : tokens.value(0).items) {
            ofType_[record.word].push_back(id);
        }
    }
}

const StepEntity& StepText::operator[](int id) const {
    const auto [place, isNew] = parsed_.try_emplace(id);
    if (const auto definition = definitions_.find(id); isNew && definition != definitions_.end()) {
        StepValue whole = Tokens{definition->second}.value(0);
        place->second.id = id;
        if (whole.word.empty()) {
            place->second.records = std::move(whole.items);
        } else {
            place->second.records.push_back(std::move(whole));
        }
    }
    return place->second;
}

std::span<const int> StepText::all(std::string_view type) const {
    const auto found = ofType_.find(type);
    return found == ofType_.end() ? std::span<const int>() : found->second;
}

const StepEntity& StepText::firstBelow(const StepValue& from, std::string_view type, int steps) const {
    std::set<int> seen;
    for (std::vector<int> level = from.ids(); steps-- > 0;) {
        for (const int id : std::exchange(level, {})) {
            const StepEntity& entity = (*this)[id];
            if (entity.is(type)) {
                return entity;
            }
            for (const StepValue& record : seen.insert(id).second ? entity.records : unset.items) {
                std::ranges::copy(record.ids(), std::back_inserter(level));
            }
        }
    }
    return (*this)[0];
}

double StepText::sizeOfUnit(const StepEntity& unit, int conversionsLeft) const {
    if (unit.is("SI_UNIT")) {
        static const std::map<std::string_view, double> prefixes{
            {"", 1}, {"KILO", 1e3}, {"DECI", 0.1}, {"CENTI", 0.01}, {"MILLI", 1e-3}, {"MICRO", 1e-6}, {"NANO", 1e-9}};
        const auto prefix = prefixes.find(unit.own("SI_UNIT", 0, 1).word);
        const std::string_view name = unit.own("SI_UNIT", 1, 1).word;
        return prefix == prefixes.end() ? 0 : prefix->second * (name == "METRE" ? 1000 : name == "RADIAN" ? 1 : 0);
    }
    // A foot may be defined in inches, and those in centimetres.
    const StepEntity& factor = (*this)[unit.own("CONVERSION_BASED_UNIT", 1, 1)];
    return conversionsLeft == 0 ? 0
                                : factor.own("MEASURE_WITH_UNIT", 0).number().value_or(0) *
                                      sizeOfUnit((*this)[factor.own("MEASURE_WITH_UNIT", 1)], conversionsLeft - 1);
}

double StepText::millimetresIn(const StepEntity& representation) const {
    const StepEntity& context = (*this)[representation.own("REPRESENTATION", 2)];
    const double size = sizeOfUnit(firstBelow(context.own("GLOBAL_UNIT_ASSIGNED_CONTEXT", 0, 2), "LENGTH_UNIT", 1));
    return size > 0 ? size : 1;
}

std::string StepText::with(const std::map<int, std::string>& definitions) const {
    std::map<std::size_t, std::pair<std::size_t, std::string>> changes;
    for (const auto& [id, definition] : definitions) {
        if (const auto old = definitions_.find(id); old != definitions_.end()) {
            changes[old->second.data() - text_.data()] = {old->second.size(), definition};
        } else {
            changes[std::min(text_.size(), text_.rfind("ENDSEC"))].second +=
                '#' + std::to_string(id) + '=' + definition + ';';
        }
    }
    std::string changed;
    std::size_t done = 0;
    for (const auto& [start, change] : changes) {
        changed.append(text_, done, std::max(start, done) - done).append(change.second);
        done = std::max(done, start + change.first);
    }
    return changed.append(text_, done);
}

std::vector<std::string_view> StepText::types() const {
    std::vector<std::string_view> names;
    std::ranges::transform(ofType_, std::back_inserter(names), [](const auto& entry) { return entry.first; });
    return names;
}

} // namespace partscope::cad
