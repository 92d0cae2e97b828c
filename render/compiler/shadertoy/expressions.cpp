#include "render/compiler/shadertoy/rewriter.h"

#include <fmt/format.h>

#include <algorithm>

namespace sheen::shadertoy {
namespace {

constexpr int assignmentLevel = 1;
constexpr int conditionLevel = 2;
constexpr const char* bothSidesNote = " /* Cg runs both sides */";

/// -1 for what is no binary operator.
int levelOfOperator(std::string_view sign) {
    static const std::map<std::string_view, int> levels{
        {",", 0},   {"=", 1},   {"+=", 1},  {"-=", 1},  {"*=", 1}, {"/=", 1}, {"%=", 1}, {"&=", 1},
        {"|=", 1},  {"^=", 1},  {"<<=", 1}, {">>=", 1}, {"?", 2},  {"||", 3}, {"^^", 4}, {"&&", 5},
        {"|", 6},   {"^", 7},   {"&", 8},   {"==", 9},  {"!=", 9}, {"<", 10}, {">", 10}, {"<=", 10},
        {">=", 10}, {"<<", 11}, {">>", 11}, {"+", 12},  {"-", 12}, {"*", 13}, {"/", 13}, {"%", 13}};
    const auto found = levels.find(sign);
    return found == levels.end() ? -1 : found->second;
}

Type typeOfLiteral(std::string_view text) {
    const bool isFloat = !text.starts_with("0x") && text.find_first_of(".eEf") != std::string_view::npos;
    return {isFloat ? "float" : "int"};
}

/// Cg has no letters for texture coordinates.
std::string plainSwizzle(std::string_view letters) {
    std::string swizzle(letters);
    for (char& letter : swizzle) {
        if (const std::size_t place = std::string_view("stpq").find(letter); place != std::string_view::npos)
            letter = "xyzw"[place];
    }
    return swizzle;
}

/// Into each side of a choice, so that a statement can be made an if.
Value assignment(const Value& target, const Token& sign, const Value& value) {
    Value whole = operate(target, sign.space, sign.text, value);
    if (!value.choice.empty())
        whole.choice = {value.choice[0], assignment(target, sign, value.choice[1]),
                        assignment(target, sign, value.choice[2])};
    return whole;
}

bool isCommaList(const std::vector<Token>& tokens) {
    int depth = 0;
    return std::ranges::any_of(tokens, [&depth](const Token& token) {
        depth += (token.text == "(") - (token.text == ")");
        return depth == 0 && token.text == ",";
    });
}

} // namespace

Value Rewriter::expression(int weakest) {
    const Step step(*this);
    Value left = unary();
    while (levelOfOperator(peek().text) >= weakest) {
        const int level = levelOfOperator(peek().text);
        const Token& sign = take();
        const std::size_t start = m_next;
        if (level == conditionLevel) {
            const Value chosen = expression();
            const std::string colon = passIf(":");
            const Value other = expression(assignmentLevel);
            const bool isUnsafe = changesValues(start);
            left = {left.space,
                    fmt::format("{}{}?{}{}{}{}", left.code, sign.space, isUnsafe ? bothSidesNote : "", chosen.written(),
                                colon, other.written()),
                    chosen.type.name.empty() ? other.type : chosen.type,
                    true,
                    false,
                    isUnsafe ? std::vector{left, chosen, other} : std::vector<Value>()};
            continue;
        }
        Value right = expression(level == assignmentLevel ? level : level + 1);
        if ((sign.text == "&&" || sign.text == "||") && changesValues(start))
            right.space = bothSidesNote + right.space;
        // Its stand-in binds more tightly.
        if (sign.text == "^^") {
            left.code = left.operand();
            right.code = right.operand();
        }
        left = level == assignmentLevel ? assignment(left, sign, right) : operate(left, sign.space, sign.text, right);
    }
    return left;
}

bool Rewriter::changesValues(std::size_t start) const {
    return std::ranges::any_of(m_tokens.subspan(start, m_next - start), [](const Token& token) {
        return token.text == "++" || token.text == "--" || levelOfOperator(token.text) == assignmentLevel;
    });
}

Value Rewriter::unary() {
    const Step step(*this);
    const std::string_view sign = peek().text;
    if (sign != "-" && sign != "+" && sign != "!" && sign != "~" && sign != "++" && sign != "--")
        return postfix(primary());
    const std::string space(take().space);
    const Value operand = unary();
    return {space, std::string(sign) + operand.written(), operand.type, true};
}

Value Rewriter::primary() {
    const Token& token = peek();
    Value value;
    if (token.kind == Token::Kind::Directive && m_next > 0 && levelOfOperator(m_tokens[m_next - 1].text) >= 0) {
        const std::string line = pass();
        value = unary();
        value.space = line + value.space;
        return value;
    }
    if (token.kind == Token::Kind::Number) {
        value = {{}, std::string(take().text), typeOfLiteral(token.text)};
    } else if (token.text == "(") {
        take();
        const Value inner = expression();
        value = {{}, '(' + inner.written() + passIf(")"), inner.type};
    } else if (token.kind != Token::Kind::Word) {
        return value;
    } else if (const Symbol* symbol = findSymbol(take().text); isAt("(") || (isAt("[") && typeNamed(token.text))) {
        value = call(token.text);
    } else if (Macro* macro = findMacro(token.text); macro && !macro->parameters) {
        value = {{}, spellingOf(token.text), expand(*macro, {}), false, isCommaList(macro->body)};
    } else {
        value = {{},
                 spellingOf(token.text),
                 symbol                                          ? symbol->type
                 : token.text == "true" || token.text == "false" ? Type{"bool"}
                                                                 : Type()};
    }
    value.space = token.space;
    return value;
}

Value Rewriter::postfix(Value value) {
    while (!value.code.empty()) {
        if (isAt("++") || isAt("--")) {
            value.code += pass();
        } else if (isAt("[")) {
            value.code += pass();
            value.code += expression().written();
            value.code += passIf("]");
            Type& type = value.type;
            type = type.length ? Type{type.name, type.size, type.rows} : Type{type.name, std::max(type.rows, 1)};
        } else if (isAt(".") && peek(1).text == "length" && peek(2).text == "(") {
            for (int part = 0; part < 4; ++part)
                take();
            value = {value.space, '(' + value.type.length.value_or(std::to_string(value.type.size)) + ')', {"int"}};
        } else if (isAt(".") && peek(1).kind == Token::Kind::Word) {
            const std::string dot = pass();
            const Token& member = take();
            const auto fields = m_structs.find(value.type.name);
            const bool isSwizzle = value.type.isNumeric() && !findMacro(member.text);
            value.code = value.operand() + dot + std::string(member.space) +
                         (isSwizzle ? plainSwizzle(member.text)
                                    : std::string(member.text) + (isReservedInCg(member.text) ? "_" : ""));
            value.isOperation = false;
            value.type =
                isSwizzle ? Type{value.type.name, static_cast<int>(std::min<std::size_t>(member.text.size(), 4))}
                : fields != m_structs.end() && fields->second.contains(member.text) ? fields->second.at(member.text)
                                                                                    : Type();
        } else {
            break;
        }
    }
    return value;
}

Arguments Rewriter::arguments() {
    Arguments list;
    if (!isAt("("))
        return list;
    take();
    while (!isAt(")") && !isAt({})) {
        Value argument = expression(assignmentLevel);
        // A macro's argument may be any run of tokens.
        while (!isAt(",") && !isAt(")") && !isAt({})) {
            argument.code += statement();
            argument.type = {};
        }
        // A comment or a directive needs its line end.
        if (peek().space.find_first_not_of(" \t") != std::string_view::npos)
            argument.code += peek().space;
        list.push_back(std::move(argument));
        if (isAt(","))
            take();
    }
    take();
    return list;
}

bool Rewriter::mentionsLocal(std::size_t start) const {
    return std::ranges::any_of(m_tokens.subspan(start, m_next - start), [this](const Token& token) {
        return std::any_of(m_scopes.begin() + 2, m_scopes.end(),
                           [&](const Scope& scope) { return scope.contains(token.text); });
    });
}

// Cg has lists only in initialisers, so one that stands elsewhere becomes a global table.
Value Rewriter::array(Type type, const Arguments& items, bool needsName) {
    const std::string call = callText({}, items);
    const std::string list = '{' + call.substr(1, call.size() - 2) + '}';
    type.length = std::to_string(items.size());
    if (!needsName)
        return {{}, list, type};
    const std::string name = fmt::format("table{}_", ++m_tableCount);
    m_tables += fmt::format("\nstatic const {} {}[{}] = {};\n", type.spelling(), name, items.size(), list);
    return {{}, name, type};
}

Value Rewriter::call(std::string_view name) {
    const std::size_t start = m_next - 1;
    const bool isInitialiser = &m_tokens[start] == m_initialiser;
    std::optional<Type> type = typeNamed(name);
    if (type)
        arraySuffix(*type);
    const Arguments given = arguments();
    const std::string spelling = m_functions.contains(name) || findMacro(name) || m_structs.contains(name)
                                     ? std::string(name) + (isReservedInCg(name) ? "_" : "")
                                     : spellingOf(name);
    if (type && type->length)
        return array(*type, given, (!isInitialiser || isAt("[")) && !mentionsLocal(start));
    if (type)
        return type->isNumeric() ? construct(*type, spelling, given)
                                 : Value{{}, callText("make" + spellingOf(aliasOf(name)), given), *type};
    const std::string_view meant = aliasOf(name);
    if (Macro* macro = findMacro(name); macro && meant == name)
        return {{}, callText(spelling, given), expand(*macro, given)};
    const auto [first, last] = m_functions.equal_range(meant);
    if (first == last) {
        Value value = callBuiltIn(meant, given, m_needs);
        // A short name stays, wherever its macro still means the same.
        if (meant != name && value.code == callText(spellingOf(meant), given))
            value.code = callText(spelling, given);
        return value;
    }
    const auto takesThem = [&](const auto& overload) {
        return std::ranges::equal(overload.second.parameters, given, [](const Type& parameter, const Value& argument) {
            return parameter.components() == argument.type.components();
        });
    };
    const auto chosen = std::find_if(first, last, takesThem);
    return {{}, callText(spelling, given), (chosen == last ? first : chosen)->second.result};
}

} // namespace sheen::shadertoy
