#include "io/read_model.h"

#include "io/file_error.h"
#include "io/file_state.h"
#include "io/import/import_model.h"
#include "io/native_path.h"
#include "io/read/detect_format.h"
#include "io/read/validate.h"

namespace partscope {

Model readModel(const QString& path, const Progress& progress, const Drafted& drafted) {
    return namingFile(path, [&] {
        progress.report(0);
        const FileStamp stamp = stampOf(path);
        const ReachablePath reachable(path);
        const InputFile file(reachable.path());
        const DetectedFormat format = detectFormat(file, importedExtensions());
        const Progress reading = progress.step(0, 0.9);
        const Drafted passOn = [&](Model draft) {
            draft.format = format.name;
            drafted(validated(std::move(draft), progress.silent()));
        };
        Model model = format.read ? format.read(file, reading)
                                  : importModel(reachable.path(), format.name, reading, drafted ? passOn : nullptr);
        if (model.format.isEmpty()) {
            model.format = format.name;
        }
        model.stamp = stamp;
        for (QString& companion : model.companions) {
            companion = reachable.lasting(companion);
        }
        return validated(std::move(model), progress.step(0.9, 1));
    });
}

QStringList modelExtensions() {
    QStringList extensions = ownExtensions() + importedExtensions();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace partscope
