#include "render/assets/unity/meta.h"

#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <QFile>

#include <algorithm>

namespace sheen::assets {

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
    return "fileFormatVersion: 2\nguid: " + guid +
           "\nShaderImporter:\n  externalObjects: {}\n  defaultTextures: []\n  nonModifiableTextures: []\n"
           "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
}

std::string nativeMeta(const std::string& guid, std::int64_t mainObject) {
    return fmt::format("fileFormatVersion: 2\nguid: {}\nNativeFormatImporter:\n  externalObjects: {{}}\n"
                       "  mainObjectFileID: {}\n  userData: \n  assetBundleName: \n  assetBundleVariant: \n",
                       guid, mainObject);
}

} // namespace sheen::assets
