#include "render/assets/unity/yaml.h"

#include "render/assets/unity/mat_record.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/source_file.h"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <sstream>

namespace sheen::assets {
namespace {

/// The parser manages about this much in a second. Real materials are a few kilobytes.
constexpr std::size_t mostYamlBytes = 1 << 20;
/// For a mesh's blend shapes, a prefab instance's overrides, and a model's .meta.
constexpr std::size_t mostBulkBytes = 64 << 20;

struct YamlFault {
    Code code;
    std::size_t offset;
    std::string message;
};

/// yaml-cpp's own tree would drop the positions of keys, and expand aliases.
class YamlTreeBuilder final : public YAML::EventHandler {
public:
    YamlTreeBuilder(std::size_t base, std::size_t size) : m_base(base), m_valuesLeft(size + 2) {}

    UnityNode take() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { addScalar(mark, ""); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override { addScalar(mark, ""); }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& text) override {
        addScalar(mark, text);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        open(mark, UnityNode::Kind::List);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        open(mark, UnityNode::Kind::Map);
    }
    void OnSequenceEnd() override { m_open.pop_back(); }
    void OnMapEnd() override { m_open.pop_back(); }

private:
    std::size_t offsetOf(const YAML::Mark& mark) const {
        return m_base + static_cast<std::size_t>(std::max(mark.pos, 0));
    }

    UnityNode& add(const YAML::Mark& mark, UnityNode::Kind kind) {
        // Some broken input makes the parser report values without end.
        --m_valuesLeft;
        if (m_valuesLeft == 0)
            throw YamlFault{code::invalidYaml, offsetOf(mark), phrase("this is not valid YAML")};
        UnityNode& node = m_open.empty() ? m_root : m_open.back()->children.emplace_back();
        node.kind = kind;
        node.keyOffset = node.offset = offsetOf(mark);
        if (m_key) {
            node.key = std::move(*m_key);
            node.keyOffset = m_keyOffset;
            m_key.reset();
        }
        return node;
    }

    void addScalar(const YAML::Mark& mark, const std::string& text) {
        if (!m_key && !m_open.empty() && m_open.back()->kind == UnityNode::Kind::Map) {
            m_key = text;
            m_keyOffset = offsetOf(mark);
        } else {
            add(mark, UnityNode::Kind::Scalar).text = text;
        }
    }

    void open(const YAML::Mark& mark, UnityNode::Kind kind) {
        m_open.push_back(&add(mark, kind));
        if (std::ssize(m_open) > limits::nesting)
            throw YamlFault{code::overLimit, offsetOf(mark),
                            phrase("the nesting is deeper than the limit of {}", limits::nesting)};
    }

    std::size_t m_base;
    std::size_t m_valuesLeft;
    UnityNode m_root;
    std::vector<UnityNode*> m_open;
    std::optional<std::string> m_key;
    std::size_t m_keyOffset = 0;
};

/// `body` is the part of `text` that starts at `begin`.
Result<UnityNode> parseYamlPart(std::string body, std::size_t begin, std::string_view text, const std::string& path,
                                std::size_t limit) {
    if (body.size() > limit)
        return failure(code::overLimit, {path}, phrase("the file is larger than the limit of {} MB", limit >> 20));
    for (std::size_t index = 0; index < body.size(); ++index) {
        if (body[index] == '\r' && body[index + 1] != '\n')
            body[index] = '\n';
    }
    try {
        std::istringstream stream(body);
        YamlTreeBuilder builder(begin, body.size());
        YAML::Parser(stream).HandleNextDocument(builder);
        return builder.take();
    } catch (const YAML::Exception& error) {
        return failure(code::invalidYaml,
                       locateOffset(text, path, begin + static_cast<std::size_t>(std::max(error.mark.pos, 0))),
                       phrase("this is not valid YAML: {}", error.msg));
    } catch (const YamlFault& fault) {
        return failure(fault.code, locateOffset(text, path, fault.offset), fault.message);
    }
}

std::size_t endOfLine(std::string_view text, std::size_t offset) {
    // Many times quicker than find_first_of() over a line of pixels.
    while (offset < text.size() && text[offset] != '\n' && text[offset] != '\r')
        ++offset;
    return offset;
}

/// Where the next line that opens a document starts, or the end of the text.
std::size_t nextYamlDocument(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find("--- !u!", from); at != std::string_view::npos; at = text.find("--- !u!", at + 1)) {
        if (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r')
            return at;
    }
    return text.size();
}

/// Each is what follows a line such as "--- !u!28 &2800000".
std::vector<UnityFile::Object> listYamlObjects(std::string_view text) {
    std::vector<UnityFile::Object> objects;
    const char lineBreak = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    int lines = 1;
    std::size_t counted = 0;
    for (std::size_t at = nextYamlDocument(text, 0); at < text.size();) {
        UnityFile::Object& object = objects.emplace_back();
        lines += static_cast<int>(std::count(text.begin() + counted, text.begin() + at, lineBreak));
        counted = at;
        object.line = lines;
        object.offset = endOfLine(text, at);
        const std::string_view line = text.substr(at, object.offset - at);
        const char* const lineEnd = line.data() + line.size();
        std::from_chars(line.data() + std::string_view("--- !u!").size(), lineEnd, object.classId);
        std::from_chars(line.data() + (line.find('&') + 1), lineEnd, object.fileId);
        at = nextYamlDocument(text, object.offset);
        object.size = at - object.offset;
    }
    return objects;
}

/// Takes pixels, vertices or indices out of the text, since they are megabytes of hexadecimal on one line.
std::string cutBytes(std::string& body, std::string_view key) {
    const std::size_t at = body.find(key);
    if (at == std::string::npos)
        return {};
    const std::size_t begin = at + key.size();
    const std::size_t size = endOfLine(body, begin) - begin;
    std::string bytes =
        QByteArray::fromHex(QByteArray::fromRawData(&body[begin], static_cast<qsizetype>(size))).toStdString();
    body.erase(begin, size);
    return bytes;
}

/// Puts them where the binary form has them.
void restoreBytes(UnityNode& node, std::string_view key, std::string& bytes) {
    for (UnityNode& field : node.children) {
        if (field.key == key)
            field.text.swap(bytes);
        else if (field.key == "m_VertexData")
            restoreBytes(field, key, bytes);
    }
}

/// An object's text without its other fields. Unity indents a field by two spaces, and all within it by more or a dash.
std::string withOnlyFields(std::string_view body, UnityFile::Fields wanted) {
    std::string kept;
    bool keeps = true;
    for (std::size_t at = 0; at < body.size();) {
        const std::string_view line = body.substr(at, endOfLine(body, at) + 1 - at);
        if (line.size() > 2 && line.starts_with("  ") && line[2] > ' ' && line[2] != '-')
            keeps = std::ranges::count(wanted, line.substr(2, line.find(':') - 2)) > 0;
        if (keeps)
            kept += line;
        at += line.size();
    }
    return kept;
}

Result<UnityNode> readYamlObject(std::string_view text, const std::string& path, const UnityFile::Object& stored,
                                 UnityFile::Fields wanted) {
    const std::string_view whole = text.substr(stored.offset, stored.size);
    std::string body = wanted.empty() ? std::string(whole) : withOnlyFields(whole, wanted);
    std::string data = cutBytes(body, " _typelessdata: ");
    std::string indices = cutBytes(body, " m_IndexBuffer: ");
    Result<UnityNode> document = parseYamlPart(std::move(body), stored.offset, text, path,
                                               stored.classId == materialClassId ? mostYamlBytes : mostBulkBytes);
    // Only the whole text has the fault in its true place.
    if (!document)
        return wanted.empty() ? document : readYamlObject(text, path, stored, {});

    UnityNode object = document->children.empty() ? UnityNode() : std::move(document->children.front());
    restoreBytes(object, object["image data"].exists() ? "image data" : "m_DataSize", data);
    restoreBytes(object, "m_IndexBuffer", indices);
    return object;
}

} // namespace

Result<UnityNode> parseYaml(std::string_view text, const std::string& path) {
    return parseYamlPart(std::string(text), 0, text, path, mostBulkBytes);
}

UnityFile openYamlAsset(std::string_view text, const std::string& path) {
    return {listYamlObjects(text), std::bind_front(readYamlObject, text, path)};
}

YamlExtent findYamlField(std::string_view text, std::string_view key) {
    const std::size_t begin = text.find(fmt::format("\n  {}:", key));
    if (begin == std::string_view::npos)
        return {};
    std::size_t end = text.find('\n', begin + 1);
    while (end != std::string_view::npos && text.substr(end + 1).starts_with("   "))
        end = text.find('\n', end + 1);
    return {begin, std::min(end, text.size()) - begin};
}

Location locateOffset(std::string_view text, const std::string& path, std::size_t offset) {
    const SourceFile before(path, text.substr(0, offset));
    const auto end = static_cast<std::uint32_t>(before.text().size());
    return before.locate(end, end);
}

std::string yamlText(std::string_view text) {
    if (text.empty())
        return {};
    YAML::Emitter emitter;
    emitter << std::string(text);
    return emitter.c_str();
}

std::string yamlNumber(float number) {
    if (std::isinf(number))
        return number < 0 ? "-Infinity" : "Infinity";
    // Unity writes the fewest digits that read back alike, and no exponent at ordinary sizes.
    char digits[64];
    return {digits, std::to_chars(digits, std::end(digits), number, std::chars_format::fixed).ptr};
}

} // namespace sheen::assets
