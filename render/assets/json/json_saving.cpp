#include "render/assets/json/json_saving.h"

#include "render/compiler/source/files.h"

#include <nlohmann/json.hpp>

#include <QStringConverter>

namespace sheen::assets {
namespace {

/// Without a byte order mark, and with U+FFFD for the bytes that are not UTF-8, as readText() gives it.
std::string readableJson(const std::string& text) {
    return QString(QStringDecoder(QStringConverter::Utf8)(text)).toStdString();
}

/// Nothing if the edits do not lead to a file that says `json`.
std::optional<std::string> patchedUntilEqual(std::string text, const std::string& model, const JsonOutput& json,
                                             const std::string& path, const JsonFormat& format) {
    const Result<JsonOutput> wanted = format.normalise(formatJson(json), path);
    Result<JsonOutput> said = format.normalise(readableJson(text), model);
    // An edit can give effect to a key that had none, such as a value that was also the old material's.
    constexpr int mostRounds = 3;
    for (int round = 0; round < mostRounds; ++round) {
        const Result<Json> written = parseJson(path, readableJson(text));
        if (!written)
            break;
        text = patchJson(text, *written, said.value_or(JsonOutput()), wanted.value_or(json), format.respell);
        // While a file that it names is missing, there is nothing to compare.
        if (!wanted)
            return text;
        said = format.normalise(readableJson(text), path);
        if (said && *said == *wanted)
            return text;
    }
    return std::nullopt;
}

} // namespace

Result<std::string> jsonFileBytes(const JsonOutput& json, const std::string& path, const std::string& model,
                                  const JsonFormat& format) {
    if (!readJsonFile(model))
        return formatJson(json);
    std::string text = readBytes(model).value_or("");
    const auto encoding = QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        text = QString(QStringDecoder(encoding)(text)).toStdString();
    const std::optional<std::string> patched = patchedUntilEqual(std::move(text), model, json, path, format);
    if (!patched && model == path)
        return failure(code::unpatchableFile, {path},
                       phrase("the changes cannot be fitted into the file, so it was left alone; save under "
                              "another name"));
    if (!patched)
        return formatJson(json);
    if (encoding == QStringConverter::Utf8)
        return *patched;
    QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(*patched))).toStdString();
}

} // namespace sheen::assets
