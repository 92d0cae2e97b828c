#include "render/compiler/shadertoy/rewriter.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sheen::shadertoy {
namespace {

bool isPrecisionWord(std::string_view word) {
    return word == "highp" || word == "mediump" || word == "lowp";
}

bool isQualifierWord(std::string_view word) {
    return isPrecisionWord(word) || word == "const" || word == "in" || word == "out" || word == "inout" ||
           word == "uniform";
}

std::string asIf(const Value& value) {
    if (value.choice.empty())
        return value.code;
    return fmt::format("if ({}) {}; else {}", value.choice[0].code, asIf(value.choice[1]), asIf(value.choice[2]));
}

} // namespace

std::string Rewriter::statements(std::string_view closer) {
    std::string text;
    while (!isAt({}) && !isAt(closer))
        text += statement();
    return text;
}

std::string Rewriter::block() {
    m_scopes.emplace_back();
    std::string text = pass();
    text += statements("}");
    m_scopes.pop_back();
    return text + passIf("}");
}

std::string Rewriter::loop() {
    m_scopes.emplace_back();
    std::string text = pass();
    text += passIf("(");
    m_isInLoopHead = true;
    text += statements(")");
    m_isInLoopHead = false;
    text += passIf(")");
    if (!isAt({}))
        text += statement();
    m_scopes.pop_back();
    return text;
}

std::string Rewriter::statement() {
    const Step step(*this);
    const std::string_view word = peek().text;
    if (word == "{")
        return block();
    if (word == "for")
        return loop();
    if (word == "struct" && peek(2).text == "{")
        return structure();
    if (word == "precision") {
        const std::string space(peek().space);
        while (!isAt({}) && take().text != ";")
            continue;
        return space;
    }
    if (word == "if" || word == "while" || word == "switch") {
        std::string text = pass();
        if (isAt("(")) {
            text += pass();
            text += expression().written();
            text += passIf(")");
        }
        text += isAt({}) ? "" : statement();
        return word == "if" && isAt("else") ? text + statement() : text;
    }
    if (word == "else" || word == "do" || word == "return" || word == "case") {
        const std::string text = pass();
        return isAt({}) ? text : text + statement();
    }
    if (isAtDeclaration())
        return declaration();
    const std::size_t start = m_next;
    Value value = expression();
    m_lastType = value.type;
    if (isAt(";") && !m_isInLoopHead && (start == 0 || m_tokens[start - 1].text != "return"))
        value.code = asIf(value);
    return m_next == start ? pass() : value.written() + passIf(";");
}

// Cg has no constructors for structs, so one that is constructed gets a function.
std::string Rewriter::structure() {
    const std::string_view name = peek(1).text;
    std::string text = pass();
    const std::string spelling = spellingOf(name);
    text += pass();
    text += pass();
    std::vector<std::string> parameters;
    std::string body;
    while (!isAt({}) && !isAt("}")) {
        if (peek().kind == Token::Kind::Directive || isAt(";") || isAt(",") || isPrecisionWord(peek().text)) {
            text += isPrecisionWord(peek().text) ? std::string(take().space) : pass();
            continue;
        }
        const Type type = typeNamed(peek().text).value_or(Type());
        const std::string typeName = spellingOf(peek().text);
        text += pass();
        while (peek().kind == Token::Kind::Word) {
            const Token& field = take();
            const std::string fieldName = std::string(field.text) + (isReservedInCg(field.text) ? "_" : "");
            const std::string suffix = arraySuffix(m_structs[name][field.text] = type);
            text += std::string(field.space) + fieldName + suffix + passIf(",");
            parameters.push_back(fmt::format("{} {}{}", typeName, fieldName, suffix));
            body += fmt::format("    made_.{0} = {0};\n", fieldName);
        }
    }
    text += passIf("}");
    std::string variables;
    while (peek().kind == Token::Kind::Word) {
        variables += declarator({std::string(name)}, {}, false);
        variables += passIf(",");
    }
    text += passIf(";");
    if (m_called.contains(name))
        text += fmt::format("\n{0} make{0}({1}) {{\n    {0} made_;\n{2}    return made_;\n}}", spelling,
                            fmt::join(parameters, ", "), body);
    return variables.empty()
               ? text
               : fmt::format("{}\n{}{}{};", text, m_scopes.size() == 2 ? "static " : "", spelling, variables);
}

bool Rewriter::isAtDeclaration() {
    if (isQualifierWord(peek().text))
        return true;
    if (!typeNamed(peek().text))
        return false;
    std::size_t name = 1;
    if (peek(name).text == "[") {
        while (peek(name).text != "]" && !peek(name).text.empty())
            ++name;
        ++name;
    }
    return peek(name).kind == Token::Kind::Word;
}

std::string Rewriter::arraySuffix(Type& type) {
    if (!isAt("["))
        return {};
    const std::string opening = pass();
    const Value length = expression();
    type.length = length.code;
    return opening + length.written() + passIf("]");
}

std::string Rewriter::declaration() {
    const std::string space(peek().space);
    std::string head;
    for (; isQualifierWord(peek().text); take()) {
        if (!isPrecisionWord(peek().text))
            head += std::string(peek().text) + ' ';
    }
    Type type = typeNamed(peek().text).value_or(Type());
    head += spellingOf(take().text);
    const std::string typeLength = arraySuffix(type);
    if (peek(1).text == "(" && !findMacro(peek().text))
        return function(space + head, type);
    // In Cg, a global is a uniform unless it is static.
    const bool isGlobal = m_scopes.size() == 2 && !head.starts_with("uniform");
    std::string text = space + (isGlobal ? "static " : "") + head;
    while (peek().kind == Token::Kind::Word) {
        text += declarator(type, typeLength, m_scopes.size() == 2);
        if (!isAt(","))
            break;
        text += pass();
    }
    return text + passIf(";");
}

std::string Rewriter::function(const std::string& head, const Type& result) {
    const bool isEntry = isAt("mainImage");
    Function& declared = m_functions.emplace(peek().text, Function{.result = result})->second;
    std::string text = head + pass();
    text += pass();
    m_scopes.emplace_back();
    while (!isAt({}) && !isAt(")")) {
        if (isPrecisionWord(peek().text)) {
            text += take().space;
        } else if (isEntry && isAt("out")) {
            // Many read the colour first, which Shadertoy gives them as 0.
            text += std::string(take().space) + "inout";
        } else if (std::optional<Type> type = typeNamed(peek().text)) {
            text += pass();
            const std::string typeLength = arraySuffix(*type);
            declared.parameters.push_back(*type);
            text += peek().kind == Token::Kind::Word ? declarator(*type, typeLength, true) : typeLength;
        } else {
            text += pass();
        }
    }
    text += passIf(")");
    text += isAt("{") ? block() : "";
    m_scopes.pop_back();
    return text;
}

bool Rewriter::isMentionedInInitialiser(std::string_view name) const {
    int depth = 0;
    for (std::size_t ahead = 0; !peek(ahead).text.empty() && peek(ahead).text != ";"; ++ahead) {
        const std::string_view text = peek(ahead).text;
        depth += (text == "(") - (text == ")");
        if (depth < 0 || (depth == 0 && text == ","))
            break;
        if (text == name && (ahead == 0 || peek(ahead - 1).text != "."))
            return true;
    }
    return false;
}

std::string Rewriter::declarator(Type type, const std::string& typeLength, bool hasValue) {
    const Token& name = take();
    std::string suffix = arraySuffix(type) + typeLength;
    // In Cg a name already means the new variable in its own initialiser, and a loop's outlives the loop.
    const Symbol* outer = findSymbol(name.text);
    const bool hides = isMentionedInInitialiser(name.text) || (m_isInLoopHead && outer) || m_called.contains(name.text);
    std::string spelling(name.text);
    if (hides || isReservedInCg(name.text))
        spelling = (outer && !outer->spelling.empty() && hides ? outer->spelling : spelling) + '_';
    // Twice in one scope, it is the same variable in two branches of an #if.
    if (findMacro(name.text) || m_scopes.back().contains(name.text))
        spelling = spellingOf(name.text);
    if (isAt("=")) {
        suffix += pass();
        m_initialiser = &peek();
        const Value value = expression(1);
        suffix += value.written();
        if (type.length == "")
            type.length = value.type.length;
    } else if (!hasValue && type.isNumeric() && !isAt("(")) {
        // WebGL starts every variable at 0, and much code relies on that.
        suffix += " = 0";
    }
    m_scopes.back()[name.text] = {type, spelling};
    return std::string(name.space.empty() && !typeLength.empty() ? " " : name.space) + spelling + suffix;
}

} // namespace sheen::shadertoy
