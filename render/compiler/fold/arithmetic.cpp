#include "render/compiler/fold/arithmetic.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/fold/memory.h"

#include <algorithm>
#include <cmath>

namespace sheen::fold {
namespace {

using cg::BinaryOp;
using cg::Intrinsic;
using cg::Scalar;

/// A GPU may take a subnormal for zero.
Cell exactCell(std::optional<double> value, Scalar scalar, Basis basis) {
    if (!value || basis == Basis::Unknown || cg::convertScalar(*value, scalar) != *value)
        return {};
    return *value == 0 || std::isnormal(static_cast<float>(*value)) ? Cell{*value, basis} : Cell();
}

bool isPowerOfTwo(double value) {
    int exponent = 0;
    return std::abs(std::frexp(value, &exponent)) == 0.5;
}

/// A GPU divides by way of a reciprocal, and GLSL leaves the signs of whole quotients open.
bool isAlikeEverywhere(BinaryOp op, Scalar scalar, double left, double right) {
    if (op == BinaryOp::ShiftLeft || op == BinaryOp::ShiftRight)
        return right >= 0 && right < 32;
    if (op != BinaryOp::Divide && op != BinaryOp::Remainder)
        return true;
    return scalar == Scalar::Float ? isPowerOfTwo(right) || left == 0 : left >= 0 && right > 0;
}

bool isExactlySpecified(Intrinsic intrinsic, double first) {
    switch (intrinsic) {
    case Intrinsic::Abs:
    case Intrinsic::Ceil:
    case Intrinsic::Clamp:
    case Intrinsic::Floor:
    case Intrinsic::Frac:
    case Intrinsic::Max:
    case Intrinsic::Min:
    case Intrinsic::Saturate:
    case Intrinsic::Sign:
    case Intrinsic::Step:
    case Intrinsic::Trunc: return true;
    case Intrinsic::Round: return first - std::floor(first) != 0.5;
    default: return false;
    }
}

void appendFill(Cells& cells, const cg::Type& type, Cell cell, Scalar from) {
    if (type.isStruct()) {
        for (const cg::Field& field : type.structure->fields)
            appendFill(cells, field.type, cell, from);
    } else if (type.isArray()) {
        for (int index = 0; index < type.length; ++index)
            appendFill(cells, *type.element, cell, from);
    } else {
        cells.insert(cells.end(), static_cast<std::size_t>(cg::flatSize(type)),
                     type.isNumeric() ? convertedCell(cell, from, type.scalar) : Cell());
    }
}

template <class Component>
Cells cellsOf(const cg::Type& type, Component component) {
    Cells cells;
    for (std::size_t index = 0; index < static_cast<std::size_t>(type.size()); ++index) {
        if (const Cell cell = component(index); cell.isKnown()) {
            cells.resize(static_cast<std::size_t>(type.size()));
            cells[index] = cell;
        }
    }
    return cells;
}

} // namespace

Cell convertedCell(Cell cell, Scalar from, Scalar to) {
    if (!cell.isKnown() || !exactCell(cell.value, from, cell.basis).isKnown())
        return {};
    if (to == Scalar::Bool || (from != Scalar::Float && to != Scalar::Float))
        return {cg::convertScalar(cell.value, to), cell.basis};
    return exactCell(to == Scalar::Float ? cell.value : std::trunc(cell.value), to, cell.basis);
}

Cells convertedCells(Cells cells, Scalar from, Scalar to) {
    for (Cell& cell : cells)
        cell = convertedCell(cell, from, to);
    return cells;
}

Cells Arithmetic::unary(cg::UnaryOp op, const cg::Type& type, const Cells& operand) {
    const auto with = [&](BinaryOp operation, double number) {
        const Cell constant{cg::convertScalar(number, type.scalar), Basis::CodeAlone};
        return cellsOf(type,
                       [&](std::size_t i) { return binary(operation, type.scalar, cellAt(operand, i), constant); });
    };
    switch (op) {
    case cg::UnaryOp::Negate: return with(BinaryOp::Multiply, -1);
    case cg::UnaryOp::Not: return with(BinaryOp::Equal, 0);
    case cg::UnaryOp::BitNot: return with(BinaryOp::BitXor, -1);
    case cg::UnaryOp::PreIncrement:
    case cg::UnaryOp::PostIncrement: return with(BinaryOp::Add, 1);
    case cg::UnaryOp::PreDecrement:
    case cg::UnaryOp::PostDecrement: break;
    }
    return with(BinaryOp::Subtract, 1);
}

Cell Arithmetic::binary(BinaryOp op, Scalar scalar, Cell left, Cell right) {
    if (op == BinaryOp::And || op == BinaryOp::Or) {
        // One side may settle it, and then the result follows from that side alone.
        for (const Cell side : {left, right}) {
            if (side.isKnown() && (side.value != 0) == (op == BinaryOp::Or))
                return side;
        }
    }
    if (!left.isKnown() || !right.isKnown() || !isAlikeEverywhere(op, scalar, left.value, right.value))
        return {};
    return exactCell(cg::foldBinary(op, left.value, right.value, scalar), scalar,
                     m_bases.ofBoth(left.basis, right.basis));
}

Cells Arithmetic::binary(BinaryOp op, const cg::Type& type, const Cells& left, const Cells& right) {
    return cellsOf(type, [&](std::size_t i) { return binary(op, type.scalar, cellAt(left, i), cellAt(right, i)); });
}

Cells Arithmetic::selected(const Cells& conditions, const Cells& whenTrue, const Cells& whenFalse) {
    Cells cells(conditions.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell chosen = cellAt(conditions[index].value != 0 ? whenTrue : whenFalse, index);
        if (conditions[index].isKnown() && chosen.isKnown())
            cells[index] = {chosen.value, m_bases.ofBoth(conditions[index].basis, chosen.basis)};
    }
    return cells;
}

Cells Arithmetic::converted(const cg::Expr& conversion, const Cells& operand) {
    const auto& convert = *conversion.as<cg::Convert>();
    const cg::Type& from = convert.operand->type;
    const cg::Type& to = conversion.type;
    if (operand.empty() || !isFollowed(to))
        return {};
    Cells cells;
    switch (convert.conversion) {
    case cg::Conversion::ScalarKind: return convertedCells(operand, from.scalar, to.scalar);
    case cg::Conversion::Truncate:
        return cellsOf(to,
                       [&](std::size_t i) { return cellAt(operand, i / to.columns * from.columns + i % to.columns); });
    case cg::Conversion::Splat:
    case cg::Conversion::Fill: appendFill(cells, to, operand.front(), from.scalar); break;
    case cg::Conversion::ToHalf:
    case cg::Conversion::ToFixed:
        for (const Cell cell : operand)
            cells.push_back(cg::roundTo(*cg::roundingOf(conversion), cell.value) == cell.value ? cell : Cell());
    }
    return cells;
}

Cell Arithmetic::reduced(BinaryOp op, Scalar scalar, const Cells& cells) {
    Cell result = cellAt(cells, 0);
    for (std::size_t index = 1; index < cells.size(); ++index)
        result = binary(op, scalar, result, cells[index]);
    return result;
}

Cells Arithmetic::intrinsic(Intrinsic intrinsic, const cg::Type& result, std::span<const Cells> arguments) {
    if (arguments.empty() || arguments.size() > 3 || std::ranges::any_of(arguments, &Cells::empty))
        return {};
    if (intrinsic == Intrinsic::Any || intrinsic == Intrinsic::All)
        return {reduced(intrinsic == Intrinsic::Any ? BinaryOp::Or : BinaryOp::And, Scalar::Bool, arguments[0])};
    return cellsOf(result, [&](std::size_t i) {
        std::array<double, 3> values{};
        Basis basis = Basis::CodeAlone;
        if (!isExactlySpecified(intrinsic, cellAt(arguments[0], i).value))
            return Cell();
        for (std::size_t which = 0; which < arguments.size(); ++which) {
            values[which] = cellAt(arguments[which], i).value;
            basis = m_bases.ofBoth(basis, cellAt(arguments[which], i).basis);
        }
        return exactCell(cg::foldIntrinsic(intrinsic, values), result.scalar, basis);
    });
}

} // namespace sheen::fold
