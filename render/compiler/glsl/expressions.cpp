#include "render/compiler/glsl/expressions.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/intrinsics.h"
#include "render/compiler/glsl/operators.h"
#include "render/compiler/glsl/recording.h"
#include "render/compiler/glsl/rounding.h"

#include <algorithm>
#include <cmath>

namespace sheen::glsl {
namespace {

/// A literal, perhaps negated or converted. Written as one number, 2 and -2.5 differ in nothing but that number.
std::optional<double> plainNumber(const cg::Expr& expression) {
    if (const auto* literal = expression.as<cg::Literal>())
        return literal->value;
    const auto* negation = expression.as<cg::Unary>();
    const auto* conversion = expression.as<cg::Convert>();
    if (negation && negation->op == cg::UnaryOp::Negate) {
        if (const auto operand = plainNumber(*negation->operand))
            return cg::convertScalar(-*operand, expression.type.scalar);
    } else if (conversion && expression.type.isScalar() && !cg::roundingOf(expression)) {
        if (const auto operand = plainNumber(*conversion->operand))
            return cg::convertScalar(*operand, expression.type.scalar);
    }
    return std::nullopt;
}

const cg::Expr& withoutSplat(const cg::Expr& expression) {
    const auto* conversion = expression.as<cg::Convert>();
    return conversion && conversion->conversion == cg::Conversion::Splat ? *conversion->operand : expression;
}

bool mayHaveEffects(const cg::Expr& expression) {
    bool found = false;
    cg::forEachExpression(expression, [&](const cg::Expr& part) {
        found = found || part.as<cg::Call>() || !cg::writtenPlaces(part).empty();
    });
    return found;
}

Value constantFrom(Prelude& prelude, const cg::Type& type, const double*& next) {
    if (type.isScalar())
        return number(*next++, type.scalar);
    std::vector<Value> parts;
    if (type.isStruct())
        for (const cg::Field& field : type.structure->fields)
            parts.push_back(constantFrom(prelude, field.type, next));
    for (int i = 0; type.isArray() && i < type.length; ++i)
        parts.push_back(constantFrom(prelude, *type.element, next));
    for (int i = 0; type.isNumeric() && i < (isGrid(type) ? type.rows : type.size()); ++i)
        parts.push_back(constantFrom(prelude, isGrid(type) ? rowType(type) : cg::scalarType(type.scalar), next));
    return prelude.construct(type, parts);
}

bool isTexel(const cg::Expr& expression) {
    const auto* index = expression.as<cg::Index>();
    return index && index->object->type.kind == cg::TypeKind::RWTexture;
}

/// The variable that the expression reads texels of, if that is declared to give less than floats. May be null.
const cg::Variable* narrowTextureReadBy(const cg::Expr& expression) {
    const cg::Expr* object = cg::containerOf(expression);
    if (const auto* method = expression.as<cg::MethodCall>())
        object = method->object;
    if (const auto* call = expression.as<cg::IntrinsicCall>(); call && !call->arguments.empty())
        object = call->arguments.front();
    const bool isNarrow = object && object->type.isObject() && object->type.precision <= cg::Precision::Half;
    return isNarrow ? cg::rootVariable(*object) : nullptr;
}

} // namespace

ExpressionWriter::ExpressionWriter(StageWriter& stage, const cg::Function* function, Bindings bindings)
    : m_stage(stage), m_prelude(stage.prelude()),
      m_objects(m_prelude, function, std::move(bindings), [this](const cg::Expr& part) { return value(part); }),
      m_marksLiterals(!function || !function->isLibrary) {}

Value ExpressionWriter::value(const cg::Expr& expression) {
    const std::optional<double> literal = plainNumber(expression);
    Value result = literal ? write(expression, cg::Literal{*literal})
                           : std::visit([&](const auto& node) { return write(expression, node); }, expression.node);
    if (!literal)
        result.type = expression.type;
    return m_prelude.draft().sites ? withRecords(expression, std::move(result)) : result;
}

Value ExpressionWriter::withRecords(const cg::Expr& expression, Value result) {
    using enum trace::SiteKind;
    if (!expression.as<cg::Assign>() && !expression.as<cg::Unary>())
        result =
            withResultsRecorded(m_prelude, expression, result, [this](const cg::Expr& place) { return value(place); });
    for (const trace::SiteKind kind : {Assign, Operation, Clip, Condition})
        result = recorded(m_prelude, &expression, kind, result);
    return result;
}

std::vector<Value> ExpressionWriter::values(cg::List<cg::Expr> expressions) {
    std::vector<Value> all;
    all.reserve(expressions.size());
    for (const cg::Expr* expression : expressions)
        if (!isOpaque(expression->type))
            all.push_back(value(*expression));
    return all;
}

std::optional<Value> ExpressionWriter::folded(const cg::Expr& expression) {
    const auto scalars = cg::constantValue(expression);
    if (!scalars || std::ssize(*scalars) != cg::flatSize(expression.type))
        return std::nullopt;
    const double* next = scalars->data();
    return constantFrom(m_prelude, expression.type, next);
}

Value ExpressionWriter::declare(const cg::Variable& variable) {
    return {m_locals[&variable] = m_prelude.draft().names.local(variable.name, m_scope), variable.type};
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Invalid&) {
    return m_prelude.zero(expression.type);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Literal& literal) {
    Value result = number(literal.value, expression.type.scalar);
    if (m_marksLiterals && expression.type.scalar == cg::Scalar::Float &&
        std::isfinite(static_cast<float>(literal.value)))
        result.text = Lines::markLiteral(result.text, m_prelude.draft().placeOfNumber(expression));
    return result;
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::VariableUse& use) {
    if (isOpaque(expression.type))
        return number(0, cg::Scalar::Int);
    const auto local = m_locals.find(use.variable);
    if (local != m_locals.end())
        return {local->second, expression.type};
    const cg::Variable& variable = *use.variable;
    const Value global = m_stage.global(variable);
    return isRoundedWhenRead(variable) ? roundedInput(m_prelude, global, variable.type, variable.span) : global;
}

Value ExpressionWriter::write(const cg::Expr&, const cg::Member& member) {
    return m_prelude.member(value(*member.object), *member.field);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Swizzle& swizzle) {
    const Value object = value(*swizzle.object);
    if (object.type.size() == 1)
        return m_prelude.fill(expression.type, object);
    std::string letters = ".";
    for (std::size_t i = 0; i < expression.type.columns; ++i)
        letters += "xyzw"[swizzle.components[i]];
    return object.select(letters, expression.type);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::MatrixSwizzle& swizzle) {
    const auto pick = [&](std::span<const Value> matrix) {
        std::vector<Value> cells;
        for (std::size_t i = 0; i < expression.type.columns; ++i)
            cells.push_back(
                matrix[0].component(swizzle.cells[i].row * matrix[0].type.columns + swizzle.cells[i].column));
        return cells.size() == 1 ? cells[0] : m_prelude.construct(expression.type, cells);
    };
    const std::array matrix{value(*swizzle.object)};
    const bool repeatable = expression.type.isScalar() || swizzle.object->as<cg::VariableUse>();
    return repeatable ? pick(matrix) : m_prelude.viaFunction("cells", matrix, pick);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Index& index) {
    const cg::Type& container = index.object->type;
    if (isOpaque(expression.type))
        return number(0, cg::Scalar::Int);
    if (isOpaque(container)) {
        const Value position = value(*index.index);
        return m_objects.use(*index.object,
                             [&](const Resource& object) { return resourceElement(m_prelude, object, position); });
    }
    const auto* use = index.object->as<cg::VariableUse>();
    const cg::Variable* table = use && isRoundedWhenRead(*use->variable) ? use->variable : nullptr;
    Value object = table ? m_stage.global(*table) : value(*index.object);
    if (container.isNumeric() && container.size() == expression.type.size())
        return object;
    const Value position = recorded(m_prelude, &expression, trace::SiteKind::Subscript, value(*index.index));
    const Value element = object.select("[" + position.within(Precedence::Assignment) + "]", expression.type);
    return table ? roundedInput(m_prelude, element, table->type, table->span) : element;
}

Value ExpressionWriter::write(const cg::Expr&, const cg::Unary& operation) {
    // NVIDIA's compiler turns !(x != 0) into the bool(x) that it gets wrong.
    const auto* truth = operation.op == cg::UnaryOp::Not ? operation.operand->as<cg::Convert>() : nullptr;
    if (truth && truth->conversion == cg::Conversion::ScalarKind && truth->operand->type.scalar == cg::Scalar::Float)
        return binary(m_prelude, cg::BinaryOp::Equal, value(*truth->operand), m_prelude.zero(truth->operand->type));
    return unary(m_prelude, operation.op, value(*operation.operand));
}

Value ExpressionWriter::write(const cg::Expr&, const cg::Binary& operation) {
    const bool mixes = mixesWithScalar(operation.op, operation.left->type);
    const cg::Expr& right = mixes ? withoutSplat(*operation.right) : *operation.right;
    const cg::Expr& left = mixes && &right == operation.right ? withoutSplat(*operation.left) : *operation.left;
    const Value first = value(left);
    const bool logical = operation.op == cg::BinaryOp::And || operation.op == cg::BinaryOp::Or;
    return binary(m_prelude, operation.op, first, value(right), logical && mayHaveEffects(right));
}

Value ExpressionWriter::assignCells(const cg::MatrixSwizzle& target, const Value& source) {
    const Value matrix = value(*target.object);
    const Value a{"a", matrix.type};
    const Value b{"b", source.type};
    std::string body;
    for (int i = 0; i < source.type.size(); ++i) {
        const cg::MatrixSwizzle::Cell cell = target.cells[static_cast<std::size_t>(i)];
        body +=
            fmt::format("{} = {};\n", a.component(cell.row * a.type.columns + cell.column).text, b.component(i).text);
    }
    const std::string parameters =
        fmt::format("inout {} a, {} b", m_prelude.typeName(a.type), m_prelude.typeName(b.type));
    return call(m_prelude.function("setCells", b.type, parameters, body + "return b;"), b.type, {matrix, source});
}

/// An assignment of a struct, an array or an opaque object.
Value ExpressionWriter::assignObjects(const cg::Assign& assignment) {
    const cg::Type& type = assignment.target->type;
    if (isOpaque(type)) {
        m_objects.assign(*assignment.target, *assignment.value);
        return afterSteps(m_objects.takeSteps(), number(0, cg::Scalar::Int));
    }
    const Value place = value(*assignment.target);
    Value assigned = infix(place, "=", value(*assignment.value), Precedence::Assignment, type);
    m_objects.assign(*assignment.target, *assignment.value);
    std::vector<std::string> steps = m_objects.takeSteps();
    if (steps.empty())
        return assigned;
    steps.insert(steps.begin(), assigned.text);
    return afterSteps(steps, place);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Assign& assignment) {
    const cg::Expr& target = *assignment.target;
    if (!expression.type.isNumeric())
        return assignObjects(assignment);

    const auto* cells = expression.type.isScalar() ? nullptr : target.as<cg::MatrixSwizzle>();
    if (cells || isTexel(target)) {
        Value source = value(*assignment.value);
        if (assignment.op)
            source = combine(m_prelude, *assignment.op, value(target), source);
        if (cells)
            return assignCells(*cells, source);
        const auto* texel = target.as<cg::Index>();
        const Value position = value(*texel->index);
        return m_objects.use(*texel->object,
                             [&](const Resource& image) { return storeTexel(m_prelude, image, position, source); });
    }
    const Value place = value(target);
    if (!assignment.op)
        return infix(place, "=", value(*assignment.value), Precedence::Assignment, expression.type);
    const bool mixes = mixesWithScalar(*assignment.op, assignment.value->type);
    return compoundAssign(m_prelude, *assignment.op, place,
                          value(mixes ? withoutSplat(*assignment.value) : *assignment.value));
}

Value ExpressionWriter::write(const cg::Expr&, const cg::Conditional& choice) {
    const std::vector<Value> parts{value(*choice.condition), value(*choice.whenTrue), value(*choice.whenFalse)};
    return choose(m_prelude, parts[0], parts[1], parts[2]);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Sequence& sequence) {
    std::string text;
    for (const cg::Expr* step : sequence.steps)
        text.append(text.empty() ? "" : ", ").append(value(*step).text);
    return {std::move(text), expression.type, Precedence::Sequence};
}

Value ExpressionWriter::rounding(const cg::Expr& expression, cg::NumberFormat format) {
    const cg::Expr& operand = *expression.as<cg::Convert>()->operand;
    if (const auto literal = plainNumber(operand); literal && !m_prelude.draft().switches)
        return write(expression, cg::Literal{cg::roundTo(format, *literal)});
    const cg::Variable* texture = narrowTextureReadBy(operand);
    return rounded(m_prelude, value(operand), format, texture ? texture->span : expression.span);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Convert& conversion) {
    if (const auto format = cg::roundingOf(expression))
        return rounding(expression, *format);
    const Value operand = value(*conversion.operand);
    switch (conversion.conversion) {
    case cg::Conversion::ScalarKind: return convertScalars(m_prelude, operand, expression.type.scalar);
    case cg::Conversion::Truncate: return truncate(m_prelude, operand, expression.type);
    default: return m_prelude.fill(expression.type, operand);
    }
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Construct& construction) {
    return m_prelude.construct(expression.type, values(construction.parts));
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Aggregate& aggregate) {
    return m_prelude.construct(expression.type, values(aggregate.elements));
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::Call& use) {
    std::vector<Value> arguments = values(use.arguments);
    if (isTraced(m_prelude.draft(), *use.function))
        arguments.push_back(number(siteOf(m_prelude.draft(), &expression, trace::SiteKind::Call), cg::Scalar::Int));
    const Bindings bindings = m_objects.bindArguments(use);
    std::vector<std::string> steps = m_objects.takeSteps();
    const WrittenFunction& callee = m_stage.function(*use.function, bindings);
    Value result = afterSteps(steps, call(callee.name, expression.type, arguments));
    m_objects.finishCall(expression, callee.bindings);
    steps = m_objects.takeSteps();
    if (steps.empty())
        return result;
    // The steps that choose an `out` texture follow the call, which loses its value.
    if (!expression.type.isVoid())
        m_objects.reportUnclear(expression.span);
    steps.insert(steps.begin(), result.text);
    return afterSteps(steps, number(0, cg::Scalar::Int));
}

Value ExpressionWriter::atomic(const cg::IntrinsicCall& use) {
    const cg::Expr& place = *use.arguments[0];
    const std::vector<Value> operands = values(use.arguments.subspan(1));
    if (const auto* texel = isTexel(place) ? place.as<cg::Index>() : nullptr) {
        const Value position = value(*texel->index);
        return m_objects.use(*texel->object, [&](const Resource& image) {
            return interlocked(m_prelude, use.intrinsic, image, position, operands);
        });
    }
    const cg::Variable* root = cg::rootVariable(place);
    if (!root || !isOpaque(root->type))
        m_prelude.draft().error(code::wrongAtomicTarget, place.span,
                                phrase("this must be part of a writable buffer or texture"));
    return interlocked(m_prelude, use.intrinsic, std::nullopt, value(place), operands);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::IntrinsicCall& use) {
    const cg::IntrinsicFamily family = cg::traitsOf(use.intrinsic).family;
    if (family == cg::IntrinsicFamily::Atomic)
        return atomic(use);
    if (use.intrinsic == cg::Intrinsic::Pow && !expression.type.isMatrix()) {
        const auto exponent = cg::constantValue(withoutSplat(*use.arguments[1]));
        const double power = exponent && exponent->size() == 1 ? exponent->front() : 0;
        if (power >= 1 && power <= largestWholePower && power == std::floor(power))
            return wholePower(m_prelude, value(*use.arguments[0]), static_cast<int>(power));
    }

    const std::vector<Value> arguments = values(use.arguments);
    if (use.intrinsic == cg::Intrinsic::Smoothstep) {
        // Direct3D gives a hard edge. Mesa, which sees the division by zero, may give NaN.
        const auto edge = cg::constantValue(*use.arguments[0]);
        if (edge && edge == cg::constantValue(*use.arguments[1]))
            return convertScalars(m_prelude, binary(m_prelude, cg::BinaryOp::Greater, arguments[2], arguments[0]),
                                  cg::Scalar::Float);
    }
    if (family == cg::IntrinsicFamily::Sampling) {
        return m_objects.use(*use.arguments[0], [&](const Resource& sampler) {
            return samplerIntrinsic(m_prelude, use.intrinsic, sampler, arguments);
        });
    }
    return mathIntrinsic(m_prelude, use.intrinsic, expression.type, arguments, expression.span);
}

Value ExpressionWriter::write(const cg::Expr& expression, const cg::MethodCall& use) {
    const cg::Expr* state = nullptr;
    MethodArguments arguments;
    for (const cg::Expr* argument : use.arguments) {
        if (isOpaque(argument->type)) {
            state = argument;
            continue;
        }
        const bool isOffset = state && argument->type.scalar == cg::Scalar::Int;
        const std::optional<Value> constant = isOffset ? folded(*argument) : std::nullopt;
        arguments.hasVaryingOffset = isOffset && !constant;
        arguments.values.push_back(constant ? *constant : value(*argument));
    }
    return m_objects.use(*use.object, [&](const Resource& object) {
        const auto callWith = [&](const std::optional<Resource>& settings) {
            return resourceMethod(m_prelude, use.method, expression.type, object, settings, arguments, expression.span);
        };
        return state ? m_objects.use(*state, callWith) : callWith(std::nullopt);
    });
}

} // namespace sheen::glsl
