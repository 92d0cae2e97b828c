#include "render/assets/unity/mat_text.h"
#include "render/assets/unity/mat_values.h"
#include "render/assets/unity/yaml.h"

#include <algorithm>

namespace sheen::assets {
namespace {

/// Collects edits to the text of a YAML file, each confined to one field.
class YamlEdits {
public:
    explicit YamlEdits(std::string_view text) : m_text(text) {
        const std::size_t end = lineEnd(0);
        m_lineBreak = text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
    }

    std::size_t columnOf(const UnityNode& field) const { return field.keyOffset - lineStart(field.keyOffset); }

    /// `text` is all that follows the colon.
    void replaceValue(const UnityNode& field, std::string text) {
        m_edits.push_back({m_text.find(':', field.keyOffset) + 1, fieldEnd(field), std::move(text)});
    }

    void replaceNumber(const UnityNode& field, float number) {
        m_edits.push_back({field.offset, field.offset + field.text.size(), yamlNumber(number)});
    }

    /// Each of `lines` starts with its line break.
    void insertAfter(const UnityNode& field, std::string lines) { insert(fieldEnd(field), std::move(lines)); }
    void insertBefore(const UnityNode& field, std::string lines) {
        insert(m_text.find_last_not_of("\r\n", lineStart(field.keyOffset) - 1) + 1, std::move(lines));
    }

    std::string applied() {
        std::stable_sort(m_edits.begin(), m_edits.end(),
                         [](const Edit& a, const Edit& b) { return a.begin < b.begin; });
        std::string result;
        std::size_t copied = 0;
        for (const Edit& edit : m_edits) {
            if (edit.begin < copied || edit.end < edit.begin || edit.end > m_text.size())
                continue;
            result += m_text.substr(copied, edit.begin - copied);
            for (const char character : edit.text)
                result += character == '\n' ? m_lineBreak : std::string_view(&character, 1);
            copied = edit.end;
        }
        return result.append(m_text.substr(copied));
    }

private:
    struct Edit {
        std::size_t begin;
        std::size_t end;
        std::string text;
    };

    void insert(std::size_t offset, std::string text) { m_edits.push_back({offset, offset, std::move(text)}); }
    std::size_t lineStart(std::size_t offset) const { return m_text.find_last_of("\r\n", offset) + 1; }
    std::size_t lineEnd(std::size_t offset) const {
        return std::min(m_text.find_first_of("\r\n", offset), m_text.size());
    }

    /// A field goes on through the lines that are indented further, and through list items at its own depth.
    std::size_t fieldEnd(const UnityNode& field) const {
        const std::size_t column = columnOf(field);
        std::size_t end = lineEnd(field.keyOffset);
        for (std::size_t next = 0; (next = m_text.find_first_not_of(" \r\n", end)) != std::string_view::npos;) {
            const std::size_t indent = next - lineStart(next);
            if (indent < column || (indent == column && m_text[next] != '-'))
                break;
            end = lineEnd(next);
        }
        return end;
    }

    std::string_view m_text;
    std::string_view m_lineBreak;
    std::vector<Edit> m_edits;
};

class MatPatcher {
public:
    MatPatcher(const MatFile& file, const MatRecord& after)
        : m_object(file.object), m_saved(file.object["m_SavedProperties"]), m_before(file.record), m_after(after),
          m_edits(file.bytes) {}

    std::string patched() {
        const std::size_t column = m_edits.columnOf(m_saved);
        if (m_after.shader != m_before.shader)
            setField("m_Shader", spellMatValue(m_after.shader, column));
        if (m_after.parent != m_before.parent)
            setField("m_Parent", spellMatValue(m_after.parent, column));
        if (m_after.overriddenSettings != m_before.overriddenSettings)
            setField("m_ModifiedSerializedProperties", fmt::format(" {}", m_after.overriddenSettings));
        if (m_after.keywords != m_before.keywords)
            patchKeywords(column);
        if (m_after.lightmapFlags != m_before.lightmapFlags)
            setField("m_LightmapFlags", fmt::format(" {}", m_after.lightmapFlags));
        if (m_after.queue != m_before.queue)
            setField("m_CustomRenderQueue", fmt::format(" {}", m_after.queue));
        if (m_after.tags != m_before.tags)
            setField("stringTagMap", spellMatValue(m_after.tags, column));
        if (m_after.disabledPasses != m_before.disabledPasses)
            setField("disabledShaderPasses", spellMatValue(m_after.disabledPasses, column));
        patchSection("m_TexEnvs", m_before.textures, m_after.textures);
        patchSection("m_Ints", m_before.integers, m_after.integers);
        patchSection("m_Floats", m_before.floats, m_after.floats);
        patchSection("m_Colors", m_before.colors, m_after.colors);
        if (!m_newSections.empty())
            m_edits.insertAfter(m_saved, m_newSections);
        return m_edits.applied();
    }

private:
    enum class EntryShape { RepeatedData, FirstSecond, OneKey };

    void setField(std::string_view key, std::string value) {
        if (m_object[key].exists())
            m_edits.replaceValue(m_object[key], std::move(value));
        else
            m_edits.insertBefore(m_saved, newMatLine(m_edits.columnOf(m_saved)) + std::string(key) + ':' + value);
    }

    void patchKeywords(std::size_t column) {
        std::vector<std::string> keywords(m_after.keywords.begin(), m_after.keywords.end());
        if (!m_object["m_ValidKeywords"].exists()) {
            const bool isList = m_object["m_ShaderKeywords"].kind == UnityNode::Kind::List;
            setField("m_ShaderKeywords", isList ? spellMatValue(keywords, column) : spellKeywordText(keywords));
            return;
        }
        std::vector<std::string> invalid = keywordsIn(m_object["m_InvalidKeywords"]);
        if (std::erase_if(invalid, [&](const std::string& keyword) { return !m_after.keywords.contains(keyword); }) > 0)
            setField("m_InvalidKeywords", spellMatValue(invalid, column));
        std::erase_if(keywords, [&](const std::string& keyword) { return std::ranges::count(invalid, keyword) > 0; });
        if (keywords != keywordsIn(m_object["m_ValidKeywords"]))
            setField("m_ValidKeywords", spellMatValue(keywords, column));
    }

    template <int size>
    void patchVector(const UnityNode& node, std::string_view fields, glm::vec<size, float> before,
                     glm::vec<size, float> after) {
        if (before != after && std::ssize(node.children) < size) {
            m_edits.replaceValue(node, spellMatValue(after, 0));
            return;
        }
        for (int index = 0; index < size; ++index) {
            if (before[index] != after[index])
                m_edits.replaceNumber(node[fields.substr(index, 1)], after[index]);
        }
    }

    void patchValue(const UnityNode& node, float, float after) { m_edits.replaceNumber(node, after); }
    void patchValue(const UnityNode& node, glm::vec4 before, glm::vec4 after) {
        patchVector(node, "rgba", before, after);
    }
    void patchValue(const UnityNode& node, const SavedTexture& before, const SavedTexture& after) {
        if (!node["m_Texture"].exists() || !node["m_Scale"].exists() || !node["m_Offset"].exists()) {
            m_edits.replaceValue(node, spellMatValue(after, m_edits.columnOf(node)));
            return;
        }
        if (before.texture != after.texture)
            m_edits.replaceValue(node["m_Texture"], spellMatValue(after.texture, 0));
        patchVector(node["m_Scale"], "xy", before.scale, after.scale);
        patchVector(node["m_Offset"], "xy", before.offset, after.offset);
    }

    EntryShape entryShape() const {
        EntryShape shape = m_saved["serializedVersion"].integer(3) < 3 ? EntryShape::FirstSecond : EntryShape::OneKey;
        for (const UnityNode& section : m_saved.children) {
            if (section.kind == UnityNode::Kind::Map)
                return EntryShape::RepeatedData;
            if (!section.children.empty())
                shape = section.children.front()["first"].exists() ? EntryShape::FirstSecond : EntryShape::OneKey;
        }
        return shape;
    }

    /// `column` is that of the section's key.
    template <class Saved>
    std::string spellEntry(const std::string& name, const Saved& value, std::size_t column) const {
        const EntryShape shape = entryShape();
        if (shape == EntryShape::OneKey)
            return newMatLine(column) + "- " + yamlText(name) + ':' + spellMatValue(value, column + 2);
        const std::size_t inner = column + (shape == EntryShape::RepeatedData ? 4 : 2);
        const std::string opening = shape == EntryShape::RepeatedData
                                        ? newMatLine(column + 2) + "data:" + newMatLine(inner)
                                        : newMatLine(column) + "- ";
        return opening + "first:" + newMatLine(inner + 2) + "name: " + yamlText(name) + newMatLine(inner) +
               "second:" + spellMatValue(value, inner);
    }

    template <class Section>
    void patchSection(std::string_view key, const Section& before, const Section& after) {
        const UnityNode& section = m_saved[key];
        const std::vector<NamedNode> entries = namedEntries(section);
        const std::size_t column = section.exists() ? m_edits.columnOf(section) : m_edits.columnOf(m_saved) + 2;
        std::string appended;
        for (const auto& property : after) {
            const std::string& name = property.first;
            if (const auto old = before.find(name); old != before.end()) {
                if (old->second != property.second)
                    patchValue(*std::ranges::find(entries, name, &NamedNode::name)->value, old->second,
                               property.second);
                continue;
            }
            // Unity keeps its lists sorted by name.
            const auto next = std::ranges::find_if(entries, [&](const NamedNode& entry) { return entry.name > name; });
            if (section.kind == UnityNode::Kind::List && next != entries.end())
                m_edits.insertBefore(next->entry->children.front(), spellEntry(name, property.second, column));
            else
                appended += spellEntry(name, property.second, column);
        }
        if (appended.empty())
            return;
        if (!section.exists())
            m_newSections += newMatLine(column) + std::string(key) + ':' + appended;
        else if (entries.empty())
            m_edits.replaceValue(section, appended);
        else
            m_edits.insertAfter(section, appended);
    }

    const UnityNode& m_object;
    const UnityNode& m_saved;
    const MatRecord& m_before;
    const MatRecord& m_after;
    YamlEdits m_edits;
    std::string m_newSections;
};

} // namespace

Result<std::string> patchMat(const MatFile& file, const MatRecord& record) {
    std::string text = MatPatcher(file, record).patched();
    // Hand-written YAML can take shapes that the edits do not foresee. Better no save than a wrong one.
    const Result<MatFile> check = parseMatFile(text, file.path);
    if (!check || check->record != record)
        return failure(
            code::unpatchableFile, {file.path},
            phrase("the file is not laid out as Unity writes it, so it was left alone; save it under another name"));
    if (file.encoding == QStringConverter::Utf8)
        return text;
    // Reading UTF-8 drops the byte order mark.
    QStringEncoder encoder(file.encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

} // namespace sheen::assets
