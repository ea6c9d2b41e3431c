#include "tools/sample_pmi.h"

#include "render/annotation/control_frame.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <QFile>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <TopExp_Explorer.hxx>
#include <glm/glm.hpp>

namespace partscope {
namespace {

/// Keeps what is painted on it as polygons.
class Tracing : public QPaintDevice, public QPaintEngine {
public:
    Tracing() : QPaintEngine(AllFeatures) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<Tracing*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override {
        // Curves are flattened to half a unit, so they are enlarged first.
        for (const QPolygonF& line : path.toSubpathPolygons(painter()->transform() * QTransform::fromScale(3, 3))) {
            (painter()->brush().style() == Qt::NoBrush ? strokes : fills)
                .append(QTransform::fromScale(1.0 / 3, 1.0 / 3).map(line));
        }
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawPath(path);
    }
    using QPaintEngine::drawPolygon;

    QList<QPolygonF> strokes;
    QList<QPolygonF> fills;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatio
                   ? 1
                   : (which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : 96);
    }
};

/// A callout stands in the plane through `tip` that faces the front. It begins, or to the left ends, at `bend`.
struct Leader {
    glm::dvec3 tip;
    glm::dvec2 bend;
    /// How many lines it stands below the callout that has the arrow.
    int line = 0;
};

class PmiWriter {
public:
    PmiWriter(const TopoDS_Shape& solid, QString step) : solid_(solid), step_(std::move(step)) {}

    /// A face is named by a point on it.
    QString aspect(const std::vector<glm::dvec3>& points, const char* type = "SHAPE_ASPECT") {
        QString id = add(QString("%1('','',%2,.T.)").arg(type, shape_));
        for (const glm::dvec3& point : points) {
            add(QString("GEOMETRIC_ITEM_SPECIFIC_USAGE('','',%1,%2,%3)").arg(id, representation_, faceAt(point)));
        }
        return id;
    }

    void datum(const QString& label, const glm::dvec3& point, const Leader& leader) {
        const QString feature = aspect({point}, "DATUM_FEATURE");
        const QString id = add(QString("DATUM('','',%1,.F.,'%2')").arg(shape_, label));
        add(QString("SHAPE_ASPECT_RELATIONSHIP('','',%1,%2)").arg(feature, id));
        compartments_[label] = add(QString("DATUM_REFERENCE_COMPARTMENT('','',%1,.F.,%2,$)").arg(shape_, id));
        draw(feature, "Datum " + label, {.cells = {label}}, leader, true);
    }

    /// The frame's first cell has the zone, and the others datums.
    void tolerance(const QString& name, const QString& type, const QString& subject, const ControlFrame& frame,
                   const Leader& leader) {
        const QString& zone = frame.cells.front();
        const double width = QString(zone).remove(QRegularExpression(R"([^\d.])")).toDouble();
        QStringList parts{QString("GEOMETRIC_TOLERANCE('%1','',%2,%3)").arg(name, length(width), subject),
                          type + "_TOLERANCE()"};
        QStringList datums;
        std::ranges::transform(frame.cells.mid(1), std::back_inserter(datums),
                               [&](const QString& label) { return compartments_[label]; });
        if (!datums.isEmpty()) {
            parts << QString("GEOMETRIC_TOLERANCE_WITH_DATUM_REFERENCE((%1))")
                         .arg(add(QString("DATUM_SYSTEM('','',%1,.F.,(%2))").arg(shape_, datums.join(','))));
        }
        if (zone.contains(u'Ⓜ')) {
            parts << "GEOMETRIC_TOLERANCE_WITH_MODIFIERS((.MAXIMUM_MATERIAL_REQUIREMENT.))";
        }
        parts.sort();
        const QString id = add(parts.size() == 2 ? type + "_TOLERANCE" + parts.filter("GEOMETRIC").front().mid(19)
                                                 : '(' + parts.join(' ') + ')');
        if (zone.contains(u'⌀')) {
            add(QString("TOLERANCE_ZONE('','',%1,.F.,(%2),%3)")
                    .arg(shape_, id, add("TOLERANCE_ZONE_FORM('cylindrical or circular')")));
        }
        draw(id, name, frame, leader);
    }

    void diameter(const QString& name, const QString& subject, const QString& count, double size, double either,
                  const Leader& leader) {
        const QString id = add(QString("DIMENSIONAL_SIZE(%1,'diameter')").arg(subject));
        const QString value = add(
            QString(
                "(LENGTH_MEASURE_WITH_UNIT() MEASURE_REPRESENTATION_ITEM() MEASURE_WITH_UNIT(LENGTH_MEASURE(%1),%2) "
                "REPRESENTATION_ITEM('nominal value'))")
                .arg(real(size), unit_));
        add(QString("DIMENSIONAL_CHARACTERISTIC_REPRESENTATION(%1,%2)")
                .arg(id, add(QString("SHAPE_DIMENSION_REPRESENTATION('',(%1),%2)").arg(value, context_))));
        const QString lower = length(-either);
        add(QString("PLUS_MINUS_TOLERANCE(%1,%2)")
                .arg(add(QString("TOLERANCE_VALUE(%1,%2)").arg(lower, length(either))), id));
        draw(id, name, {.cells = {count + QString("⌀%1 ±%2").arg(size).arg(either)}}, leader);
    }

    void view(const QString& name, const glm::dvec3& forward, const glm::dvec3& right) {
        const QString eye = placement({0, 0, 0}, forward, -right);
        const QString window =
            add(QString("PLANAR_BOX('',200.,150.,%1)").arg(placement({0, 0, 0}, {0, 0, 1}, {1, 0, 0})));
        const QString volume =
            add(QString("VIEW_VOLUME(.PARALLEL.,%1,100.,0.,.F.,0.,.F.,.T.,%2)").arg(pointAt({0, 0, 0}), window));
        const QString camera = add(QString("CAMERA_MODEL_D3('%1',%2,%3)").arg(name, eye, volume));
        add(QString("DRAUGHTING_MODEL('%1',(%2,%3),%4)").arg(name, planes_.join(','), camera, context_));
    }

    QString content() && {
        const QString model = add(QString("DRAUGHTING_MODEL('',(%1),%2)").arg(planes_.join(','), context_));
        for (const auto& [subject, callout] : callouts_) {
            add(QString("DRAUGHTING_MODEL_ITEM_ASSOCIATION('PMI representation to presentation link','',%1,%2,%3)")
                    .arg(subject, model, callout));
        }
        return step_.insert(step_.lastIndexOf("ENDSEC;"), added_);
    }

private:
    [[nodiscard]] QString first(const QString& pattern) const {
        return QRegularExpression(pattern).match(step_).captured(1);
    }
    static QString real(double value) { return QString::number(value, 'f', 3); }
    static QString triple(const glm::dvec3& at) {
        return QString("(%1,%2,%3)").arg(real(at.x), real(at.y), real(at.z));
    }

    QString add(const QString& entity) {
        added_ += QString("#%1=").arg(++last_) + entity + ";\n";
        return '#' + QString::number(last_);
    }
    QString length(double value) {
        return add(QString("LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(%1),%2)").arg(real(value), unit_));
    }
    QString pointAt(const glm::dvec3& at) { return add("CARTESIAN_POINT(''," + triple(at) + ')'); }
    QString placement(const glm::dvec3& at, const glm::dvec3& z, const glm::dvec3& x) {
        const QStringList parts{pointAt(at), add("DIRECTION(''," + triple(z) + ')'),
                                add("DIRECTION(''," + triple(x) + ')')};
        return add("AXIS2_PLACEMENT_3D(''," + parts.join(',') + ')');
    }

    /// The file's shell lists the faces in the solid's order.
    [[nodiscard]] QString faceAt(const glm::dvec3& point) const {
        int number = 0;
        const TopoDS_Shape vertex = BRepBuilderAPI_MakeVertex({point.x, point.y, point.z}).Shape();
        for (TopExp_Explorer faces(solid_, TopAbs_FACE);
             faces.More() && BRepExtrema_DistShapeShape(vertex, faces.Current()).Value() > 1e-6; faces.Next()) {
            ++number;
        }
        return first(R"(CLOSED_SHELL\('',\(([^)]*)\))").split(',').value(number).trimmed();
    }

    void draw(const QString& subject, const QString& name, const ControlFrame& frame, const Leader& leader,
              bool isDatum = false) {
        constexpr double millimetresPerPixel = 0.36;
        QFont font("DejaVu Sans");
        font.setPixelSize(13);
        font.setHintingPreference(QFont::PreferNoHinting);
        const QSizeF size = sizeOfCells(frame, font);
        const QPointF tip = QPointF(leader.tip.x - leader.bend.x, leader.bend.y - leader.tip.z) / millimetresPerPixel;
        const QPointF corner = isDatum && tip.x() == 0
                                   ? QPointF(-size.width() / 2, tip.y() > 0 ? -size.height() : 0)
                                   : QPointF(tip.x() > 0 ? -size.width() : 0, size.height() * (leader.line - 0.5));
        Tracing tracing;
        QPainter painter(&tracing);
        painter.setFont(font);
        drawCells(painter, corner, frame);
        if (isDatum) {
            painter.drawRect(QRectF(corner, size));
        }
        painter.end();
        if (leader.line == 0) {
            const QPointF back = -tip / std::hypot(tip.x(), tip.y());
            const QPointF aside(-back.y(), back.x());
            tracing.strokes.append(QPolygonF({QPointF(), tip}));
            tracing.fills.append(isDatum
                                     ? QPolygonF({tip + 5 * aside, tip - 5 * aside, tip + 9 * back})
                                     : QPolygonF({tip, tip + 10 * back + 2.5 * aside, tip + 10 * back - 2.5 * aside}));
        }
        const auto polylinesOf = [&](const QList<QPolygonF>& lines) {
            QStringList ids;
            for (const QPolygonF& line : lines) {
                QStringList points;
                for (const QPointF& at : line) {
                    points << pointAt({leader.bend.x + millimetresPerPixel * at.x(), leader.tip.y,
                                       leader.bend.y - millimetresPerPixel * at.y()});
                }
                ids << add("POLYLINE('',(" + points.join(',') + "))");
            }
            return ids.join(',');
        };
        const QString curves = add("GEOMETRIC_CURVE_SET('',(" + polylinesOf(tracing.strokes) + "))");
        const QString areas = add("ANNOTATION_FILL_AREA('',(" + polylinesOf(tracing.fills) + "))");
        const QString target = pointAt(leader.tip);
        const QStringList occurrences{
            add(QString("ANNOTATION_CURVE_OCCURRENCE('',(%1),%2)").arg(style_, curves)),
            add(QString("ANNOTATION_FILL_AREA_OCCURRENCE('',(%1),%2,%3)").arg(style_, areas, target))};
        const QString callout = add(QString("DRAUGHTING_CALLOUT('%1',(%2))").arg(name, occurrences.join(',')));
        const QString plane = add("PLANE(''," + placement(leader.tip, {0, -1, 0}, {1, 0, 0}) + ')');
        planes_ << add(QString("ANNOTATION_PLANE('',(%1),%2,(%3))").arg(style_, plane, callout));
        callouts_.emplace_back(subject, callout);
    }

    const TopoDS_Shape& solid_;
    QString step_;
    QString added_;
    int last_ = 10'000;
    QString shape_ = first(R"((#\d+) = PRODUCT_DEFINITION_SHAPE)");
    QString representation_ = first(R"((#\d+) = ADVANCED_BREP_SHAPE_REPRESENTATION)");
    QString context_ = first(R"((#\d+) = \( GEOMETRIC_REPRESENTATION_CONTEXT\(3\))");
    QString unit_ = first(R"((#\d+) = \( LENGTH_UNIT)");
    QString style_ = add("PRESENTATION_STYLE_ASSIGNMENT((NULL_STYLE(.NULL.)))");
    QMap<QString, QString> compartments_;
    QStringList planes_;
    std::vector<std::pair<QString, QString>> callouts_;
};

} // namespace

bool annotateHousing(const TopoDS_Shape& housing, const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadWrite)) {
        return false;
    }
    QString step = QString::fromUtf8(file.readAll());
    step.replace("PRODUCT('Housing',", "PRODUCT('PS-1042',")
        .replace("PRODUCT_DEFINITION_FORMATION('',", "PRODUCT_DEFINITION_FORMATION('B',");
    PmiWriter pmi(housing, step);
    const glm::dvec3 front(-21, -18, 50);
    const glm::dvec3 bore(-17, -10, 42);
    pmi.datum("A", front, {{-26, -18, 42}, {-38, 42}});
    pmi.datum("B", bore, {{0, -18, 25}, {0, 33}});
    pmi.datum("C", {60, 0, 6}, {{60, 0, 6}, {76, 6}});
    pmi.tolerance("Face flatness", "FLATNESS", pmi.aspect({front}), {.symbol = Quantity::Flatness, .cells = {"0.05"}},
                  {{-15, -18, 58}, {-34, 80}});
    const QString boreAspect = pmi.aspect({bore});
    const Leader toBore{{12, -18, 54}, {42, 92}};
    pmi.diameter("Bore", boreAspect, "", 34, 0.05, toBore);
    pmi.tolerance("Bore squareness", "PERPENDICULARITY", boreAspect,
                  {.symbol = Quantity::Perpendicularity, .cells = {"⌀0.08", "A"}}, {toBore.tip, toBore.bend, 1});
    const QString holes = pmi.aspect({{-42.5, -19, 5}, {42.5, -19, 5}, {42.5, 19, 5}, {-42.5, 19, 5}});
    const Leader toHole{{51.5, -19, 10}, {74, -12}};
    pmi.diameter("Screw holes", holes, "4× ", 9, 0.03, toHole);
    pmi.tolerance("Hole pattern", "POSITION", holes, {.symbol = Quantity::Position, .cells = {"⌀0.2Ⓜ", "A", "B", "C"}},
                  {toHole.tip, toHole.bend, 1});
    pmi.tolerance("Plate flatness", "FLATNESS", pmi.aspect({{30, -28, 12}}),
                  {.symbol = Quantity::Flatness, .cells = {"0.1"}}, {{30, -28, 12}, {14, -22}});
    pmi.tolerance("Pad profile", "SURFACE_PROFILE", pmi.aspect({{-14, -26, 22}}),
                  {.symbol = Quantity::Profile, .cells = {"0.2", "A", "B", "C"}}, {{-24, -28, 22}, {-42, -14}});
    pmi.view("Front", {0, 1, 0}, {1, 0, 0});
    pmi.view("Overview", glm::normalize(glm::dvec3(-0.45, 1, -0.5)), glm::normalize(glm::dvec3(1, 0.45, 0)));
    const QByteArray content = std::move(pmi).content().toUtf8();
    return file.seek(0) && file.write(content) == content.size();
}

} // namespace partscope
