#include "render/assets/unity/meta.h"

#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <QFile>

#include <algorithm>

namespace sheen::assets {
namespace {

std::string importerMeta(const std::string& guid, std::string_view importer, std::string_view fields) {
    return fmt::format("fileFormatVersion: 2\nguid: {}\n{}:\n  externalObjects: {{}}\n{}"
                       "  userData: \n  assetBundleName: \n  assetBundleVariant: \n",
                       guid, importer, fields);
}

std::string textureListField(std::string_view key, const ShaderTextures::List& textures) {
    std::string text = fmt::format("  {}:{}\n", key, textures.empty() ? " []" : "");
    for (const auto& [property, texture] : textures)
        text += fmt::format("  - {}: {{fileID: {}, guid: {}, type: {}}}\n", property, texture.fileId, texture.guid,
                            static_cast<int>(texture.type));
    return text;
}

} // namespace

std::string metaPathOf(const std::string& asset) {
    return asset + ".meta";
}

std::optional<std::string> guidInMeta(std::string_view text) {
    constexpr std::string_view key = "guid:";
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(at + key.size());
    const std::string guid = lowerCase(trimmed(text.substr(0, text.find_first_of("\r\n"))));
    if (guid.size() != 32 || guid.find_first_not_of("0123456789abcdef") != std::string::npos)
        return std::nullopt;
    return guid;
}

std::optional<std::string> guidOf(const std::string& asset) {
    // It is on the second line, and an index reads many thousands of these.
    char start[256];
    QFile file(QString::fromStdString(metaPathOf(asset)));
    const qint64 size = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(start, sizeof start) : 0;
    return guidInMeta({start, static_cast<std::size_t>(std::max<qint64>(size, 0))});
}

UnityNode readImporter(const std::string& asset, std::string_view importer) {
    const Result<UnityNode> meta = readText(metaPathOf(asset), limits::sourceBytes).and_then([&](std::string text) {
        // A sprite sheet's outlines can run to megabytes.
        const YamlExtent outlines = findYamlField(text, "spriteSheet");
        return parseYaml(text.erase(outlines.begin, outlines.size), asset);
    });
    return meta ? (*meta)[importer] : UnityNode();
}

std::string shaderMeta(const std::string& guid) {
    return shaderMetaWith(guid, {});
}

std::string shaderMetaWith(const std::string& guid, const ShaderTextures& textures) {
    return importerMeta(guid, "ShaderImporter",
                        textureListField("defaultTextures", textures.defaults) +
                            textureListField("nonModifiableTextures", textures.nonModifiable));
}

std::string graphMeta(const std::string& guid, Format format) {
    const char* importer =
        format == Format::SubGraph ? "60072b568d64c40a485e0fc55012dc9f" : "625f186215c104763be7675aa2d941aa";
    return importerMeta(guid, "ScriptedImporter", "  internalIDToNameTable: []\n  serializedVersion: 2\n") +
           fmt::format("  script: {{fileID: 11500000, guid: {}, type: 3}}\n", importer);
}

std::string textMeta(const std::string& guid) {
    return importerMeta(guid, "TextScriptImporter", "");
}

std::string nativeMeta(const std::string& guid, std::int64_t mainObject) {
    return importerMeta(guid, "NativeFormatImporter", fmt::format("  mainObjectFileID: {}\n", mainObject));
}

} // namespace sheen::assets
