#include "render/compiler/assist/lint.h"

#include "render/compiler/assist/code_text.h"
#include "render/compiler/assist/codes.h"
#include "render/compiler/assist/names.h"
#include "render/compiler/assist/property_variables.h"
#include "render/compiler/cg/codes.h"
#include "render/compiler/cg/lexer.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <climits>
#include <map>

namespace sheen::assist {
namespace {

class Linter {
public:
    Linter(const passes::Shader& shader, const passes::Keywords& keywords, std::span<const std::string> supplied)
        : m_shader(shader), m_file(*shader.source), m_tokens(shaderLabTokens(m_file)),
          m_supplied(supplied.begin(), supplied.end()) {
        for (const passes::SubShader& subShader : shader.subShaders) {
            for (const passes::PassPtr& pass : subShader.passes) {
                if (const std::optional<std::string> texture = pass->grabTexture())
                    m_supplied.insert(*texture);
                else if (subShader.supported)
                    addProgram(pass->source({keywords}));
            }
        }
    }

    Diagnostics find() {
        for (const Program& program : m_programs) {
            findUndeclared(program);
            findVariablesWithoutProperty(program);
            if (m_shader.pipeline() == RenderPipeline::BuiltIn)
                findDoubledAttenuation(program);
        }
        if (!hasErrors(m_shader.diagnostics) && !m_programs.empty()) {
            findIdleProperties();
            findMissingCaster();
        }
        return std::move(m_warnings);
    }

private:
    struct Program {
        cg::ModulePtr module;
        Lexemes lexemes; ///< Of its blocks in the shader's own file.
    };

    struct WordCounts {
        std::shared_ptr<const cg::LexedText> lexed;
        std::vector<int> counts; ///< By word.
    };

    void addProgram(const passes::VariantSource& source) {
        Program program;
        for (const cg::Source& block : source.input.sources) {
            if (block.file->path() == m_file.path())
                std::ranges::copy(lexemesOf({&m_file, block.begin, block.end}), std::back_inserter(program.lexemes));
        }
        const auto isSame = [&](const Program& other) {
            return other.lexemes.back().span == program.lexemes.back().span;
        };
        if (source.isGlsl || program.lexemes.empty() || std::ranges::any_of(m_programs, isSame))
            return;
        program.module = cg::analyse(source.input);
        m_programs.push_back(std::move(program));
    }

    void report(Code kind, Span at, std::string message, std::string title, std::vector<Edit> edits) {
        Diagnostic warning = Diagnostic::warning(kind, at.location(), std::move(message));
        if (!edits.empty())
            warning.fixes.push_back({std::move(title), m_shader.source, std::move(edits)});
        appendUnique(m_warnings, {std::move(warning)});
    }

    std::string indentationAt(std::uint32_t offset) const {
        const std::uint32_t end = lineUpTo(m_file, offset).begin;
        return std::string(Span{&m_file, m_file.offsetAt(m_file.lineAt(offset), 1), end}.text());
    }

    /// Puts a line, indented alike, before whatever starts at the offset.
    Edit lineBefore(std::uint32_t offset, std::string_view text) const {
        return {offset, offset, fmt::format("{}\n{}", text, indentationAt(offset))};
    }

    /// Declares a variable beside the program's other uniforms, but before `use`.
    Edit declaration(const Program& program, std::string_view text, std::uint32_t use) const {
        for (const cg::Variable* global : program.module->globals) {
            const bool isOwn = global->span.file && global->span.file->path() == m_file.path();
            if (isOwn && global->storage == cg::Storage::Uniform && global->span.begin < use)
                return lineBefore(lineUpTo(m_file, global->span.begin).begin, text);
        }
        const auto first = std::ranges::find_if(program.lexemes, &Lexeme::isName);
        return lineBefore((first == program.lexemes.end() ? program.lexemes.back() : *first).span.begin, text);
    }

    /// URP code reads its textures with separate samplers, unless it shows the older habit.
    std::string variableIn(const Program& program, const lab::Property& property) const {
        const auto isOlderRead = [](const Lexeme& lexeme) {
            return lexeme.text().starts_with("tex2D") || lexeme.text().starts_with("tex3D") ||
                   lexeme.text().starts_with("texCUBE");
        };
        const RenderPipeline pipeline = m_shader.pipeline();
        return variableFor(property, pipeline,
                           pipeline == RenderPipeline::Universal && std::ranges::none_of(program.lexemes, isOlderRead));
    }

    void findUndeclared(const Program& program) {
        std::set<std::string> seen;
        const Lexemes& lexemes = program.lexemes;
        for (std::size_t index = 0; index + 1 < lexemes.size() && hasErrors(program.module->diagnostics); ++index) {
            const std::string_view word = lexemes[index].text();
            const lab::Property* property =
                m_shader.property(word.ends_with("_ST") ? word.substr(0, word.size() - 3) : word);
            if (!property)
                continue;
            const std::size_t opening = lexemes[index + 1].is(")") ? openingOf(lexemes, index + 1).value_or(0) : 0;
            const bool isTiling = word != property->name || (opening > 0 && lexemes[opening - 1].is("TRANSFORM_TEX"));
            const std::string name = property->name + (isTiling ? "_ST" : "");
            if (!isUnknownAt(program, lexemes[index].span) || program.module->findGlobal(name) || seen.contains(name))
                continue;
            seen.insert(name);
            const std::string text = isTiling ? fmt::format("float4 {};", name) : variableIn(program, *property);
            report(code::undeclaredProperty, lexemes[index].span,
                   isTiling
                       ? phrase("tiling and offset reach the code through a variable named '{}', which is not declared",
                                name)
                       : phrase("the property '{}' must be declared again, as a variable, before the code can use it",
                                name),
                   phrase("Declare '{}'", text), {declaration(program, text, lexemes[index].span.begin)});
        }
    }

    /// The error lies on the word itself, or on the whole use of a macro that the word is given to.
    static bool isUnknownAt(const Program& program, Span word) {
        const Location at = word.location();
        return std::ranges::any_of(program.module->diagnostics, [&](const Diagnostic& found) {
            const Location& error = found.location;
            return found.code == code::unknownVariable && error.file == at.file && error.line == at.line &&
                   error.column <= at.column;
        });
    }

    /// How often a name, or its tiling vector's, stands as a whole word in the file, in code.
    int mentions(const SourceFilePtr& file, const std::string& name) {
        const auto [entry, isNew] = m_wordCounts.try_emplace(file.get());
        auto& [lexed, counts] = entry->second;
        if (isNew) {
            lexed = cg::lexOnce({file});
            counts.resize(lexed->names.size());
            for (const auto* tokens : {&lexed->tokens, &lexed->operands}) {
                for (const cg::Token& token : *tokens)
                    ++counts[cg::indexOf(token.word)];
            }
            counts[cg::indexOf(cg::Word::None)] = 0;
        }
        return counts[cg::indexOf(lexed->names.find(name))] + counts[cg::indexOf(lexed->names.find(name + "_ST"))];
    }

    bool isUsedElsewhere(const lab::Property& property) {
        for (const passes::Shader* next = m_shader.fallback.get(); next; next = next->fallback.get()) {
            if (next->property(property.name))
                return true;
        }
        return std::ranges::any_of(m_programs, [&](const Program& program) {
            return std::ranges::any_of(program.module->preprocessor.files, [&](const SourceFilePtr& file) {
                return file->path() != m_file.path() && mentions(file, property.name) > 0;
            });
        });
    }

    void findIdleProperties() {
        // Another shader's pass, or an inspector written in C#, may read any of them.
        if (std::ranges::any_of(
                m_tokens, [](const lab::Token& token) { return token.is("UsePass") || token.is("CustomEditor"); }))
            return;
        for (const lab::Property& property : m_shader.properties) {
            const bool needsNoVariable = std::ranges::any_of(property.attributes, [](const lab::Attribute& attribute) {
                return attribute.name.find("Toggle") != std::string::npos || attribute.name == "KeywordEnum" ||
                       attribute.name == "HideInInspector";
            });
            if (needsNoVariable || mentions(m_shader.source, property.name) > 1 || isUsedElsewhere(property))
                continue;
            const std::string text = variableIn(m_programs.front(), property);
            report(code::idleProperty, property.nameSpan,
                   phrase("the property '{}' has no variable in the code, so it changes nothing", property.name),
                   phrase("Declare '{}'", text), {declaration(m_programs.front(), text, UINT32_MAX)});
        }
    }

    std::vector<Edit> propertyAddition(const std::string& text) const {
        const auto opening = std::ranges::find_if(m_tokens, [](const lab::Token& token) {
            return token.is("Properties") || token.is("SubShader") || token.is("Category");
        });
        if (opening == m_tokens.end())
            return {};
        const std::string outer = indentationAt(opening->span.begin);
        const std::string inner = outer + (outer.empty() ? "    " : outer);
        if (!opening->is("Properties"))
            return {lineBefore(opening->span.begin, fmt::format("Properties {{\n{}{}\n{}}}", inner, text, outer))};
        int depth = 0;
        for (auto token = opening + 1; token != m_tokens.end(); ++token) {
            depth += token->is("{") - token->is("}");
            if (depth > 0)
                continue;
            const std::uint32_t end =
                token->startsLine ? m_file.offsetAt(m_file.lineAt(token->span.begin), 1) : token->span.begin;
            return {{end, end, token->startsLine ? inner + text + "\n" : " " + text + " "}};
        }
        return {};
    }

    void findVariablesWithoutProperty(const Program& program) {
        std::set<const cg::Variable*> used;
        for (const cg::Function* function : program.module->functions)
            used.insert(function->globals.begin(), function->globals.end());
        for (const cg::Variable* global : program.module->globals) {
            const std::string_view name = global->name;
            if (!used.contains(global) || global->storage != cg::Storage::Uniform || !global->span.file ||
                global->span.file->path() != m_file.path() || m_shader.property(name) || m_supplied.contains(name) ||
                isFilledByEngine(name, m_shader.pipeline()) || propertyFormFor(*global).empty() ||
                (name == "_MainTex" && m_shader.properties.empty()))
                continue;
            const std::string text = fmt::format("{} (\"{}\", {}", name, name.substr(1), propertyFormFor(*global));
            report(code::variableWithoutProperty, global->span,
                   phrase("'{}' is not among the Properties, so it has no value unless a script sets one", name),
                   phrase("Add '{}' to the Properties", name), propertyAddition(text));
        }
    }

    void findDoubledAttenuation(const Program& program) {
        const Lexemes& lexemes = program.lexemes;
        const auto isAttenuation = [](const Lexeme& lexeme) { return lexeme.is("atten") || lexeme.is("attenuation"); };
        const auto isTwo = [](const Lexeme& lexeme) {
            return lab::parseNumber(lexeme.text().substr(0, lexeme.text().find_first_of("fh"))) == 2.0f;
        };
        for (std::size_t index = 1; index + 1 < lexemes.size(); ++index) {
            const Span left = lexemes[index - 1].span;
            const Span right = lexemes[index + 1].span;
            const bool twoFollows = isAttenuation(lexemes[index - 1]) && isTwo(lexemes[index + 1]);
            if (!lexemes[index].is("*") ||
                !(twoFollows || (isTwo(lexemes[index - 1]) && isAttenuation(lexemes[index + 1]))))
                continue;
            report(code::doubledAttenuation, {&m_file, left.begin, right.end},
                   phrase("doubling the attenuation was needed until Unity 4; now it makes lights twice too bright"),
                   phrase("Remove the doubling"),
                   {twoFollows ? Edit{left.end, right.end} : Edit{left.begin, right.begin}});
        }
    }

    void findMissingCaster() {
        const passes::SubShader* subShader = m_shader.activeSubShader(INT_MAX);
        constexpr int lastOpaqueQueue = 2500;
        const auto isLit = [](const passes::PassPtr& pass) {
            return pass->lightMode() == passes::builtin::forwardBase;
        };
        const auto named = [&](std::string_view word) {
            return std::ranges::find_if(m_tokens, [&](const lab::Token& token) { return token.is(word); });
        };
        if (!subShader || subShader->queue > lastOpaqueQueue || std::ranges::none_of(subShader->passes, isLit) ||
            m_shader.shadowCaster(INT_MAX) || named("Fallback") != m_tokens.end() || !m_tokens.back().is("}"))
            return;
        const Span keyword = named("SubShader")->span;
        const std::uint32_t end = m_tokens.back().span.begin;
        report(
            code::missingShadowCaster, keyword,
            phrase("this shader has no ShadowCaster pass, so it casts no shadow and is missing from the depth texture"),
            phrase("Borrow one through Fallback \"Diffuse\""),
            {{end, end, indentationAt(keyword.begin) + "Fallback \"Diffuse\"\n"}});
    }

    const passes::Shader& m_shader;
    const SourceFile& m_file;
    std::vector<lab::Token> m_tokens;
    passes::Keywords m_supplied;
    std::vector<Program> m_programs;
    std::map<const SourceFile*, WordCounts> m_wordCounts;
    Diagnostics m_warnings;
};

} // namespace

Diagnostics lint(const passes::Shader& shader, const passes::Keywords& keywords,
                 std::span<const std::string> supplied) {
    // Generated code is not the author's to mend.
    return shader.source && !shader.sourceMap ? Linter(shader, keywords, supplied).find() : Diagnostics();
}

void addLint(Diagnostics& found, const Diagnostics& warnings) {
    for (const Diagnostic& warning : warnings) {
        const Location& at = warning.location;
        bool isSaid = false;
        for (Diagnostic& known : found) {
            const Location& place = known.location;
            const bool covers = place.line == at.line && place.column <= at.column &&
                                at.column < place.column + place.length && place.file == at.file;
            if (covers && warning.code == code::undeclaredProperty && known.code == code::unknownVariable) {
                known.message = warning.message;
                known.fixes = warning.fixes;
                isSaid = true;
            }
            isSaid |= place == at && known.severity == Severity::Warning && warning.fixes.size() <= known.fixes.size();
        }
        if (!isSaid)
            found.push_back(warning);
    }
}

} // namespace sheen::assist
