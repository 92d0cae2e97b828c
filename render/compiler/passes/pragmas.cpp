#include "render/compiler/passes/pragmas.h"

#include "render/compiler/shaderlab/lexer.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <cmath>

namespace sheen::passes {
namespace {

using Words = std::vector<Span>;

constexpr std::pair<std::string_view, glsl::Stage> stagePragmas[] = {{"vertex", glsl::Stage::Vertex},
                                                                     {"hull", glsl::Stage::Hull},
                                                                     {"domain", glsl::Stage::Domain},
                                                                     {"geometry", glsl::Stage::Geometry},
                                                                     {"fragment", glsl::Stage::Fragment}};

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

/// The words of each line that starts with '#'. A word in quotation marks may hold spaces.
std::vector<Words> scanDirectives(const cg::Source& source) {
    const std::string_view text = source.file->text().substr(0, source.end);
    std::vector<Words> directives;
    bool lineIsBlank = true;
    bool inDirective = false;
    for (std::uint32_t at = source.begin; at < text.size();) {
        const std::string_view rest = text.substr(at);
        std::size_t length = rest.starts_with("\\\n") ? 2 : lab::blankLength(rest) + lab::commentLength(rest);
        if (rest[0] == '\n') {
            lineIsBlank = true;
            inDirective = false;
        } else if (length == 0 && rest.starts_with("/*")) {
            break;
        } else if (length == 0 && inDirective && rest[0] != ';') {
            if (rest[0] == '"') {
                length = std::min(rest.find_first_of("\"\n", 1), rest.size());
                length += rest.substr(length).starts_with('"') ? 1 : 0;
            } else {
                do
                    ++length;
                while (length < rest.size() && lab::blankLength(rest.substr(length)) == 0 &&
                       std::string_view("/\\\";").find(rest[length]) == std::string_view::npos);
            }
            directives.back().push_back({source.file.get(), at, at + static_cast<std::uint32_t>(length)});
        } else if (length == 0) {
            if (lineIsBlank && rest[0] == '#') {
                inDirective = true;
                directives.emplace_back();
            }
            lineIsBlank = false;
        }
        at += static_cast<std::uint32_t>(std::max<std::size_t>(length, 1));
    }
    return directives;
}

bool removePrefix(std::string_view& text, std::string_view prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? prefix.size() : 0);
    return present;
}

class PragmaReader {
public:
    PragmaReader(Includes& includes, Diagnostics& diagnostics) : m_includes(includes), m_diagnostics(diagnostics) {}

    void read(const cg::Source& source, int depth) {
        for (const Words& words : scanDirectives(source)) {
            if (words.size() < 2)
                continue;
            if (words[0].text() == "pragma")
                readPragma({words.begin() + 1, words.end()});
            else if (words[0].text().starts_with("include") && words[1].text().size() > 2)
                readInclude(words, depth);
        }
    }

    Pragmas finish() && {
        if (m_pragmas.has(glsl::Stage::Geometry))
            m_pragmas.target = std::max(m_pragmas.target, 40);
        if (m_pragmas.has(glsl::Stage::Hull))
            m_pragmas.target = std::max(m_pragmas.target, 46);
        m_pragmas.keywordSets = m_pragmas.withoutSkipped(m_pragmas.keywordSets);
        return std::move(m_pragmas);
    }

private:
    void report(Severity severity, const Span& at, std::string message) {
        if (m_diagnostics.size() < lab::maximumErrors)
            appendUnique(m_diagnostics, {{severity, at.location(), std::move(message)}});
    }

    void readInclude(const Words& words, int depth) {
        const Span name{words[1].file, words[1].begin + 1, words[1].end - 1};
        m_pragmas.includes.push_back(name);
        if (words[0].text() != "include_with_pragmas" || depth >= limits::includeDepth)
            return;
        const Result<cg::Source> file = m_includes.resolve(name.text(), *name.file);
        if (file && m_visited.insert(file->file.get()).second)
            read(*file, depth + 1);
    }

    void readPragma(const Words& words) {
        const std::string_view name = words[0].text();
        const std::span<const Span> arguments = std::span(words).subspan(1);
        for (const auto& [pragma, stage] : stagePragmas) {
            if (name != pragma)
                continue;
            if (arguments.empty())
                return report(Severity::Error, words[0], phrase("'#pragma {}' needs the name of a function", name));
            return m_pragmas.entries.push_back({stage, std::string(arguments[0].text()), arguments[0]});
        }
        if (name == "surface") {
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
        } else if (name == "raytracing" || name == "kernel") {
            report(Severity::Error, words[0], phrase("ray tracing and compute programs are not supported"));
        } else if (!readKeywords(name, arguments)) {
            if (const std::string suggestion = didYouMean(name, meaningfulPragmas); !suggestion.empty())
                report(Severity::Warning, words[0], phrase("'#pragma {}' is unknown and ignored", name) + suggestion);
        }
    }

    void readTarget(const Words& words) {
        constexpr std::pair<std::string_view, int> aliases[] = {
            {"es2.0", 20}, {"es3.0", 35}, {"es3.1", 45}, {"gl4.1", 46}};
        const std::string_view text = words.size() > 1 ? words[1].text() : std::string_view();
        float model = lab::parseNumber(text).value_or(0);
        for (const auto& [alias, target] : aliases)
            model = text == alias ? static_cast<float>(target) / 10 : model;
        if (!(model >= 2 && model < 7))
            report(Severity::Warning, words.back(), phrase("expected a shader model such as 3.0, so this is ignored"));
        else if (words.size() == 2) // Keywords after the model limit it to some variants.
            m_pragmas.target = static_cast<int>(std::lround(model * 10));
    }

    /// Unity ignores the stage suffixes on OpenGL, where the stages form one program.
    bool readKeywords(std::string_view name, std::span<const Span> options) {
        const bool isFeature = removePrefix(name, "shader_feature") || removePrefix(name, "dynamic_branch");
        if (!isFeature && !removePrefix(name, "multi_compile"))
            return false;
        removePrefix(name, "_local");
        if (removePrefix(name, "_") && name != "raytracing" &&
            std::ranges::none_of(stagePragmas, [&](const auto& stage) { return stage.first == name; })) {
            const std::optional<KeywordSets> sets = isFeature ? std::nullopt : shortcutKeywordSets(name);
            addKeywordSets(m_pragmas.keywordSets, sets.value_or(KeywordSets()));
            return sets.has_value();
        }
        KeywordSet set;
        for (const Span& option : options) {
            const std::string_view keyword = option.text();
            if (!std::ranges::all_of(keyword, lab::isWordCharacter))
                report(Severity::Warning, option, phrase("'{}' is not a valid keyword, so it is ignored", keyword));
            else
                set.emplace_back(keyword.find_first_not_of('_') == std::string_view::npos ? "" : keyword);
        }
        if (isFeature && set.size() == 1)
            set.emplace(set.begin());
        if (!set.empty())
            addKeywordSets(m_pragmas.keywordSets, {set});
        return true;
    }

    Includes& m_includes;
    Diagnostics& m_diagnostics;
    Pragmas m_pragmas;
    std::set<const SourceFile*> m_visited;
};

} // namespace

bool Pragmas::has(glsl::Stage stage) const {
    return std::ranges::find(entries, stage, &VariantSource::Entry::stage) != entries.end();
}

KeywordSets Pragmas::withoutSkipped(KeywordSets sets) const {
    for (KeywordSet& set : sets)
        std::erase_if(set, [&](const std::string& keyword) { return skippedKeywords.contains(keyword); });
    std::erase_if(sets, [](const KeywordSet& set) { return set.empty() || set == KeywordSet{""}; });
    return sets;
}

Pragmas readPragmas(std::span<const cg::Source> blocks, Includes& includes, Diagnostics& diagnostics) {
    PragmaReader reader(includes, diagnostics);
    for (const cg::Source& block : blocks)
        reader.read(block, 0);
    return std::move(reader).finish();
}

} // namespace sheen::passes
