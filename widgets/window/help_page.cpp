#include "widgets/window/help_page.h"

#include "widgets/docks/panel_parts.h"
#include "widgets/state/actions.h"
#include "widgets/state/messages.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace partscope {
namespace {

/// The first row is the header. A short row's last cell spans the rest.
QString table(const QString& title, const QList<QStringList>& rows) {
    QString html = "<h3>" + title + "</h3><table width='100%' cellspacing='0' cellpadding='4'>";
    for (int row = 0; row < rows.size(); ++row) {
        html += row % 2 == 0 ? "<tr bgcolor='" + QGuiApplication::palette().color(QPalette::AlternateBase).name() + "'>"
                             : "<tr>";
        for (int cell = 0; cell < rows[row].size(); ++cell) {
            const qsizetype span = cell + 1 == rows[row].size() ? rows.front().size() - cell : 1;
            html += QString("<td colspan='%1' %2>%3</td>")
                        .arg(QString::number(span), cell == 0 ? "width='26%'" : "",
                             QString(row == 0 ? "<b>%1</b>" : "%1").arg(rows[row][cell].toHtmlEscaped()));
        }
        html += "</tr>";
    }
    return html + "</table>";
}

/// A row for each button, and for each key that changes what it does.
QList<QStringList> dragRows(MouseScheme scheme) {
    const QStringList buttons{Ui::tr("Left drag"), Ui::tr("Middle drag"), Ui::tr("Right drag")};
    const QStringList keys{"", "Shift + ", "Ctrl + ", "Ctrl + Shift + "};
    const QStringList kinds{Ui::tr("Pan"), Ui::tr("Rotate about the point under the cursor"),
                            Ui::tr("Rotate about the centre of the view"), Ui::tr("Look around"),
                            Ui::tr("Zoom at the cursor")};
    QList<QStringList> rows{{"", Ui::tr("CAD"), Ui::tr("Orbit"), Ui::tr("Fly")}};
    for (int button = 0; button < buttons.size(); ++button) {
        QStringList listed;
        for (int held = 0; held < keys.size(); ++held) {
            QStringList row{keys[held] + buttons[button]};
            for (const auto mode : {NavigationMode::Cad, NavigationMode::Orbit, NavigationMode::Fly}) {
                row.append(kinds[static_cast<int>(
                    dragKindOf(mode, scheme, {static_cast<Button>(button), held % 2 == 1, held >= 2}))]);
            }
            if (!listed.contains(row[1])) {
                listed.append(row[1]);
                rows.append(row);
            }
        }
    }
    return rows;
}

QString mouseTable(MouseScheme scheme) {
    const QString zoom = Ui::tr("Zoom at the cursor");
    const QString scroll =
        scheme == MouseScheme::Touchpad ? Ui::tr("Scrolling pans, with Shift rotates, with Ctrl zooms") : zoom;
    return table(
        Ui::tr("Mouse"),
        dragRows(scheme) +
            QList<QStringList>{
                {Ui::tr("Wheel, pinch"), scroll, zoom, Ui::tr("Field of view")},
                {Ui::tr("Click"), Ui::tr("Select a part; with Ctrl or Shift, add it or take it out")},
                {Ui::tr("Double click"), Ui::tr("Centre that point")},
                {Ui::tr("Right click"), Ui::tr("Menu for the part")},
                {Ui::tr("Click the view cube"), Ui::tr("Look from that face, edge or corner")},
                {Ui::tr("Drag on a number"), Ui::tr("Change it; with Shift, finely")},
                {Ui::tr("Drop files"), Ui::tr("Open them; on the model tree, or with Ctrl or Shift, add them")}});
}

QString keyTable(const QWidget& window) {
    QList<QStringList> rows{
        {Ui::tr("Key"), Ui::tr("Action")},
        {"W S, ↑ ↓", Ui::tr("Move forward and back")},
        {"A D, ← →", Ui::tr("Move left and right")},
        {"Q E", Ui::tr("Move down and up")},
        {"Z C", Ui::tr("Roll (Fly only)")},
        {Ui::tr("Space"), Ui::tr("Show a crosshair that the arrows move; then click with it, or hold to drag")},
        {Ui::tr("Menu key"), Ui::tr("Menu for the part")}};
    for (const QAction* action : window.actions()) {
        if (!action->shortcuts().isEmpty()) {
            rows.append({keysText(*action), nameOf(*action)});
        }
    }
    return table(Ui::tr("Keyboard"), rows);
}

} // namespace

void showHelp(QWidget& window, MouseScheme scheme) {
    delete window.findChild<QDialog*>("helpPage");
    auto* page = new QDialog(&window);
    page->setObjectName("helpPage");
    page->setWindowTitle(Ui::tr("Mouse and Keys"));
    page->resize(760, 640);
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(12);
    text->setHtml(mouseTable(scheme) + keyTable(window));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, page, &QDialog::reject);
    layOut(new QVBoxLayout(page), {text, buttons});
    page->show();
}

QString mouseHint(NavigationMode mode, MouseScheme scheme) {
    const QStringList cad{
        Ui::tr("CAD: left drag pans · right drag rotates at the cursor · wheel zooms · click selects"),
        Ui::tr("Middle drag rotates · with Ctrl it pans · with Shift it zooms · click selects"),
        Ui::tr("Middle drag pans · with Shift it rotates · wheel zooms · click selects"),
        Ui::tr("Middle drag pans · with a second button it rotates · wheel zooms · click selects"),
        Ui::tr("Middle drag rotates · with Shift it pans · with Ctrl it zooms · click selects"),
        Ui::tr("Dragging rotates · scrolling pans · pinch, or scrolling with Ctrl, zooms · tap selects")};
    return QStringList{
        cad[static_cast<int>(scheme)],
        Ui::tr("Orbit: left drag rotates · right drag pans · wheel zooms · click selects"),
        Ui::tr("Fly: drag looks around · W A S D Q E move · Z C roll · wheel sets the field of view")}[static_cast<int>(
        mode)];
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Ui::tr("About Partscope"),
                       "<h3>Partscope " + QCoreApplication::applicationVersion() + "</h3>" +
                           Ui::tr("Inspect 3D parts. Free software under the MIT licence."));
}

} // namespace partscope
