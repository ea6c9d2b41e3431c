#include "io/read_model.h"

#include "io/common/messages.h"
#include "io/import/import_model.h"
#include "io/read/detect_format.h"
#include "io/read/validate_model.h"

#include <new>

namespace partscope {

Model readModel(const QString& path, const Progress& progress) {
    try {
        progress.report(0);
        const InputFile file(path);
        const DetectedFormat format = detectFormat(file, importedExtensions());
        const Progress reading = progress.step(0, 0.9);
        Model model = format.read ? format.read(file, reading) : importModel(path, format.name, reading);
        if (model.format.isEmpty()) {
            model.format = format.name;
        }
        return validated(std::move(model), progress.step(0.9, 1));
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    } catch (const std::bad_alloc&) {
        throw FileError(path, Read::tr("There is not enough memory to read the file."));
    }
}

QStringList modelExtensions() {
    QStringList extensions = ownExtensions() + importedExtensions();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace partscope
