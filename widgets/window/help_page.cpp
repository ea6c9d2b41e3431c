#include "widgets/window/help_page.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// The first row is the header. A short row's last cell spans the rest.
QString table(const QString& title, const QList<QStringList>& rows) {
    QString html = "<h3>" + title + "</h3><table width='100%' cellspacing='0' cellpadding='4'>";
    for (int row = 0; row < rows.size(); ++row) {
        html += row % 2 == 0 ? "<tr bgcolor='#eef1f5'>" : "<tr>";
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

QString mouseTable() {
    const QString pan = Message::tr("Pan");
    const QString look = Message::tr("Look around");
    const QString zoom = Message::tr("Zoom at the cursor");
    return table(
        Message::tr("Mouse"),
        {{"", Message::tr("CAD"), Message::tr("Orbit"), Message::tr("Fly")},
         {Message::tr("Left drag"), pan, Message::tr("Rotate about the centre of the view"), look},
         {Message::tr("Right drag"), Message::tr("Rotate about the point under the cursor"), pan, look},
         {Message::tr("Middle drag"), pan, pan, pan},
         {Message::tr("Wheel, pinch"), zoom, zoom, Message::tr("Field of view")},
         {Message::tr("Click"), Message::tr("Select a part; with Ctrl or Shift, add it or take it out")},
         {Message::tr("Double click"), Message::tr("Centre that point")},
         {Message::tr("Right click"), Message::tr("Menu for the part")},
         {Message::tr("Click the view cube"), Message::tr("Look from that face, edge or corner")},
         {Message::tr("Drag on a number"), Message::tr("Change it; with Shift, finely")},
         {Message::tr("Drop files"), Message::tr("Open them; on the model tree, or with Ctrl or Shift, add them")}});
}

QString keyTable(const QWidget& window) {
    QList<QStringList> rows{{Message::tr("Key"), Message::tr("Action")},
                            {"W S, ↑ ↓", Message::tr("Move forward and back")},
                            {"A D, ← →", Message::tr("Move left and right")},
                            {"Q E", Message::tr("Move down and up")},
                            {"Z C", Message::tr("Roll (Fly only)")}};
    for (const QAction* action : window.actions()) {
        if (!action->shortcuts().isEmpty()) {
            rows.append({QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText).replace("; ", ", "),
                         action->iconText()});
        }
    }
    return table(Message::tr("Keyboard"), rows);
}

} // namespace

void showHelp(QWidget& window) {
    delete window.findChild<QDialog*>("helpPage");
    auto* page = new QDialog(&window);
    page->setObjectName("helpPage");
    page->setWindowTitle(Message::tr("Mouse and Keys"));
    page->resize(760, 640);
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(12);
    text->setHtml(mouseTable() + keyTable(window));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, page, &QDialog::reject);
    auto* column = new QVBoxLayout(page);
    column->addWidget(text);
    column->addWidget(buttons);
    page->show();
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Message::tr("About Partscope"),
                       "<h3>Partscope " + QCoreApplication::applicationVersion() + "</h3>" +
                           Message::tr("Inspect 3D parts. Free software under the MIT licence."));
}

} // namespace partscope
