#include "io/section_file.h"

#include "io/file_error.h"
#include "io/output_file.h"

#include <QTextStream>

namespace partscope {
namespace {

bool isSvg(const QString& path) {
    return path.endsWith(".svg", Qt::CaseInsensitive);
}

/// Without the closed outline's repeated point.
std::span<const glm::dvec2> cornersOf(const Outline& outline) {
    return std::span(outline.points).first(outline.points.size() - (outline.closed ? 1 : 0));
}

/// One path for each part, so that its holes stay unfilled. SVG's Y points down.
void writeSvg(const Section& section, QTextStream& out) {
    Box bounds;
    for (const Outline& outline : section.outlines) {
        for (const glm::dvec2& point : outline.points) {
            bounds.add(glm::dvec3(point, 0));
        }
    }
    const double stroke = bounds.diagonal() > 0 ? bounds.diagonal() / 1000 : 1;
    const glm::dvec3 size = bounds.size() + stroke;
    out << "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" << size.x << "mm\" height=\"" << size.y
        << "mm\" viewBox=\"" << -stroke / 2 << ' ' << -stroke / 2 << ' ' << size.x << ' ' << size.y << "\">\n";
    for (auto begin = section.outlines.begin(); begin != section.outlines.end();) {
        const auto end = std::ranges::upper_bound(section.outlines, begin->part, {}, &Outline::part);
        out << "<path fill=\"" << (std::all_of(begin, end, std::mem_fn(&Outline::closed)) ? "#dde3ec" : "none")
            << R"(" stroke="black" stroke-linejoin="round" stroke-width=")" << stroke << "\" d=\"";
        for (; begin != end; ++begin) {
            char command = 'M';
            for (const glm::dvec2& point : cornersOf(*begin)) {
                out << std::exchange(command, 'L') << point.x - bounds.min.x << ' ' << bounds.max.y - point.y << ' ';
            }
            out << (begin->closed ? "Z " : "");
        }
        out << "\"/>\n";
    }
    out << "</svg>\n";
}

/// Release 12, which every program reads and which needs no tables. $INSUNITS 4 is millimetres.
void writeDxf(const Section& section, QTextStream& out) {
    out << "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
    for (const Outline& outline : section.outlines) {
        out << "0\nPOLYLINE\n8\n0\n66\n1\n10\n0\n20\n0\n30\n0\n70\n" << (outline.closed ? 1 : 0) << '\n';
        for (const glm::dvec2& point : cornersOf(outline)) {
            out << "0\nVERTEX\n8\n0\n10\n" << point.x << "\n20\n" << point.y << "\n30\n0\n";
        }
        out << "0\nSEQEND\n8\n0\n";
    }
    out << "0\nENDSEC\n0\nEOF\n";
}

} // namespace

void requireSectionPath(const QString& path) {
    if (!isSvg(path) && !path.endsWith(".dxf", Qt::CaseInsensitive)) {
        throw FileError(path, Diagnostic("unknown_section_format", "a section's name must end in .svg or .dxf"));
    }
}

void writeSection(const Section& section, const QString& path) {
    requireSectionPath(path);
    QByteArray text;
    QTextStream out(&text);
    out.setRealNumberPrecision(13);
    (isSvg(path) ? writeSvg : writeDxf)(section, out);
    out.flush();
    replaceFile(path, text);
}

} // namespace partscope
