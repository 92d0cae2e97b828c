#include "render/compiler/shadertoy/rewriter.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sheen::shadertoy {
namespace {

/// Stands for a macro's body until all the code has been read.
constexpr char bodyMark = '\0';

} // namespace

Rewriter::Step::Step(Rewriter& rewriter) : m_rewriter(rewriter) {
    constexpr int deepest = 400;
    constexpr int mostSteps = 5'000'000;
    if (rewriter.m_depth >= deepest || ++rewriter.m_steps > mostSteps)
        throw TooInvolved();
    ++rewriter.m_depth;
}

std::string Rewriter::rewrite(std::string_view glsl) {
    const std::vector<Token> tokens = splitGlsl(glsl);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (tokens[at + 1].text == "(")
            m_called.insert(tokens[at].text);
    }
    const Type number{"float"};
    Scope inputs{{"iResolution", {{"float", 3}}},
                 {"iTime", {number}},
                 {"iGlobalTime", {number}},
                 {"iTimeDelta", {number}},
                 {"iFrameRate", {number}},
                 {"iFrame", {{"int"}}},
                 {"iMouse", {{"float", 4}}},
                 {"iDate", {{"float", 4}}},
                 {"iSampleRate", {number}},
                 {"iChannelTime", {{"float", 1, 0, "4"}}},
                 {"iChannelResolution", {{"float", 3, 0, "4"}}},
                 {"gl_FragCoord", {{"float", 4}}}};
    for (const std::string_view channel : {"iChannel0", "iChannel1", "iChannel2", "iChannel3"})
        inputs[channel] = {{"sampler2D"}};
    m_scopes = {std::move(inputs), {}};
    m_tokens = tokens;
    std::string code;
    while (!isAt({})) {
        const std::string global = statement();
        code += std::exchange(m_tables, {}) + global;
    }
    code += peek().space;

    if (Macro* entry = findMacro("mainImage"))
        expand(*entry, {{.type = {"float", 4}}, {.type = {"float", 2}}});
    std::string whole;
    std::size_t from = 0;
    // Expanding may add more.
    for (std::size_t index = 0, count = m_macros.size(); index < count; ++index) {
        Macro& macro = *m_macros[index];
        if (!macro.rewritten)
            expand(macro, {});
        const std::size_t mark = code.find(bodyMark, from);
        if (mark == std::string::npos)
            break;
        whole += code.substr(from, mark - from) + macro.rewritten.value_or("");
        from = mark + 1;
    }
    return whole + code.substr(from);
}

const Token& Rewriter::take() {
    const Token& token = peek();
    m_next = std::min(m_next + 1, m_tokens.size() - 1);
    return token;
}

std::string Rewriter::pass() {
    const Token& token = take();
    return std::string(token.space) + (token.kind == Token::Kind::Word        ? spellingOf(token.text)
                                       : token.kind == Token::Kind::Directive ? directive(token.text)
                                                                              : std::string(token.text));
}

const Rewriter::Symbol* Rewriter::findSymbol(std::string_view word) const {
    for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
        if (const auto found = scope->find(word); found != scope->end())
            return &found->second;
    }
    return nullptr;
}

std::string Rewriter::spellingOf(std::string_view word) {
    const Symbol* symbol = findSymbol(word);
    if (symbol && !symbol->spelling.empty())
        return symbol->spelling;
    if (symbol && symbol->type.name == "sampler2D")
        m_needs.channels.emplace(word, "2D");
    else if (symbol)
        m_needs.inputs.emplace(word);
    if (isReservedInCg(word))
        return std::string(word) + '_';
    if (const std::optional<Type> type = builtInType(word))
        return type->spelling();
    const std::string_view renamed = m_functions.contains(word) || findMacro(word) ? "" : renamedFunction(word);
    return std::string(renamed.empty() ? word : renamed);
}

Rewriter::Macro* Rewriter::findMacro(std::string_view word) {
    const auto found = m_defined.find(word);
    return found == m_defined.end() || found->second->isExpanding ? nullptr : found->second;
}

std::string_view Rewriter::aliasOf(std::string_view word) {
    const Macro* macro = findMacro(word);
    const bool isAlias =
        macro && !macro->parameters && macro->body.size() == 2 && macro->body[0].kind == Token::Kind::Word;
    return isAlias ? macro->body[0].text : word;
}

std::optional<Type> Rewriter::typeNamed(std::string_view word) {
    word = aliasOf(word);
    return m_structs.contains(word) ? Type{std::string(word)} : builtInType(word);
}

std::string Rewriter::directive(std::string_view line) {
    std::vector<Token> tokens = splitGlsl(line.substr(1));
    const std::string_view command = tokens[0].text;
    if (command == "version" || command == "extension" || command == "pragma")
        return "// " + std::string(line);
    const bool defines = command == "define" && tokens[1].kind == Token::Kind::Word && m_depth > 0 &&
                         std::ranges::none_of(m_macros, &Macro::isExpanding);
    const bool takesArguments = defines && tokens[2].text == "(" && tokens[2].space.empty();
    auto body = defines ? tokens.begin() + 2 : tokens.end();
    if (takesArguments)
        body = std::min(std::ranges::find(tokens, ")", &Token::text) + 1, tokens.end() - 1);

    std::string text = "#";
    for (auto token = tokens.begin(); token != body; ++token)
        text += std::string(token->space) + std::string(token->text) +
                (token != tokens.begin() && isReservedInCg(token->text) ? "_" : "");
    if (command == "undef")
        m_defined.erase(tokens[1].text);
    if (!defines)
        return text;
    Macro& macro = *m_macros.emplace_back(std::make_unique<Macro>());
    macro.body.assign(body, tokens.end());
    if (takesArguments)
        macro.parameters.emplace();
    for (auto token = tokens.begin() + 2; token < body; ++token) {
        if (token->kind == Token::Kind::Word)
            macro.parameters->push_back(token->text);
    }
    m_defined[tokens[1].text] = &macro;
    return text + bodyMark;
}

Type Rewriter::expand(Macro& macro, const Arguments& arguments) {
    const Step step(*this);
    Scope parameters;
    for (std::size_t index = 0; macro.parameters && index < macro.parameters->size(); ++index) {
        const std::string_view name = (*macro.parameters)[index];
        parameters[name] = {index < arguments.size() ? arguments[index].type : Type(),
                            std::string(name) + (isReservedInCg(name) ? "_" : "")};
    }
    m_scopes.push_back(std::move(parameters));
    const auto outer = std::pair(std::exchange(m_tokens, macro.body), std::exchange(m_next, 0));
    macro.isExpanding = true;
    m_lastType = {};
    const std::string text = statements({}) + std::string(peek().space);
    macro.isExpanding = false;
    std::tie(m_tokens, m_next) = outer;
    // What it declares belongs to the place where it is used.
    Scope declared = std::move(m_scopes.back());
    m_scopes.pop_back();
    for (const std::string_view name : macro.parameters.value_or(std::vector<std::string_view>()))
        declared.erase(name);
    m_scopes.back().merge(declared);
    if (!macro.rewritten)
        macro.rewritten = text;
    return m_lastType;
}

} // namespace sheen::shadertoy
