#include "report/exchange/lot.h"
#include "report/text/check_text.h"
#include "report/text/names.h"

#include <QDate>
#include <QRegularExpression>

namespace partscope {
namespace {

class DfqWriter {
public:
    explicit DfqWriter(const Lot& lot) : lot_(lot) {
        for (std::size_t row = 0; row < lot.checks().size(); ++row) {
            std::size_t members = 1;
            for (const PartResult& part : lot.parts) {
                members = std::max(members, part.error || lot.checks()[row].check.isOnAll()
                                                ? 0
                                                : part.findings.checks[row].members.size());
            }
            for (std::size_t member = 0; member < members; ++member) {
                characteristics_.push_back({row, member, members > 1});
            }
        }
    }

    QByteArray content() && {
        text_ = QString("K0100 %1\r\n").arg(characteristics_.size());
        for (const auto& [key, entry] : {std::pair("K1001", "part"),
                                         {"K1002", "name"},
                                         {"K1004", "revision"},
                                         {"K1053", "order"},
                                         {"K1202", "instrument"},
                                         {"K1222", "inspector"}}) {
            add(key, 1, lot_.header[entry]);
        }
        for (std::size_t i = 0; i < characteristics_.size(); ++i) {
            describe(i + 1, characteristics_[i]);
        }
        for (const PartResult& part : lot_.parts) {
            for (std::size_t i = 0; i < characteristics_.size(); ++i) {
                addValue(i + 1, characteristics_[i], part);
            }
        }
        // Without the mark, Q-DAS reads the system's code page.
        const QByteArray bytes = text_.toUtf8();
        return bytes.size() == text_.size() ? bytes : "\xef\xbb\xbf" + bytes;
    }

private:
    struct Characteristic {
        std::size_t row;
        std::size_t member;
        bool isOfPattern;
    };

    void add(const char* key, std::size_t number, QString text) {
        // Line ends and some control characters separate fields.
        static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
        if (!text.isEmpty()) {
            text_ += QString("%1/%2 ").arg(key).arg(number) + text.replace(controls, " ").left(80) + "\r\n";
        }
    }

    [[nodiscard]] QString numberOf(double value, const Check& check) const {
        return QString::number(value / lot_.format.scale(check.quantity), 'f', lot_.format.decimals() + 3);
    }

    void describe(std::size_t number, const Characteristic& each) {
        const CheckResult& result = lot_.checks()[each.row];
        const Check& check = result.check;
        const double nominal = result.nominal.value_or(0);
        add("K2001", number,
            QString::number(each.row + 1) + (each.isOfPattern ? '.' + QString::number(each.member + 1) : QString()));
        add("K2002", number,
            titleOf(check) + (check.modifier == Modifier::None ? QString() : ", " + Report::tr("less the bonus")));
        add("K2022", number, QString::number(lot_.format.decimals()));
        add("K2101", number, numberOf(nominal, check));
        // 1 is a limit, and 2 a natural bound.
        if (check.lower || isZone(check.quantity)) {
            add("K2110", number, numberOf(isZone(check.quantity) ? 0 : nominal + *check.lower, check));
            add("K2120", number, isZone(check.quantity) ? "2" : "1");
        }
        if (check.upper) {
            add("K2111", number, numberOf(nominal + *check.upper, check));
            add("K2121", number, "1");
        }
        add("K2142", number, lot_.format.symbol(check.quantity));
        add("K2900", number, requirementText(result, lot_.format));
    }

    void addValue(std::size_t number, const Characteristic& each, const PartResult& part) {
        const CheckResult* result = part.error ? nullptr : &part.findings.checks[each.row];
        const bool isKnown = result && result->actual && (!each.isOfPattern || each.member < result->members.size());
        const Member* member = isKnown && each.isOfPattern ? &result->members[each.member] : nullptr;
        const double bonus = member ? member->bonus : (isKnown ? result->bonus : 0);
        // The limit is one for all parts, so the bonus comes off the value.
        add("K0001", number,
            isKnown ? numberOf((member ? decidingValueOf(*member, *result) : *decidingValueOf(*result)) - bonus,
                               result->check)
                    : "0");
        // 255 marks an empty field, which keeps its place among the parts.
        add("K0002", number, isKnown ? "0" : "255");
        const QDate date = QDate::fromString(lot_.header["date"], Qt::ISODate);
        add("K0004", number, (date.isValid() ? date : QDate::currentDate()).toString("dd.MM.yyyy/00:00:00"));
        add("K0009", number, result ? waiverText(result->check) : QString());
        add("K0014", number, QString::fromStdString(part.serial));
    }

    const Lot& lot_;
    std::vector<Characteristic> characteristics_;
    QString text_;
};

} // namespace

QByteArray dfqOf(const Lot& lot) {
    return DfqWriter(lot).content();
}

} // namespace partscope
