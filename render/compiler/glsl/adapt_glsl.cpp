#include "render/compiler/glsl/loop_guard.h"
#include "render/compiler/glsl/translate.h"
#include "render/compiler/glsl/written_loops.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace sheen::glsl {
namespace {

using Table = std::map<std::string_view, std::string_view>;

// clang-format off
const Table legacyNames = {
    {"gl_Vertex", "sheen_Vertex"}, {"gl_Normal", "sheen_Normal"}, {"gl_Color", "sheen_Color"},
    {"gl_MultiTexCoord0", "sheen_TexCoord0"}, {"gl_MultiTexCoord1", "sheen_TexCoord1"},
    {"gl_MultiTexCoord2", "sheen_TexCoord2"}, {"gl_MultiTexCoord3", "sheen_TexCoord3"},
    {"gl_FragColor", "sheen_FragData0"}, {"gl_FragData", "sheen_FragData"}, {"gl_TexCoord", "sheen_TexCoords"},
    {"gl_ModelViewMatrix", "(transpose(unity_MatrixV) * transpose(unity_ObjectToWorld))"},
    {"gl_ModelViewProjectionMatrix", "(transpose(unity_MatrixVP) * transpose(unity_ObjectToWorld))"},
    {"gl_ProjectionMatrix", "transpose(glstate_matrix_projection)"},
    {"gl_NormalMatrix", "(mat3(unity_MatrixInvV) * mat3(unity_WorldToObject))"},
    {"gl_ModelViewMatrixInverseTranspose", "(unity_MatrixInvV * unity_WorldToObject)"},
    {"ftransform", "sheen_ftransform"}, {"attribute", "in"},
    {"texture2D", "texture"}, {"texture3D", "texture"}, {"textureCube", "texture"}, {"texture2DProj", "textureProj"},
    {"texture2DLod", "textureLod"}, {"textureCubeLod", "textureLod"}, {"texture2DLodEXT", "textureLod"},
    {"texture2DProjLod", "textureProjLod"}, {"samplerExternalOES", "sampler2D"}, {"textureExternal", "texture"}};
const Table upgradedUniforms = {
    {"_Object2World", "unity_ObjectToWorld"}, {"_World2Object", "unity_WorldToObject"}, {"_LightMatrix0", "unity_WorldToLight"}};
const std::map<std::string_view, int> attributeLocations = {
    {"sheen_Vertex", 0}, {"in_POSITION0", 0}, {"_glesVertex", 0}, {"sheen_Normal", 1}, {"in_NORMAL0", 1}, {"_glesNormal", 1},
    {"Tangent", 2}, {"TANGENT", 2}, {"in_TANGENT0", 2}, {"_glesTANGENT", 2}, {"sheen_Color", 3}, {"in_COLOR0", 3}, {"_glesColor", 3},
    {"sheen_TexCoord0", 4}, {"in_TEXCOORD0", 4}, {"_glesMultiTexCoord0", 4}, {"sheen_TexCoord1", 5}, {"in_TEXCOORD1", 5},
    {"_glesMultiTexCoord1", 5}, {"sheen_TexCoord2", 6}, {"in_TEXCOORD2", 6}, {"sheen_TexCoord3", 7}, {"in_TEXCOORD3", 7}};
constexpr std::string_view engineMatrices[] = {"unity_ObjectToWorld", "unity_WorldToObject", "unity_MatrixV",
    "unity_MatrixInvV", "unity_MatrixVP", "glstate_matrix_projection"};
constexpr std::string_view stageMacros[] = {"VERTEX", "HULL", "DOMAIN", "GEOMETRY", "FRAGMENT"};
// clang-format on

bool isPrecisionWord(std::string_view word) {
    return word == "lowp" || word == "mediump" || word == "highp";
}

std::optional<Uniform> numericUniform(std::string_view type) {
    const std::map<std::string_view, Component> kinds = {
        {"float", Component::Float}, {"int", Component::Int},   {"uint", Component::Uint},
        {"bool", Component::Bool},   {"vec", Component::Float}, {"ivec", Component::Int},
        {"uvec", Component::Uint},   {"bvec", Component::Bool}, {"mat", Component::Float}};
    const std::size_t digit = type.find_first_of("234");
    const auto kind = kinds.find(type.substr(0, digit));
    if (kind == kinds.end())
        return std::nullopt;
    return Uniform{.component = kind->second,
                   .rows = kind->first == "mat" && digit < type.size() ? type[digit] - '0' : 1,
                   .columns = digit < type.size() ? std::clamp(type.back() - '0', 2, 4) : 1};
}

std::optional<Sampler> samplerUniform(std::string_view type) {
    const std::map<std::string_view, TextureShape> shapes = {
        {"sampler2D", TextureShape::Flat},          {"sampler2DShadow", TextureShape::Flat},
        {"samplerExternalOES", TextureShape::Flat}, {"sampler3D", TextureShape::Volume},
        {"samplerCube", TextureShape::Cube},        {"sampler2DArray", TextureShape::FlatArray}};
    const auto shape = shapes.find(type);
    if (shape == shapes.end())
        return std::nullopt;
    return Sampler{.shape = shape->second, .comparesDepth = type.ends_with("Shadow")};
}

/// Rewrites the author's tokens for a core profile, line for line.
class GlslAdapter {
public:
    GlslAdapter(const cg::Input& input, const Location& block) : m_input(input) {
        m_draft.program.location = block;
        m_glsl = readGlsl(input, m_draft);
        m_before.resize(m_glsl.tokens.size() + 1);
        m_loopGuards = guardWrittenLoops(m_glsl.tokens, m_draft);
    }

    Translation adapt() {
        std::set<std::string_view> words;
        for (std::size_t i = 0; i < m_glsl.tokens.size(); ++i) {
            words.insert(at(i));
            if (!m_glsl.tokens[i].inDirective)
                inspect(i);
        }
        if (hasErrors(m_draft.diagnostics))
            return {nullptr, std::move(m_draft.diagnostics)};
        for (const std::string_view name : engineMatrices)
            m_draft.program.uniforms.push_back({std::string(name), std::string(name), Component::Float, 4, 4});
        m_matrices.insert(std::begin(engineMatrices), std::end(engineMatrices));
        m_draft.program.attributes = 0xff;
        m_draft.program.colorOutputs = words.contains("gl_FragData") ? 0xf : 1;
        if (words.contains("HULL")) {
            m_draft.program.primitive = Primitive::Patches;
            m_draft.program.patchVertices = 3;
        }
        for (const Stage stage : {Stage::Vertex, Stage::Hull, Stage::Domain, Stage::Geometry, Stage::Fragment})
            if (stage == Stage::Vertex || stage == Stage::Fragment ||
                words.contains(stageMacros[static_cast<int>(stage)]))
                m_draft.program.stages.push_back(writeStage(stage, words));
        computeHashes(m_draft.program);
        return {std::make_shared<const Program>(std::move(m_draft.program)), std::move(m_draft.diagnostics)};
    }

private:
    struct Insertion {
        std::string text;
        bool dropsToken = false;
        bool declares = false;
    };

    std::string_view at(std::size_t i) const { return i < m_glsl.tokens.size() ? m_glsl.tokens[i].text : ""; }

    /// The index after the bracket that closes the one at `i`.
    std::size_t pastBrackets(std::size_t i) const {
        constexpr std::size_t longestSearch = 2000;
        const std::size_t end = std::min(m_glsl.tokens.size(), i + longestSearch);
        for (int depth = 0; i < end;) {
            depth += (at(i) == "(" || at(i) == "[") - (at(i) == ")" || at(i) == "]");
            ++i;
            if (depth == 0)
                break;
        }
        return i;
    }

    void inspect(std::size_t i) {
        const std::size_t type = i + 1 + isPrecisionWord(at(i + 1));
        if (at(i) == "uniform") {
            reflect(i, type);
        } else if (at(i) == "in" || at(i) == "attribute") {
            const auto location = attributeLocations.find(at(type + 1));
            if (location != attributeLocations.end() && at(type + 2) == ";" && (i == 0 || at(i - 1) != ")"))
                m_before[i].text = fmt::format("layout(location = {}) ", location->second);
        } else if (at(i) == "points" && at(i + 1) == ")" && at(i + 2) == "in") {
            m_draft.program.primitive = Primitive::Points;
        }
    }

    void reflect(std::size_t first, std::size_t type) {
        const auto number = numericUniform(at(type));
        const auto sampler = samplerUniform(at(type));
        for (std::size_t i = type + 1; (number || sampler) && i < m_glsl.tokens.size(); ++i) {
            const std::string name(at(i));
            const auto upgraded = upgradedUniforms.find(name);
            // The engine's matrices are declared for every stage already.
            if (std::find(std::begin(engineMatrices), std::end(engineMatrices), name) != std::end(engineMatrices) &&
                at(i + 1) == ";") {
                for (std::size_t j = first; j <= i + 1; ++j)
                    m_before[j].dropsToken = true;
                return;
            }
            m_before[i].declares = true;
            if (sampler) {
                Sampler& added = m_draft.program.samplers.emplace_back(*sampler);
                added.textureName = added.glslName = name;
            } else {
                Uniform& added = m_draft.program.uniforms.emplace_back(*number);
                added.glslName = name;
                added.name = upgraded == upgradedUniforms.end() ? name : std::string(upgraded->second);
                if (at(i + 1) == "[")
                    std::from_chars(at(i + 2).data(), at(i + 2).data() + at(i + 2).size(), added.arraySize);
                if (added.rows > 1)
                    m_matrices.insert(at(i));
            }
            i = at(i + 1) == "[" ? pastBrackets(i + 1) : i + 1;
            if (at(i) != ",")
                return;
        }
    }

    std::string_view spelling(std::size_t i, Stage stage) const {
        if (at(i) == "varying")
            return stage == Stage::Vertex ? "out" : "in";
        if (at(i) == "texture" && at(i + 1) != "(")
            return "sheen_texture";
        const auto legacy = legacyNames.find(at(i));
        return legacy == legacyNames.end() ? at(i) : legacy->second;
    }

    void addBuiltIns(Lines& lines, Stage stage, const std::set<std::string_view>& words) const {
        for (const std::string_view name : engineMatrices)
            lines.add(fmt::format("uniform mat4 {};", name));
        for (const auto& [name, location] : attributeLocations)
            if (stage == Stage::Vertex && name.starts_with("sheen_"))
                lines.add(fmt::format("layout(location = {}) in vec{} {};", location, location == 1 ? 3 : 4, name));
        if (stage == Stage::Vertex)
            lines.add(fmt::format("vec4 sheen_ftransform() {{ return {} * sheen_Vertex; }}",
                                  legacyNames.at("gl_ModelViewProjectionMatrix")));
        if (words.contains("gl_TexCoord") && (stage == Stage::Vertex || stage == Stage::Fragment))
            lines.add(fmt::format("{} vec4 sheen_TexCoords[4];", stage == Stage::Vertex ? "out" : "in"));
        if (stage == Stage::Fragment && words.contains("gl_FragData"))
            lines.add("layout(location = 0) out vec4 sheen_FragData[4];\n#define sheen_FragData0 sheen_FragData[0]");
        else if (stage == Stage::Fragment && words.contains("gl_FragColor"))
            lines.add("layout(location = 0) out vec4 sheen_FragData0;");
    }

    void addAuthorsCode(Lines& lines, Stage stage) {
        std::string line;
        std::string guardedMacro; // The same #define line with its guards, if it has any.
        LineOrigin origin;
        const auto endLine = [&] {
            lines.add(std::exchange(line, {}), origin);
            if (!guardedMacro.empty())
                redefineGuarded(lines, std::exchange(guardedMacro, {}));
        };
        std::multiset<std::size_t> closings;
        for (std::size_t i = 0; i < m_glsl.tokens.size(); ++i) {
            const WrittenToken& token = m_glsl.tokens[i];
            const Insertion& before = m_before[i];
            if (token.startsLine) {
                endLine();
                origin = m_draft.originOf(token.span);
            }
            if (before.dropsToken)
                continue;
            std::string text = (token.followsSpace && !line.empty() ? " " : "") + before.text;
            // The engine uploads rows, where hand-written GLSL expects columns.
            if (m_matrices.contains(token.text) && !before.declares) {
                text += "transpose(";
                closings.insert(at(i + 1) == "[" && isArrayUniform(token.text) ? pastBrackets(i + 1) : i + 1);
            }
            text.append(spelling(i, stage)).append(closings.erase(i + 1), ')');
            line += text;
            if (!guardedMacro.empty())
                guardedMacro += text;
            const auto guard = m_loopGuards.find(i);
            if (guard != m_loopGuards.end() && token.inDirective) {
                guardedMacro = fmt::format("{} {} ", guardedMacro.empty() ? line : guardedMacro, guard->second);
            } else if (guard != m_loopGuards.end()) {
                endLine();
                lines.addLoopGuard(guard->second);
            }
        }
        endLine();
    }

    bool isArrayUniform(std::string_view name) const {
        return std::any_of(m_draft.program.uniforms.begin(), m_draft.program.uniforms.end(),
                           [&](const Uniform& uniform) { return uniform.glslName == name && uniform.arraySize > 0; });
    }

    StageCode writeStage(Stage stage, const std::set<std::string_view>& words) {
        const bool guarded = !m_draft.program.guardedLoops.empty();
        Lines lines;
        lines.add(fmt::format("#version {} core", m_draft.program.version));
        for (const std::string& extension : m_glsl.extensions)
            lines.add(extension);
        if (guarded)
            addGuardDirectives(lines);
        lines.add(fmt::format("#define {} 1", stageMacros[static_cast<int>(stage)]));
        for (const cg::Define& define : m_input.defines)
            lines.add(fmt::format("#define {} {}", define.name, define.value));
        addBuiltIns(lines, stage, words);
        if (guarded) {
            addGuardDeclarations(lines, stage);
            lines.addLoopGuard("#define main sheen_main");
        }
        addAuthorsCode(lines, stage);
        if (guarded)
            lines.addLoopGuard(
                fmt::format("#undef main\nvoid main() {{ {} sheen_main(); {} }}", startGuardCall, reportGuardCall));
        return lines.finish(stage);
    }

    const cg::Input& m_input;
    Draft m_draft;
    WrittenGlsl m_glsl;
    std::vector<Insertion> m_before;                 ///< For each token.
    std::map<std::size_t, std::string> m_loopGuards; ///< By the token that each follows.
    std::set<std::string_view> m_matrices;
};

} // namespace

Translation adaptGlsl(const cg::Input& input, const Location& block) {
    return GlslAdapter(input, block).adapt();
}

} // namespace sheen::glsl
