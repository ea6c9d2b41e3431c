#include "io/read_model.h"

#include "io/file_error.h"
#include "io/file_state.h"
#include "io/import/import_model.h"
#include "io/read/detect_format.h"
#include "io/read/validate.h"

namespace partscope {

Model readModel(const QString& path, const Progress& progress) {
    return namingFile(path, [&] {
        progress.report(0);
        const FileStamp stamp = stampOf(path);
        const InputFile file(path);
        const DetectedFormat format = detectFormat(file, importedExtensions());
        const Progress reading = progress.step(0, 0.9);
        Model model = format.read ? format.read(file, reading) : importModel(path, format.name, reading);
        if (model.format.isEmpty()) {
            model.format = format.name;
        }
        model.stamp = stamp;
        return validated(std::move(model), progress.step(0.9, 1));
    });
}

QStringList modelExtensions() {
    QStringList extensions = ownExtensions() + importedExtensions();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace partscope
