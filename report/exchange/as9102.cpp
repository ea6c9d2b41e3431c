#include "io/file_error.h"
#include "report/exchange/lot.h"
#include "report/rows/inspection_rows.h"
#include "report/text/check_text.h"
#include "report/text/names.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <xlsxwriter.h>

namespace partscope {
namespace {

class Form3 {
public:
    Form3(lxw_workbook* book, const Lot& lot) : book_(book), lot_(lot) {
        for (lxw_format* format : {plain_, heading_, fault_, number_}) {
            format_set_border(format, LXW_BORDER_THIN);
            format_set_text_wrap(format);
            format_set_align(format, LXW_ALIGN_LEFT);
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        }
        for (lxw_format* format : {title_, heading_, fault_}) {
            format_set_bold(format);
        }
        format_set_font_size(title_, 13);
        format_set_bg_color(heading_, 0xE4E8EE);
        format_set_font_color(fault_, 0xCC2C10);
        format_set_num_format(number_, ("0." + std::string(lot.format.decimals(), '0')).c_str());
    }

    void add(const PartResult& part) {
        const QString serial = QString::fromStdString(part.serial);
        // A sheet's name is short, has a number to be unique, and may not hold some signs.
        const QString name = QString::number(++sheets_) + ' ' +
                             QString(serial).remove(QRegularExpression(R"([\[\]:*?/\\'\p{C}])")).left(22);
        sheet_ = workbook_add_worksheet(book_, name.trimmed().toUtf8().constData());
        worksheet_set_landscape(sheet_);
        worksheet_fit_to_pages(sheet_, 1, 0);
        for (lxw_col_t column = 0; const double width : {14, 18, 24, 40, 26, 22, 20, 50}) {
            worksheet_set_column(sheet_, column, column, width, nullptr);
            ++column;
        }
        row_ = 0;
        // The form's own words are the standard's, and stay in English.
        write({"AS9102 Form 3: Characteristic Accountability, Verification and Compatibility Evaluation"}, title_);
        write({"1. Part Number", "2. Part Name", "3. Serial Number", "4. FAIR Identifier", "Revision", "Order", "Date",
               "Verdict"},
              heading_);
        const auto& header = lot_.header;
        write({header["part"],
               header["name"],
               serial,
               {},
               header["revision"],
               header["order"],
               header["date"],
               part.error ? remarksOf(part).join(' ') : summaryOf(part.findings, lot_.format).headline},
              plain_);
        ++row_;
        write({"5. Char. No.", "6. Reference Location", "7. Characteristic Designator", "8. Requirement", "9. Results",
               "10. Designed / Qualified Tooling", "11. Nonconformance Number", "12. Additional Data / Comments"},
              heading_);
        worksheet_freeze_panes(sheet_, row_, 0);
        for (int number = 0; const CheckResult& result : part.findings.checks) {
            addCheck(++number, result);
        }
        ++row_;
        for (const QString& remark : remarksOf(part)) {
            write({remark}, nullptr);
        }
        write({"Prepared By", "Signature"}, heading_);
        write({header["inspector"], {}}, plain_);
    }

private:
    void write(const QStringList& texts, lxw_format* format) {
        for (lxw_col_t column = 0; const QString& text : texts) {
            // A cell holds no more.
            worksheet_write_string(sheet_, row_, column++, text.left(32'000).toUtf8().constData(), format);
        }
        ++row_;
    }

    void addCheck(int number, const CheckResult& result) {
        const Check& check = result.check;
        const NumberFormat& format = lot_.format;
        QStringList values;
        for (const Member& member : check.isOnAll() ? std::span<const Member>() : result.members) {
            values << (member.min ? valueText(check.quantity, member.min, format) + " – " +
                                        valueText(check.quantity, member.max, format)
                                  : valueText(check.quantity, member.actual, format));
        }
        const lxw_row_t row = row_;
        write({{},
               QString::fromStdString(check.location),
               titleOf(check),
               requirementText(result, format) + " [" + format.symbol(check.quantity) + ']',
               result.actual ? values.join('\n') : nameOf(Verdict::NotMeasured),
               lot_.header["instrument"],
               passes(result.verdict) ? QString() : verdictCellOf(result).text,
               remarksOf(result, format).join("; ")},
              passes(result.verdict) ? plain_ : fault_);
        worksheet_write_number(sheet_, row, 0, number, plain_);
        if (result.actual && !result.min && values.size() <= 1) {
            worksheet_write_number(sheet_, row, 4, *result.actual / format.scale(check.quantity), number_);
        }
    }

    lxw_workbook* book_;
    const Lot& lot_;
    lxw_format* title_ = workbook_add_format(book_);
    lxw_format* heading_ = workbook_add_format(book_);
    lxw_format* plain_ = workbook_add_format(book_);
    lxw_format* fault_ = workbook_add_format(book_);
    lxw_format* number_ = workbook_add_format(book_);
    lxw_worksheet* sheet_ = nullptr;
    int sheets_ = 0;
    lxw_row_t row_ = 0;
};

} // namespace

QByteArray as9102Of(const Lot& lot) {
    QTemporaryFile file;
    if (!file.open()) {
        throw FileError(systemError(file.errorString()));
    }
    lxw_workbook* book = workbook_new(QFile::encodeName(file.fileName()).constData());
    Form3 form(book, lot);
    std::ranges::for_each(lot.parts, [&](const PartResult& part) { form.add(part); });
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
        throw FileError(systemError(lxw_strerror(error)));
    }
    return file.readAll();
}

} // namespace partscope
