#include "io/read/vrml/vrml_syntax.h"

#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/parse/words.h"

#include <charconv>

namespace partscope {
namespace {

class VrmlParser {
public:
    VrmlParser(std::string_view text, const Progress& progress) : size_(text.size()), rest_(text), progress_(progress) {
        take();
    }

    VrmlNode parse() {
        VrmlNode root{"Group"};
        while (!token_.empty()) {
            if (!skipsStatement()) {
                addNode(root, root.fields["children"], 0);
            }
        }
        return root;
    }

private:
    /// Returns the present token, and finds the next. That is empty at the end.
    std::string_view take() {
        constexpr std::string_view brackets = "{}[]";
        while (!rest_.empty() && (isBlank(rest_[0]) || rest_[0] == ',' || rest_[0] == '#')) {
            rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : 1);
        }
        std::size_t end = 1;
        if (rest_.starts_with('"')) {
            while (end < rest_.size() && rest_[end] != '"') {
                end += rest_[end] == '\\' ? 2 : 1;
            }
            ++end;
        } else if (!rest_.empty() && brackets.find(rest_[0]) == std::string_view::npos) {
            while (end < rest_.size() && !isBlank(rest_[end]) &&
                   std::string_view("{}[],#\"").find(rest_[end]) == std::string_view::npos) {
                ++end;
            }
        }
        const std::string_view taken = std::exchange(token_, rest_.substr(0, end));
        rest_.remove_prefix(token_.size());
        if (++tokens_ % (1 << 16) == 0) {
            progress_.report(1 - static_cast<double>(rest_.size()) / static_cast<double>(size_));
        }
        return taken;
    }

    std::string_view next() {
        if (token_.empty()) {
            throw problems::cutShort();
        }
        return take();
    }

    /// One token, or all up to the bracket that closes it.
    void skip() {
        for (int open = 0, count = 0; count == 0 || open > 0; count = 1) {
            const std::string_view token = next();
            open += token == "{" || token == "[" ? 1 : (token == "}" || token == "]" ? -1 : 0);
        }
    }

    bool skipsStatement() {
        const bool isStatement = token_ == "ROUTE" || token_ == "PROTO" || token_ == "EXTERNPROTO";
        for (int part = 0; isStatement && part < 4; ++part) {
            skip();
        }
        return isStatement;
    }

    /// Takes a number, a truth value or a string.
    bool addsPlainValue(VrmlNode::Field& field) {
        std::optional<double> number = token_ == "TRUE" ? 1 : (token_ == "FALSE" ? 0 : parseNumber(token_));
        if (std::uint32_t whole = 0; token_.starts_with("0x") || token_.starts_with("0X")) {
            std::from_chars(token_.data() + 2, token_.data() + token_.size(), whole, 16);
            number = whole;
        }
        if (number) {
            field.numbers.push_back(*number);
        } else if (!token_.starts_with('"')) {
            return false;
        }
        take();
        return true;
    }

    void addField(VrmlNode& node, std::size_t depth) {
        VrmlNode::Field& field = node.fields[next()] = {};
        if (token_ == "[") {
            for (take(); token_ != "]";) {
                if (!addsPlainValue(field) && !skipsStatement()) {
                    addNode(node, field, depth);
                }
            }
            take();
        } else if (!addsPlainValue(field)) {
            addNode(node, field, depth);
        } else {
            while (addsPlainValue(field)) {
            }
        }
    }

    std::shared_ptr<const VrmlNode> nodeOf(std::string_view word, std::size_t depth) {
        limits::checkNesting(depth);
        const auto node = std::make_shared<VrmlNode>();
        node->name = word == "DEF" ? next() : std::string_view();
        node->type = word == "DEF" ? next() : word;
        if (token_ != "{") {
            throw token_.empty() ? problems::cutShort() : problems::invalid(cleanText(node->type.substr(0, 40)));
        }
        if (node->type == "Script") {
            skip();
        } else {
            for (take(); token_ != "}";) {
                if (!skipsStatement()) {
                    addField(*node, depth + 1);
                }
            }
            take();
        }
        return named_[node->name] = node;
    }

    void addNode(VrmlNode& parent, VrmlNode::Field& field, std::size_t depth) {
        const std::string_view word = next();
        if (word == "NULL") {
            return;
        }
        if (word == "USE" && !named_.contains(token_)) {
            throw problems::missing(cleanText(token_.substr(0, 40)));
        }
        field.nodes.push_back(word == "USE" ? named_.at(next()) : nodeOf(word, depth));
        parent.height = std::max(parent.height, field.nodes.back()->height + 1);
        limits::checkNesting(parent.height);
    }

    std::size_t size_;
    std::string_view rest_;
    const Progress& progress_;
    std::string_view token_;
    std::size_t tokens_ = 0;
    std::map<std::string_view, std::shared_ptr<const VrmlNode>> named_;
};

} // namespace

const VrmlNode::Field& VrmlNode::operator[](std::string_view field) const {
    static const Field none;
    return fields.contains(field) ? fields.at(field) : none;
}

const VrmlNode& VrmlNode::nodeIn(std::string_view field) const {
    static const VrmlNode none;
    return (*this)[field].nodes.empty() ? none : *(*this)[field].nodes.front();
}

double VrmlNode::number(std::string_view field, double fallback, std::size_t index) const {
    return index < (*this)[field].numbers.size() ? (*this)[field].numbers[index] : fallback;
}

VrmlNode parseVrml(std::string_view text, const Progress& progress) {
    return VrmlParser(text, progress).parse();
}

} // namespace partscope
