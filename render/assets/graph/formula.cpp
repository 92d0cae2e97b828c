#include "render/assets/graph/formula.h"

#include "render/assets/graph/codes.h"
#include "render/assets/graph/settings.h"
#include "render/assets/graph/spelling.h"
#include "render/compiler/source/codes.h"

#include <QRegularExpression>

#include <algorithm>

namespace sheen::assets::graph {
namespace {

std::vector<std::string> formulaTokens(const std::string& text) {
    static const QRegularExpression token(R"(\{[^{}]*\}|\d+\.?\d*(e-?\d+)?|\w+|[<>=!]=|&&|\|\||\S)");
    std::vector<std::string> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromStdString(text)))
        tokens.push_back(match.captured().toStdString());
    return tokens;
}

class FormulaParser {
public:
    FormulaParser(const Json& formula, const std::string& text, const FormulaScope& scope)
        : m_formula(formula), m_scope(scope), m_builder(scope.builder), m_tokens(formulaTokens(text)) {
        m_hasWideInput = std::ranges::any_of(m_tokens, [&](const std::string& token) {
            const std::optional<ExprId> input = token.starts_with("{~") ? inputIn(token) : std::nullopt;
            return input && !m_builder.scalarIn(*input);
        });
        m_tokens.emplace_back();
    }

    ExprId parse() {
        const ExprId whole = parseSelect();
        expect("");
        return whole;
    }

private:
    bool accept(std::string_view token) {
        if (m_tokens[m_next] != token)
            return false;
        take();
        return true;
    }

    const std::string& take() { return m_tokens[m_next + 1 < m_tokens.size() ? m_next++ : m_next]; }

    void expect(std::string_view token) {
        if (!accept(token))
            m_formula.fail(fmt::format("expected '{}' before '{}'", token, m_tokens[m_next]), code::internalError);
    }

    ExprId parseSelect() {
        const ExprId condition = parseBinary(1);
        if (!accept("?"))
            return condition;
        const ExprId whenTrue = parseSelect();
        expect(":");
        const ExprId whenFalse = parseSelect();
        return m_builder.select(condition, whenTrue, whenFalse);
    }

    ExprId parseBinary(int above) {
        ExprId left = parseUnary();
        while (precedenceOf(m_tokens[m_next]) > above) {
            const std::string& operation = take();
            left = m_builder.binary(operation, left, parseBinary(precedenceOf(operation)));
        }
        return left;
    }

    ExprId parseUnary() {
        for (const char* operation : {"-", "!"}) {
            if (accept(operation))
                return m_builder.unary(operation, parseUnary());
        }
        ExprId value = parsePrimary();
        while (true) {
            if (accept(".")) {
                value = m_builder.member(value, take());
            } else if (accept("[")) {
                value = m_builder.add({.kind = Expr::Kind::Element, .operands = {value, parseSelect()}});
                expect("]");
            } else {
                return value;
            }
        }
    }

    ExprId parsePrimary() {
        if (accept("(")) {
            const ExprId inner = parseSelect();
            expect(")");
            return inner;
        }
        const std::string& token = take();
        if (token.starts_with('{'))
            return placeholder(token);
        bool isNumber = false;
        const float number = QByteArray::fromStdString(token).toFloat(&isNumber);
        if (isNumber)
            return m_builder.constant(Type::Float, {number});
        if (token == "true" || token == "false")
            return m_builder.constant(Type::Bool, {token == "true" ? 1.0f : 0.0f});
        if (!accept("("))
            return m_builder.name(token);
        std::vector<ExprId> arguments;
        while (!accept(")")) {
            if (!arguments.empty())
                expect(",");
            arguments.push_back(parseSelect());
        }
        if (token == "T" && arguments.size() == 1)
            return m_builder.convert(arguments.front(), vectorOf(m_scope.width)).value_or(arguments.front());
        return m_builder.call(token, std::move(arguments));
    }

    static std::string namesIn(const std::string& token) { return token.substr(1, token.find_first_of("=}") - 1); }

    std::optional<ExprId> inputIn(const std::string& token) const {
        const std::optional<std::size_t> slot = findSlot(m_scope.node.inputs, namesIn(token));
        return slot ? std::optional(m_scope.inputs[*slot]) : std::nullopt;
    }

    ExprId placeholder(const std::string& token) {
        if (token == "{}" && m_scope.value)
            return *m_scope.value;
        const std::string names = namesIn(token);
        const bool isSetting = names.starts_with("m_");
        if (const Json* setting = isSetting ? findSetting(*m_scope.node.json, names) : nullptr) {
            const std::vector<float> numbers = numbersIn(*setting);
            return m_builder.constant(numbers.size() > 4 ? Type::Matrix4 : vectorOf(static_cast<int>(numbers.size())),
                                      numbers);
        }
        if (const std::optional<ExprId> input = isSetting ? std::nullopt : inputIn(token))
            return token[1] == '~' && m_hasWideInput ? m_builder.scalarIn(*input).value_or(*input) : *input;
        if (const std::size_t equals = token.find('='); equals != std::string::npos)
            return FormulaParser(m_formula, token.substr(equals + 1, token.size() - equals - 2), m_scope).parse();
        if (isSetting)
            return m_builder.constant(Type::Float, {0});
        throw JsonError{
            Diagnostic::error(code::brokenNode, m_scope.node.place,
                              phrase("the node '{}' lacks its input '{}'", m_scope.node.title,
                                     names.substr(0, names.find('|')).substr(names.starts_with('~') ? 1 : 0)))};
    }

    const Json& m_formula;
    const FormulaScope& m_scope;
    ExprBuilder& m_builder;
    std::vector<std::string> m_tokens;
    std::size_t m_next = 0;
    bool m_hasWideInput = false;
};

} // namespace

std::optional<std::size_t> findSlot(const std::vector<Slot>& among, std::string_view names) {
    const std::size_t bar = names.find('|');
    const std::string sought = foldedName(names.substr(0, bar));
    for (const auto member : {&Slot::name, &Slot::title}) {
        const auto found =
            std::ranges::find_if(among, [&](const Slot& slot) { return foldedName(slot.*member) == sought; });
        if (found != among.end())
            return found - among.begin();
    }
    return bar == std::string_view::npos ? std::nullopt : findSlot(among, names.substr(bar + 1));
}

ExprId buildFormula(const Json& formula, const FormulaScope& scope) {
    return FormulaParser(formula, formula.text(), scope).parse();
}

} // namespace sheen::assets::graph
