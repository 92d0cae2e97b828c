#include "editor/document/source_document.h"

#include "editor/document/set_up.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/passes/shader.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/spare_memory.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/utf8.h"
#include "render/os/gbk.h"

#include <QStringConverter>

namespace sheen::editor {
namespace {

using Encoding = SourceDocument::Encoding;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

const char* converterName(Encoding encoding) {
    return encoding == Encoding::Utf16LittleEndian ? "UTF-16LE" : "UTF-16BE";
}

std::string decodeAs(Encoding encoding, const std::string& bytes) {
    if (encoding == Encoding::Utf8 || encoding == Encoding::Utf8WithMark)
        return bytes.substr(encoding == Encoding::Utf8 ? 0 : utf8Mark.size());
    if (encoding == Encoding::Gbk)
        return os::fromGbk(bytes);
    return QString(QStringDecoder(converterName(encoding)).decode(QByteArray::fromStdString(bytes))).toStdString();
}

std::string encodeAs(Encoding encoding, const std::string& text) {
    if (encoding == Encoding::Utf8 || encoding == Encoding::Utf8WithMark) {
        std::string bytes = roomFor(text.size());
        bytes.append(encoding == Encoding::Utf8 ? "" : utf8Mark).append(text);
        return bytes;
    }
    // No character may be lost to the encoding.
    if (encoding == Encoding::Gbk)
        return os::toGbk(text).value_or(std::string(utf8Mark) + text);
    QStringEncoder encoder(converterName(encoding), QStringEncoder::Flag::WriteBom);
    return QByteArray(encoder.encode(QString::fromStdString(text))).toStdString();
}

} // namespace

SourceDocument::SourceDocument(std::string path, std::string bytes) : m_path(std::move(path)) {
    markOnDisk(std::move(bytes));
    // Else the first keystroke would move the whole text.
    m_text.reserve(m_savedText.size() + m_savedText.size() / 8);
    m_text = m_savedText;
}

std::string SourceDocument::file() const {
    return passes::fileBehind(m_path);
}

bool SourceDocument::isCompanion(const std::string& path) {
    const bool isScene = assets::formatOf(path) == assets::Format::Scene && !path.ends_with(passes::sidecarSuffix);
    return isScene || assets::assetKindOf(path) == assets::AssetKind::Material ||
           path.ends_with(assets::metaPathOf(""));
}

std::int64_t SourceDocument::mostBytesOf(const std::string& path) {
    return isCompanion(path) ? limits::importedBytes : limits::sourceBytes;
}

QString SourceDocument::title() const {
    const bool isSetUp = isCompanion() && folderOf(m_path) == folderOf(setUpFileOf({}));
    return isSetUp ? tr("a shader's set-up") : QString::fromStdString(fileNameOf(m_path));
}

bool SourceDocument::isGenerated() const {
    return passes::isGeneratedPath(m_path);
}

void SourceDocument::takeImport(const passes::ShaderPtr& shader) {
    const std::optional<Diagnostic> failure =
        shader->source ? std::nullopt : std::optional(shader->diagnostics.front());
    if (failure == m_importFailure && (failure || shader == m_imported))
        return;
    m_importFailure = failure;
    if (!failure) {
        m_imported = shader;
        markOnDisk(std::string(shader->source->text()));
        replaceText(m_savedText);
    }
    emit importChanged();
}

std::string SourceDocument::decode(const std::string& bytes) {
    if (bytes.starts_with(utf8Mark))
        m_encoding = Encoding::Utf8WithMark;
    else if (bytes.starts_with("\xFF\xFE"))
        m_encoding = Encoding::Utf16LittleEndian;
    else if (bytes.starts_with("\xFE\xFF"))
        m_encoding = Encoding::Utf16BigEndian;
    else if (m_encoding != Encoding::Gbk || encodeAs(m_encoding, decodeAs(m_encoding, bytes)) != bytes)
        m_encoding = Encoding::Utf8;
    return decodeAs(m_encoding, bytes);
}

void SourceDocument::markOnDisk(std::string bytes) {
    m_savedText = decode(bytes);
    m_diskBytes = std::move(bytes);
    m_conflictingBytes.reset();
    m_missing = false;
}

std::string SourceDocument::compilerText() const {
    return hasForeignBytes() ? QString::fromStdString(m_text).toStdString() : m_text;
}

std::string_view SourceDocument::lineEnd() const {
    const std::size_t end = m_text.find_first_of("\r\n");
    if (end == std::string::npos || m_text[end] == '\n')
        return "\n";
    return m_text.compare(end, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

bool SourceDocument::hasForeignBytes() const {
    // The compiler drops a second byte order mark too.
    return m_text.starts_with(utf8Mark) || !QByteArrayView(m_text).isValidUtf8();
}

std::string SourceDocument::bytes() const {
    return m_text == m_savedText ? m_diskBytes : encodeAs(m_encoding, m_text);
}

void SourceDocument::restoreBytes(const std::string& bytes) {
    replaceText(decode(bytes));
}

void SourceDocument::setText(std::string_view text) {
    const auto [head, tail] = sharedEnds(m_text, text);
    if (head == m_text.size() && head == text.size())
        return;
    m_text.replace(head, m_text.size() - head - tail, text.substr(head, text.size() - head - tail));
    emit textChanged();
}

void SourceDocument::replaceText(std::string text) {
    if (text == m_text)
        return;
    m_text = std::move(text);
    emit textReplaced();
    emit textChanged();
}

void SourceDocument::edit(const std::vector<Edit>& edits) {
    if (edits.empty())
        return;
    m_text = applyEdits(m_text, edits);
    emit textEdited(edits);
    emit textChanged();
}

bool SourceDocument::readAsGbk() {
    if (m_encoding != Encoding::Utf8)
        return false;
    std::string decoded = decodeAs(Encoding::Gbk, m_text);
    if (encodeAs(Encoding::Gbk, decoded) != m_text)
        return false;
    m_encoding = Encoding::Gbk;
    m_savedText = decodeAs(m_encoding, m_diskBytes);
    replaceText(std::move(decoded));
    emit stateChanged();
    return true;
}

std::size_t SourceDocument::startOfNextLine(std::size_t offset) const {
    const std::size_t end = m_text.find_first_of("\r\n", offset);
    return end == std::string::npos ? m_text.size() : end + (m_text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
}

std::size_t SourceDocument::offsetAt(int line, int column) const {
    std::size_t offset = 0;
    for (; line > 1 && offset < m_text.size(); --line)
        offset = startOfNextLine(offset);
    return afterCharacters(offset, column - 1);
}

bool SourceDocument::holds(const SourceFile& source) const {
    return SourceFile(m_path, compilerText()).text() == source.text();
}

std::vector<Edit> SourceDocument::ownEdits(const SourceFile& source, std::vector<Edit> edits) const {
    const bool isPlain = !hasForeignBytes();
    std::uint32_t passed = 0;
    std::size_t offset = 0;
    const auto advanceTo = [&](std::uint32_t target) {
        if (const int line = source.lineAt(target), from = source.lineAt(passed); line > from) {
            for (int left = line - from; left > 0; --left)
                offset = startOfNextLine(offset);
            passed = source.offsetAt(line, 1);
        }
        const std::string_view skipped = source.text().substr(passed, target - passed);
        offset = isPlain ? offset + skipped.size() : afterCharacters(offset, characterCount(skipped));
        passed = target;
        return static_cast<std::uint32_t>(offset);
    };
    const QByteArray end = QByteArray::fromStdString(std::string(lineEnd()));
    for (Edit& edit : edits)
        edit = {advanceTo(edit.begin), advanceTo(edit.end),
                QByteArray::fromStdString(edit.text).replace('\n', end).toStdString()};
    return edits;
}

std::size_t SourceDocument::afterCharacters(std::size_t offset, int count) const {
    // The compiler saw each byte that is not UTF-8 as one replacement character.
    for (; count > 0 && offset < m_text.size() && m_text[offset] != '\r' && m_text[offset] != '\n'; --count) {
        const QByteArrayView rest = QByteArrayView(m_text).sliced(static_cast<qsizetype>(offset));
        qsizetype length = 1;
        while (length <= std::min<qsizetype>(4, rest.size()) && !rest.first(length).isValidUtf8())
            ++length;
        offset += length <= std::min<qsizetype>(4, rest.size()) ? static_cast<std::size_t>(length) : 1;
    }
    return offset;
}

void SourceDocument::checkDisk() {
    if (isGenerated())
        return;
    Result<std::string> onDisk = readBytes(m_path, mostBytesOf(m_path));
    m_missing = !onDisk;
    if (onDisk && *onDisk == m_diskBytes) {
        m_conflictingBytes.reset();
    } else if (onDisk) {
        const bool nothingToLose = m_text == m_savedText || *onDisk == bytes();
        m_conflictingBytes = std::move(*onDisk);
        if (nothingToLose)
            takeDiskVersion();
    }
    emit stateChanged();
}

void SourceDocument::keepEdits() {
    if (!m_conflictingBytes)
        return;
    const Encoding own = m_encoding;
    markOnDisk(*m_conflictingBytes);
    m_encoding = own;
    emit stateChanged();
}

void SourceDocument::takeDiskVersion() {
    if (!m_conflictingBytes)
        return;
    if (m_text != m_savedText && *m_conflictingBytes != bytes())
        emit reverting();
    markOnDisk(*m_conflictingBytes);
    replaceText(m_savedText);
    emit stateChanged();
}

Result<void> SourceDocument::saveAs(const std::string& path) {
    std::string contents = bytes();
    if (Result<void> written = writeAtomically(path, contents); !written)
        return written;
    m_path = path;
    markOnDisk(std::move(contents));
    emit stateChanged();
    return {};
}

} // namespace sheen::editor
