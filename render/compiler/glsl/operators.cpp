#include "render/compiler/glsl/operators.h"

namespace sheen::glsl {
namespace {

using cg::BinaryOp;
using cg::Scalar;

struct OperatorSpelling {
    const char* symbol;
    Precedence precedence;
    const char* vectorFunction = nullptr;
};

OperatorSpelling spellingOf(BinaryOp op) {
    switch (op) {
    case BinaryOp::Add: return {"+", Precedence::Sum};
    case BinaryOp::Subtract: return {"-", Precedence::Sum};
    case BinaryOp::Multiply: return {"*", Precedence::Product};
    case BinaryOp::Divide: return {"/", Precedence::Product};
    case BinaryOp::Remainder: return {"%", Precedence::Product};
    case BinaryOp::ShiftLeft: return {"<<", Precedence::Shift};
    case BinaryOp::ShiftRight: return {">>", Precedence::Shift};
    case BinaryOp::BitAnd: return {"&", Precedence::BitAnd};
    case BinaryOp::BitOr: return {"|", Precedence::BitOr};
    case BinaryOp::BitXor: return {"^", Precedence::BitXor};
    case BinaryOp::Less: return {"<", Precedence::Relation, "lessThan"};
    case BinaryOp::Greater: return {">", Precedence::Relation, "greaterThan"};
    case BinaryOp::LessEqual: return {"<=", Precedence::Relation, "lessThanEqual"};
    case BinaryOp::GreaterEqual: return {">=", Precedence::Relation, "greaterThanEqual"};
    case BinaryOp::Equal: return {"==", Precedence::Equality, "equal"};
    case BinaryOp::NotEqual: return {"!=", Precedence::Equality, "notEqual"};
    case BinaryOp::And: return {"&&", Precedence::And};
    case BinaryOp::Or: break;
    }
    return {"||", Precedence::Or};
}

const char* symbolOf(cg::UnaryOp op) {
    switch (op) {
    case cg::UnaryOp::Negate: return "-";
    case cg::UnaryOp::Not: return "!";
    case cg::UnaryOp::BitNot: return "~";
    case cg::UnaryOp::PreIncrement:
    case cg::UnaryOp::PostIncrement: return "++";
    case cg::UnaryOp::PreDecrement:
    case cg::UnaryOp::PostDecrement: break;
    }
    return "--";
}

/// Whether GLSL's operator of the same symbol means the same for this type.
bool isNativeArithmetic(BinaryOp op, const cg::Type& type) {
    if (isGrid(type))
        return type.scalar == Scalar::Float &&
               (op == BinaryOp::Add || op == BinaryOp::Subtract || op == BinaryOp::Divide);
    return op == BinaryOp::Remainder ? type.scalar == Scalar::Uint : op <= BinaryOp::BitXor;
}

// GLSL's mod() has the divisor's sign, and its % is undefined for negative numbers.
Value signedRemainder(Prelude& prelude, const Value& left, const Value& right) {
    return prelude.viaFunction("fmod", std::array{left, right}, [&](std::span<const Value>) {
        return Value{left.type.scalar == Scalar::Float ? "a - b * trunc(a / b)" : "a - b * (a / b)", left.type};
    });
}

} // namespace

Value rowByRow(Prelude& prelude, std::span<const Value> arguments, const Prelude::Formula& formula) {
    const cg::Type& type = arguments.front().type;
    if (!isGrid(type))
        return formula(arguments);
    return prelude.viaFunction("byRow", arguments, [&](std::span<const Value> matrices) {
        std::vector<Value> rows;
        for (int row = 0; row < type.rows; ++row) {
            std::vector<Value> parts;
            for (const Value& matrix : matrices)
                parts.push_back(matrix.select(fmt::format("[{}]", row), rowType(matrix.type)));
            rows.push_back(formula(parts));
        }
        return prelude.construct(type.withScalar(rows.front().type.scalar), rows);
    });
}

Value convertScalars(Prelude& prelude, const Value& value, Scalar scalar) {
    if (value.type.scalar == scalar)
        return value;
    // NVIDIA's compiler gets bool(floor(x)) and its like wrong.
    if (scalar == Scalar::Bool && value.type.scalar == Scalar::Float)
        return binary(prelude, cg::BinaryOp::NotEqual, value, prelude.zero(value.type));
    return rowByRow(prelude, std::span(&value, 1),
                    [&](std::span<const Value> row) { return prelude.construct(row[0].type.withScalar(scalar), row); });
}

Value truncate(Prelude& prelude, const Value& value, const cg::Type& type) {
    if (type.size() == 1)
        return value.component(0);
    if (!isGrid(value.type)) {
        Value result = value.leading(type.size());
        result.type = type;
        return result;
    }
    if (isGrid(type) && type.scalar == Scalar::Float)
        return prelude.construct(type, {value});
    return prelude.viaFunction("corner", std::span(&value, 1), [&](std::span<const Value> matrix) {
        std::vector<Value> cells;
        for (int i = 0; i < type.size(); ++i)
            cells.push_back(matrix[0].component(i / type.columns * value.type.columns + i % type.columns));
        return prelude.construct(type, cells);
    });
}

Value fitTo(Prelude& prelude, const Value& value, const cg::Type& type) {
    if (value.type.size() >= type.size())
        return convertScalars(prelude, value.leading(type.size()), type.scalar);
    std::vector parts{value};
    for (int i = value.type.size(); i < type.size(); ++i)
        parts.push_back(number(i == 3 ? 1 : 0, type.scalar));
    return prelude.construct(type, parts);
}

Value unary(Prelude& prelude, cg::UnaryOp op, const Value& operand) {
    const char* symbol = symbolOf(op);
    const auto apply = [&](std::span<const Value> row) -> Value {
        if (cg::isPostfix(op))
            return row[0].select(symbol, row[0].type);
        if (op == cg::UnaryOp::Not && row[0].type.size() > 1)
            return call("not", row[0].type, row);
        return {symbol + row[0].within(Precedence::Postfix), row[0].type, Precedence::Prefix};
    };
    const std::span operands(&operand, 1);
    return operand.type.scalar == Scalar::Float ? apply(operands) : rowByRow(prelude, operands, apply);
}

bool mixesWithScalar(BinaryOp op, const cg::Type& type) {
    return op <= BinaryOp::Divide && (!isGrid(type) || type.scalar == Scalar::Float);
}

Value binary(Prelude& prelude, BinaryOp op, const Value& left, const Value& right, bool evaluateBoth) {
    const cg::Type& type = left.type.size() >= right.type.size() ? left.type : right.type;
    const OperatorSpelling spelling = spellingOf(op);
    if (isNativeArithmetic(op, type) || left.type.size() != right.type.size())
        return infix(left, spelling.symbol, right, spelling.precedence, type);
    if (isGrid(type))
        return rowByRow(prelude, std::array{left, right},
                        [&](std::span<const Value> rows) { return binary(prelude, op, rows[0], rows[1]); });
    if (op == BinaryOp::Remainder)
        return signedRemainder(prelude, left, right);

    const cg::Type truth = type.withScalar(Scalar::Bool);
    if (type.size() == 1 && (spelling.vectorFunction || !evaluateBoth))
        return infix(left, spelling.symbol, right, spelling.precedence, truth);
    if (spelling.vectorFunction)
        return call(spelling.vectorFunction, truth, {left, right});
    const Value bits =
        binary(prelude, op == BinaryOp::And ? BinaryOp::BitAnd : BinaryOp::BitOr,
               convertScalars(prelude, left, Scalar::Uint), convertScalars(prelude, right, Scalar::Uint));
    return convertScalars(prelude, bits, Scalar::Bool);
}

Value combine(Prelude& prelude, BinaryOp op, const Value& target, const Value& value) {
    const Value result = binary(prelude, op, convertScalars(prelude, target, value.type.scalar), value);
    return convertScalars(prelude, result, target.type.scalar);
}

Value compoundAssign(Prelude& prelude, BinaryOp op, const Value& target, const Value& value) {
    const bool native = isNativeArithmetic(op, target.type) || value.type.size() < target.type.size();
    if (native && target.type.scalar == value.type.scalar)
        return infix(target, std::string(spellingOf(op).symbol) + "=", value, Precedence::Assignment, target.type);
    const std::string parameters =
        fmt::format("inout {} a, {} b", prelude.typeName(target.type), prelude.typeName(value.type));
    const Value result = combine(prelude, op, {"a", target.type}, {"b", value.type});
    return call(prelude.function("update", target.type, parameters, "return a = " + result.text + ";"), target.type,
                {target, value});
}

Value choose(Prelude& prelude, const Value& condition, const Value& whenTrue, const Value& whenFalse) {
    if (condition.type.size() == 1)
        return {fmt::format("{} ? {} : {}", condition.within(Precedence::Or), whenTrue.within(Precedence::Or),
                            whenFalse.within(Precedence::Conditional)),
                whenTrue.type, Precedence::Conditional};
    return rowByRow(prelude, std::array{whenFalse, whenTrue, condition}, [&](std::span<const Value> rows) {
        if (whenTrue.type.scalar == Scalar::Float)
            return call("mix", rows[0].type, rows);
        return prelude.viaFunction("select", rows, [&](std::span<const Value> p) {
            std::vector<Value> picks;
            for (int i = 0; i < p[0].type.size(); ++i)
                picks.push_back(choose(prelude, p[2].component(i), p[1].component(i), p[0].component(i)));
            return prelude.construct(p[0].type, picks);
        });
    });
}

} // namespace sheen::glsl
