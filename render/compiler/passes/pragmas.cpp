#include "render/compiler/passes/pragmas.h"

#include "render/compiler/cg/lexer.h"
#include "render/compiler/passes/codes.h"
#include "render/compiler/shaderlab/lexer.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/look_up.h"
#include "render/compiler/source/spelling.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <cmath>

namespace sheen::passes {
namespace {

using Words = std::vector<Span>;

std::optional<glsl::Stage> stageNamed(std::string_view name) {
    constexpr std::pair<std::string_view, glsl::Stage> stages[] = {{"vertex", glsl::Stage::Vertex},
                                                                   {"hull", glsl::Stage::Hull},
                                                                   {"domain", glsl::Stage::Domain},
                                                                   {"geometry", glsl::Stage::Geometry},
                                                                   {"fragment", glsl::Stage::Fragment}};
    return lookUp(stages, name);
}

/// Unity ignores a pragma that it does not know, so one is reported only if it looks like one of these.
constexpr std::string_view meaningfulPragmas[] = {"vertex",
                                                  "fragment",
                                                  "geometry",
                                                  "surface",
                                                  "target",
                                                  "multi_compile",
                                                  "multi_compile_fog",
                                                  "multi_compile_fwdbase",
                                                  "multi_compile_fwdadd",
                                                  "multi_compile_fwdadd_fullshadows",
                                                  "multi_compile_shadowcaster",
                                                  "multi_compile_instancing",
                                                  "shader_feature",
                                                  "shader_feature_local"};

/// With those that Unity no longer has, and passes over.
constexpr std::string_view renderers[] = {"d3d11",      "d3d12",  "glcore",  "gles",        "gles3",   "metal",
                                          "vulkan",     "webgpu", "d3d9",    "d3d11_9x",    "opengl",  "ps3",
                                          "ps4",        "ps5",    "psp2",    "playstation", "xbox360", "xboxone",
                                          "xboxseries", "switch", "switch2", "n3ds",        "wiiu",    "flash"};

constexpr std::string_view features[] = {"interpolators10",
                                         "interpolators15",
                                         "interpolators32",
                                         "integers",
                                         "mrt4",
                                         "mrt8",
                                         "derivatives",
                                         "samplelod",
                                         "fragcoord",
                                         "2darray",
                                         "cubearray",
                                         "instancing",
                                         "geometry",
                                         "compute",
                                         "randomwrite",
                                         "tesshw",
                                         "tessellation",
                                         "msaatex",
                                         "sparsetex",
                                         "framebufferfetch",
                                         "fbfetch",
                                         "setrtarrayindexfromanyshader"};

/// A directive's operands, joined where no space parts them. A stray semicolon is left out.
Words wordsOf(const SourceFile& file, std::span<const cg::Token> operands) {
    Words words;
    for (const cg::Token& token : operands) {
        if (token.word == cg::Word::Semicolon)
            continue;
        if (!words.empty() && words.back().end == token.begin)
            words.back().end = token.end;
        else
            words.push_back({&file, token.begin, token.end});
    }
    return words;
}

/// Takes a pragma's name apart: "shader_feature_local_fragment" has the family "shader_feature" and the suffix
/// "fragment".
struct KeywordPragma {
    std::string_view family;
    std::optional<std::string_view> suffix;
};

std::optional<KeywordPragma> parseKeywordPragma(std::string_view name) {
    constexpr std::string_view local = "_local";
    for (const std::string_view family : {"multi_compile", "shader_feature", "dynamic_branch"}) {
        if (!name.starts_with(family))
            continue;
        name.remove_prefix(family.size());
        if (name.starts_with(local))
            name.remove_prefix(local.size());
        return KeywordPragma{family, name.starts_with('_') ? std::optional(name.substr(1)) : std::nullopt};
    }
    return std::nullopt;
}

/// What an option after a shortcut leaves out, as in `#pragma multi_compile_fwdbase novertexlight`.
Keywords keywordsSkippedBy(std::string_view option) {
    if (option == "novertexlight")
        return {"VERTEXLIGHT_ON"};
    if (option == "noshadow")
        return {"SHADOWS_SCREEN", "SHADOWS_DEPTH", "SHADOWS_CUBE", "SHADOWS_SOFT"};
    return {};
}

class PragmaReader {
public:
    PragmaReader(Origin origin, Includes& includes, Diagnostics& diagnostics)
        : m_origin(origin), m_includes(includes), m_diagnostics(diagnostics) {}

    void read(const cg::Source& source, int depth) {
        const std::shared_ptr<const cg::LexedText> lexed = cg::lexOnce(source);
        for (const cg::Directive& directive : lexed->directives) {
            if (!cg::isBetween(directive.name, cg::Word::Include, cg::Word::Pragma))
                continue;
            const Words words = wordsOf(*source.file, lexed->operandsOf(directive));
            if (words.empty())
                continue;
            if (directive.name == cg::Word::Pragma)
                readPragma(words);
            else
                readInclude(directive.name, words.front(), depth);
        }
    }

    Pragmas finish() && {
        if (m_pragmas.has(glsl::Stage::Geometry))
            m_pragmas.target = std::max(m_pragmas.target, 40);
        if (m_pragmas.has(glsl::Stage::Hull))
            m_pragmas.target = std::max(m_pragmas.target, 46);
        m_pragmas.keywordSets = withoutKeywords(m_pragmas.keywordSets, m_pragmas.skippedKeywords);
        return std::move(m_pragmas);
    }

private:
    void report(const Diagnostic& found) {
        if (m_diagnostics.size() < lab::maximumErrors)
            appendUnique(m_diagnostics, {found});
    }

    void readInclude(cg::Word directive, const Span& quoted, int depth) {
        if (quoted.text().size() <= 2)
            return;
        const Span name{quoted.file, quoted.begin + 1, quoted.end - 1};
        m_pragmas.includes.push_back(name);
        if (directive != cg::Word::IncludeWithPragmas || depth >= limits::includeDepth)
            return;
        const Result<cg::Source> file = m_includes.resolve(name.text(), *name.file);
        if (!file || m_visited.contains(file->file.get()))
            return;
        m_visited.insert(file->file.get());
        read(*file, depth + 1);
    }

    void readPragma(const Words& words) {
        const std::string_view name = words[0].text();
        const std::span<const Span> arguments = std::span(words).subspan(1);
        const bool isKernel = name == "kernel" && m_origin == Origin::Engine;
        const std::optional<glsl::Stage> stage = isKernel ? glsl::Stage::Kernel : stageNamed(name);
        if (stage && arguments.empty()) {
            report(Diagnostic::error(code::badPragma, words[0].location(),
                                     phrase("'#pragma {}' needs the name of a function", name)));
        } else if (stage) {
            m_pragmas.entries.push_back({*stage, std::string(arguments[0].text()), arguments[0]});
        } else if (name == "surface") {
            m_pragmas.surface = words;
        } else if (name == "target") {
            readTarget(words);
        } else if (name == "skip_variants") {
            for (const Span& keyword : arguments)
                m_pragmas.skippedKeywords.emplace(keyword.text());
        } else if (name == "only_renderers" || name == "exclude_renderers") {
            const bool named = std::ranges::any_of(arguments, [](const Span& renderer) {
                return renderer.text() == "glcore" || renderer.text() == "opengl";
            });
            if (named == (name == "exclude_renderers"))
                m_pragmas.excludesOpenGl = words[0];
            checkArguments(words, renderers);
        } else if (name == "require") {
            checkArguments(words, features);
        } else if (name == "raytracing" || name == "kernel") {
            report(Diagnostic::error(code::unsupportedProgram, words[0].location(),
                                     phrase("ray tracing and compute programs are not supported")));
        } else if (const std::optional<KeywordPragma> pragma = parseKeywordPragma(name)) {
            readKeywords(*pragma, words);
        } else {
            reportIfMisspelt(words[0]);
        }
    }

    void reportIfMisspelt(const Span& name) {
        reportIfMisspelt(code::unknownPragma, name, meaningfulPragmas,
                         phrase("'#pragma {}' is unknown and ignored", name.text()));
    }

    void reportIfMisspelt(Code kind, const Span& word, std::span<const std::string_view> names, std::string message) {
        if (std::ranges::count(names, word.text()) > 0 || !closestName(word.text(), names))
            return;
        Diagnostic warning = Diagnostic::warning(kind, word.location(), std::move(message));
        suggestSpelling(warning, word, names);
        report(warning);
    }

    void checkArguments(const Words& words, std::span<const std::string_view> names) {
        for (const Span& word : std::span(words).subspan(1))
            reportIfMisspelt(code::badPragma, word, names,
                             phrase("Unity does not know '{}' after '#pragma {}'", word.text(), words[0].text()));
    }

    void readTarget(const Words& words) {
        constexpr std::pair<std::string_view, float> aliases[] = {
            {"es2.0", 2.0f}, {"es3.0", 3.5f}, {"es3.1", 4.5f}, {"gl4.1", 4.6f}};
        const std::string_view text = words.size() > 1 ? words[1].text() : std::string_view();
        const float model = lookUp(aliases, text).value_or(lab::parseNumber(text).value_or(0));
        if (!(model >= 2 && model < 7))
            report(Diagnostic::warning(code::badPragma, words.back().location(),
                                       phrase("expected a shader model such as 3.0, so this is ignored")));
        else if (words.size() == 2) // Keywords after the model limit it to some variants.
            m_pragmas.target = static_cast<int>(std::lround(model * 10));
    }

    void readKeywords(const KeywordPragma& pragma, const Words& words) {
        const std::span<const Span> options = std::span(words).subspan(1);
        // Unity ignores the stage suffixes on OpenGL, where the stages form one program.
        if (!pragma.suffix || *pragma.suffix == "raytracing" || stageNamed(*pragma.suffix)) {
            readKeywordSet(pragma.family, options);
            return;
        }
        const auto& shortcuts = m_includes.dialect().keywordShortcuts;
        if (pragma.family == "multi_compile" && shortcuts.contains(*pragma.suffix))
            addKeywordSets(m_pragmas.keywordSets, shortcuts.at(*pragma.suffix));
        else
            reportIfMisspelt(words[0]);
        for (const Span& option : options)
            m_pragmas.skippedKeywords.merge(keywordsSkippedBy(option.text()));
    }

    void readKeywordSet(std::string_view family, std::span<const Span> options) {
        KeywordSet set;
        for (const Span& option : options) {
            const std::string_view keyword = option.text();
            if (!std::ranges::all_of(keyword, lab::isWordCharacter))
                report(Diagnostic::warning(code::badPragma, option.location(),
                                           phrase("'{}' is not a valid keyword, so it is ignored", keyword)));
            else if (std::ranges::count(set, keyword) > 0)
                report(Diagnostic::warning(code::repeatedKeyword, option.location(),
                                           phrase("this line already names the keyword '{}'", keyword)));
            else
                set.emplace_back(keyword.find_first_not_of('_') == std::string_view::npos ? "" : keyword);
        }
        const bool isDynamic = family == "dynamic_branch";
        if (isDynamic) {
            std::erase(set, "");
            m_pragmas.dynamicKeywords.insert(set.begin(), set.end());
        }
        if (family == "shader_feature")
            m_pragmas.featureKeywords.merge(keywordsAmong({set}));
        // These can be off without an underscore that says so.
        if (isDynamic || (family == "shader_feature" && set.size() == 1))
            set.emplace(set.begin());
        if (!set.empty())
            addKeywordSets(m_pragmas.keywordSets, {set});
    }

    Origin m_origin;
    Includes& m_includes;
    Diagnostics& m_diagnostics;
    Pragmas m_pragmas;
    std::set<const SourceFile*> m_visited;
};

} // namespace

bool Pragmas::has(glsl::Stage stage) const {
    return std::ranges::find(entries, stage, &VariantSource::Entry::stage) != entries.end();
}

Pragmas readPragmas(std::span<const cg::Source> blocks, Origin origin, Includes& includes, Diagnostics& diagnostics) {
    PragmaReader reader(origin, includes, diagnostics);
    for (const cg::Source& block : blocks)
        reader.read(block, 0);
    return std::move(reader).finish();
}

} // namespace sheen::passes
