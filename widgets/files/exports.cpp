#include "widgets/files/exports.h"

#include "io/export/export_parts.h"
#include "io/export_scene.h"
#include "io/image_file.h"
#include "render/render_image.h"
#include "widgets/files/dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

void start(Session& session, const QString& label, const std::function<Tasks::Action(const Progress&)>& work) {
    session.tasks.start({label, [work](const Progress& progress, const Tasks::Post&) { return work(progress); },
                         [&session](const QString& message) {
                             if (!message.isEmpty()) {
                                 Q_EMIT session.messages.error(message);
                             }
                         }});
}

bool mayReplaceSource(QWidget* window, const QString& path) {
    const auto question =
        plainMessageBox(window, QMessageBox::Warning,
                        Message::tr("%1 is one of the files that this scene comes from. Replace the original?")
                            .arg(QFileInfo(path).fileName()),
                        QMessageBox::Yes | QMessageBox::No);
    question->setDefaultButton(QMessageBox::No);
    return question->exec() == QMessageBox::Yes;
}

} // namespace

void exportModel(Session& session, const ProjectKeeper& keeper, QWidget* window, bool selectionOnly) {
    const auto scene = session.workspace.scene();
    const auto instances =
        selectionOnly ? scene->instancesOf(session.workspace.selection()) : scene->visibleInstances();
    QList<FileType> types;
    for (const QString& extension : exportExtensions()) {
        types.append({extension.toUpper(), {extension}});
    }
    const QString path =
        askFileToSave(window, selectionOnly ? Message::tr("Export Selection") : Message::tr("Export Scene"),
                      keeper.suggestedPath("-export"), types);
    if (path.isEmpty() || (wouldReplaceSource(*scene, path) && !mayReplaceSource(window, path))) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    start(session, Message::tr("Writing %1").arg(name),
          [&session, scene, instances, path, name](const Progress& progress) {
              return [&session, path, name, warnings = exportInstances(*scene, instances, path, progress)] {
                  Q_EMIT session.messages.done(Message::tr("Wrote %1").arg(name));
                  if (!warnings.isEmpty()) {
                      Q_EMIT session.messages.notice({path, name + ": " + warnings.join('\n')});
                  }
              };
          });
}

void saveImage(Session& session, const ProjectKeeper& keeper, QWidget* window, const Picture& picture, QSize size) {
    const QString path = askFileToSave(window, Message::tr("Save Image"), keeper.suggestedPath(".png"),
                                       {{"PNG", {"png"}}, {"JPEG", {"jpg", "jpeg"}}});
    if (path.isEmpty() || (wouldReplaceSource(*picture.scene, path) && !mayReplaceSource(window, path))) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    start(session, Message::tr("Writing %1").arg(name),
          [&session, picture, size, path, name](const Progress& progress) {
              writeImage(renderImage(picture, size, progress), path);
              return [&session, name] { Q_EMIT session.messages.done(Message::tr("Wrote %1").arg(name)); };
          });
}

void copyImage(Session& session, const Picture& picture, QSize size) {
    start(session, Message::tr("Drawing the image"), [&session, picture, size](const Progress& progress) {
        return [&session, image = renderImage(picture, size, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            Q_EMIT session.messages.done(Message::tr("Copied the image"));
        };
    });
}

} // namespace partscope
