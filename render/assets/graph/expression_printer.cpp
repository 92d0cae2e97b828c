#include "render/assets/graph/expression_printer.h"

#include "render/compiler/source/check.h"

#include <fmt/format.h>

namespace sheen::assets::graph {
namespace {

constexpr int selectPrecedence = 1;
constexpr int unaryPrecedence = 8;
constexpr int postfixPrecedence = 9;

} // namespace

std::string numberText(float number) {
    return fmt::format("{}", number == 0 ? 0 : number);
}

std::string constantText(Type type, std::span<const float> numbers) {
    if (type == Type::Bool)
        return numbers.front() != 0 ? "true" : "false";
    std::vector<std::string> texts;
    std::ranges::transform(numbers, std::back_inserter(texts), numberText);
    if (type == Type::Float)
        return texts.front() + (texts.front().find_first_of(".e") == std::string::npos ? ".0" : "");
    return fmt::format("{}({})", nameOf(type), fmt::join(texts, ", "));
}

TextBlock ExpressionPrinter::print(ExprId id, int leastPrecedence) {
    const Expr& expr = m_program.exprs[id];
    const auto name = m_names.find(id);
    if (name != m_names.end())
        return TextBlock(name->second).from(expr.node);
    Printed printed = printWhole(expr);
    printed.text.from(expr.node);
    if (expr.node)
        m_nodes.push_back(expr.node);
    return printed.precedence < leastPrecedence ? "(" + printed.text + ")" : printed.text;
}

TextBlock ExpressionPrinter::printArguments(const std::vector<ExprId>& arguments) {
    std::vector<TextBlock> texts;
    texts.reserve(arguments.size());
    for (const ExprId argument : arguments)
        texts.push_back(print(argument));
    return commaList(texts);
}

TextBlock ExpressionPrinter::printCall(const Expr& call, const std::vector<std::string>& outArguments) {
    const Signatures::Signature* called = m_signatures.calledBy(m_program, call);
    std::vector<TextBlock> arguments;
    if (called && called->takesInput)
        arguments.emplace_back("i");
    for (const ExprId argument : writtenOperands(m_program, call))
        arguments.push_back(print(argument));
    arguments.insert(arguments.end(), outArguments.begin(), outArguments.end());
    m_nodes.push_back(call.node);
    return TextBlock(called ? called->name : m_signatures.customNames.at(call.index)) + "(" + commaList(arguments) +
           ")";
}

ExpressionPrinter::Printed ExpressionPrinter::printBinary(const Expr& expr) {
    const int precedence = precedenceOf(expr.text);
    // a * (b * c) needs no brackets, and neither does a + (b - c).
    const Expr& right = m_program.exprs[expr.operands[1]];
    const bool regroups = expr.text == "+" || (expr.text == "*" && right.text == "*");
    const bool compares = precedence == precedenceOf("<") || precedence == precedenceOf("==");
    const TextBlock left = print(expr.operands[0], compares ? precedenceOf("+") : precedence);
    return {left + " " + expr.text + " " +
                print(expr.operands[1], compares ? precedenceOf("+") : precedence + (regroups ? 0 : 1)),
            precedence};
}

ExpressionPrinter::Printed ExpressionPrinter::printSplat(const Expr& expr) {
    const ExprId scalar = expr.operands.front();
    const Expr::Kind kind = m_program.exprs[scalar].kind;
    if (m_names.contains(scalar) || kind == Expr::Kind::Name)
        return {print(scalar) + "." + std::string(static_cast<std::size_t>(widthOf(expr.type)), 'x'),
                postfixPrecedence};
    return {TextBlock("(" + nameOf(expr.type) + ")") + print(scalar, postfixPrecedence), unaryPrecedence};
}

ExpressionPrinter::Printed ExpressionPrinter::printWhole(const Expr& expr) {
    using Kind = Expr::Kind;
    const std::vector<ExprId>& operands = expr.operands;
    switch (expr.kind) {
    case Kind::Constant: {
        const std::string text = constantText(expr.type, expr.numbers);
        return {text, text.starts_with('-') ? unaryPrecedence : postfixPrecedence};
    }
    case Kind::Name: return {expr.text, postfixPrecedence};
    case Kind::Call: return {TextBlock(expr.text) + "(" + printArguments(operands) + ")", postfixPrecedence};
    case Kind::Method:
        return {print(operands[0], postfixPrecedence) + "." + expr.text + "(" +
                    printArguments({operands.begin() + 1, operands.end()}) + ")",
                postfixPrecedence};
    case Kind::Construct:
        return {TextBlock(nameOf(expr.type)) + "(" + printArguments(operands) + ")", postfixPrecedence};
    case Kind::Splat: return printSplat(expr);
    case Kind::Cast:
        return {TextBlock("(" + nameOf(expr.type) + ")") + print(operands[0], postfixPrecedence), unaryPrecedence};
    case Kind::Swizzle: {
        std::string letters = expr.text;
        for (char& letter : letters)
            letter = m_program.exprs[operands[0]].isColor ? "rgba"[std::string_view("xyzw").find(letter)] : letter;
        return {print(operands[0], postfixPrecedence) + "." + letters, postfixPrecedence};
    }
    case Kind::Member: return {print(operands[0], postfixPrecedence) + "." + expr.text, postfixPrecedence};
    case Kind::Element: {
        const Expr& place = m_program.exprs[operands[1]];
        const TextBlock whole = print(operands[0], postfixPrecedence);
        return {whole + "[" + (place.kind == Kind::Constant ? numberText(place.numbers.front()) : print(operands[1])) +
                    "]",
                postfixPrecedence};
    }
    case Kind::Unary: return {TextBlock(expr.text) + print(operands[0], postfixPrecedence), unaryPrecedence};
    case Kind::Binary: return printBinary(expr);
    case Kind::Select: {
        TextBlock text = print(operands[0], selectPrecedence + 1) + " ? ";
        text += print(operands[1], selectPrecedence + 1) + " : ";
        return {text + print(operands[2], selectPrecedence), selectPrecedence};
    }
    case Kind::Result: return {printCall(m_program.exprs[operands[0]]), postfixPrecedence};
    case Kind::Parameter:
    case Kind::Switch:
    case Kind::Gradient:
    case Kind::Invoke:
    case Kind::Output:
    case Kind::Failure: break;
    }
    SHEEN_CHECK(!"a statement is used before it has a name", return {});
    return {};
}

} // namespace sheen::assets::graph
