#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/fold/cell.h"

namespace sheen::fold {

/// Computes what every GPU computes alike. A result that would have to be rounded is unknown, so that no branch is
/// decided by a last bit.
class Arithmetic {
public:
    explicit Arithmetic(Bases& bases) : m_bases(bases) {}

    /// For the operators that change their operand, its new value.
    Cells unary(cg::UnaryOp op, const cg::Type& type, const Cells& operand);
    /// `type` is that of the operands.
    Cells binary(cg::BinaryOp op, const cg::Type& type, const Cells& left, const Cells& right);
    Cells selected(const Cells& conditions, const Cells& whenTrue, const Cells& whenFalse);
    Cells converted(const cg::Expr& conversion, const Cells& operand);
    Cells intrinsic(cg::Intrinsic intrinsic, const cg::Type& result, std::span<const Cells> arguments);

private:
    Cell binary(cg::BinaryOp op, cg::Scalar scalar, Cell left, Cell right);
    Cell reduced(cg::BinaryOp op, cg::Scalar scalar, const Cells& cells);

    Bases& m_bases;
};

/// A number as a scalar of that kind; unknown where GPUs differ in that.
Cell convertedCell(Cell cell, cg::Scalar from, cg::Scalar to);
Cells convertedCells(Cells cells, cg::Scalar from, cg::Scalar to);

} // namespace sheen::fold
