#include "io/read/obj/mtl.h"

#include "io/common/colour.h"
#include "io/common/companion_file.h"
#include "io/common/messages.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/parse/words.h"

#include <QFileInfo>

namespace partscope {
namespace {

constexpr std::size_t longestLibrary = 64 << 20;

struct MtlDefinition {
    QString library;
    std::optional<glm::vec3> diffuse;
    /// `d`, and its opposite `Tr`, which programs disagree about and which therefore yields.
    std::optional<float> opacity;
    std::optional<float> transparency;
    QString texture;
};

std::optional<float> takeNumber(Words& words) {
    Words ahead = words;
    const std::string_view word = ahead.word();
    const auto number = parseNumber(word, word.find(',') == std::string_view::npos ? '.' : ',');
    if (!number) {
        return std::nullopt;
    }
    words = ahead;
    return static_cast<float>(*number);
}

/// What follows options such as `-s 1 1 1` and `-clamp on`.
QString textureName(Words words) {
    while (words.rest().starts_with('-')) {
        Words ahead = words;
        ahead.word();
        ahead.word();
        if (ahead.atEnd()) {
            break;
        }
        words = ahead;
        while (takeNumber(ahead) && !ahead.atEnd()) {
            words = ahead;
        }
    }
    return cleanText(words.rest());
}

void parseMaterialStatement(std::string_view keyword, Words& words, MtlDefinition& definition) {
    if (isKeyword(keyword, "kd")) {
        if (const auto red = takeNumber(words)) {
            definition.diffuse = glm::vec3{*red, takeNumber(words).value_or(*red), takeNumber(words).value_or(*red)};
        }
    } else if (isKeyword(keyword, "d")) {
        definition.opacity = takeNumber(words);
    } else if (isKeyword(keyword, "tr")) {
        definition.transparency = takeNumber(words);
    } else if (isKeyword(keyword, "map_kd")) {
        definition.texture = textureName(words);
    }
}

void parseLibrary(const QString& path, std::map<QString, MtlDefinition>& definitions) {
    const std::string text = withoutByteOrderMark(InputFile(path).readUpTo(0, longestLibrary));
    MtlDefinition* current = nullptr;
    for (Lines lines(text); !lines.atEnd();) {
        Words words(lines.next());
        const std::string_view keyword = words.word();
        if (isKeyword(keyword, "newmtl")) {
            current = &(definitions[cleanText(words.rest())] = {.library = path});
        } else if (current) {
            parseMaterialStatement(keyword, words, *current);
        }
    }
}

/// `mtllib` takes several names, but is as often followed by one with spaces in it.
QStringList libraryNames(const QString& path, const QString& statement) {
    if (findCompanion(path, statement)) {
        return {statement};
    }
    QStringList names = statement.split(' ', Qt::SkipEmptyParts);
    if (names.size() > 1 && names.filter(".mtl", Qt::CaseInsensitive) == names) {
        return names;
    }
    // Renaming the pair of files leaves the old name inside.
    const QString namesake = QFileInfo(path).completeBaseName() + ".mtl";
    return {findCompanion(path, namesake) ? namesake : statement};
}

Material materialDefinedBy(const MtlDefinition& definition, CompanionLoader& companions) {
    Material material;
    if (!definition.texture.isEmpty()) {
        companions.addTexture(material, definition.library, definition.texture);
    }
    float opacity = definition.opacity.value_or(1 - definition.transparency.value_or(0));
    // No part is meant to be invisible: such a file has the scale reversed.
    opacity = opacity > 0 ? opacity : 1;
    // Programs write any diffuse colour beside a texture, black included, and mean the texture.
    if (material.texture) {
        material.colour = colourOf({1, 1, 1, opacity});
    } else if (definition.diffuse) {
        material.colour = colourOf({*definition.diffuse, opacity});
    }
    return material;
}

} // namespace

std::map<QString, Material> readMaterials(const ObjFile& obj, const QString& path, CompanionLoader& companions,
                                          const Progress& progress) {
    std::map<QString, MtlDefinition> definitions;
    for (const QString& statement : obj.libraries) {
        for (const QString& name : libraryNames(path, statement)) {
            progress.throwIfCancelled();
            try {
                if (const auto library = companions.find(path, name)) {
                    parseLibrary(*library, definitions);
                }
            } catch (const FileError&) {
                companions.noteUnreadable(name);
            }
        }
    }
    std::map<QString, Material> materials;
    for (const ObjFile::Run& run : obj.runs) {
        const auto definition = definitions.find(run.material);
        if (definition != definitions.end() && !materials.contains(run.material)) {
            progress.throwIfCancelled();
            materials[run.material] = materialDefinedBy(definition->second, companions);
        }
    }
    return materials;
}

} // namespace partscope
