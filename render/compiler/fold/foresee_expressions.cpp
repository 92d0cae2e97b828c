#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/fold/foresight.h"
#include "render/compiler/source/overloaded.h"

#include <algorithm>

namespace sheen::fold {
namespace {

std::size_t cellCountOf(const cg::Type& type) {
    return static_cast<std::size_t>(cg::flatSize(type));
}

bool isPlainSample(cg::Method method) {
    using enum cg::Method;
    return method == Sample || method == SampleBias || method == SampleLevel || method == SampleGrad;
}

} // namespace

Cells Foresight::evaluate(const cg::Expr& expression) {
    countStep();
    const auto read = [&] { return m_memory.read(locate(expression)); };
    return std::visit(
        Overloaded{
            [](const cg::Invalid&) { return Cells(); },
            [&](const cg::Literal& literal) {
                const cg::Scalar scalar = expression.type.scalar;
                return Cells{
                    convertedCell({cg::convertScalar(literal.value, scalar), Basis::CodeAlone}, scalar, scalar)};
            },
            [&](const cg::VariableUse&) { return read(); }, [&](const cg::Member&) { return read(); },
            [&](const cg::Swizzle&) { return read(); }, [&](const cg::MatrixSwizzle&) { return read(); },
            [&](const cg::Index&) { return read(); },
            [&](const cg::Binary& operation) {
                const Cells left = evaluate(*operation.left);
                return m_arithmetic.binary(operation.op, operation.left->type, left, evaluate(*operation.right));
            },
            [&](const cg::Sequence& sequence) {
                Cells last;
                for (const cg::Expr* step : sequence.steps)
                    last = evaluate(*step);
                return last;
            },
            [&](const cg::Convert& convert) { return m_arithmetic.converted(expression, evaluate(*convert.operand)); },
            [&](const cg::Construct& construct) { return joined(expression.type, construct.parts); },
            [&](const cg::Aggregate& aggregate) { return joined(expression.type, aggregate.elements); },
            [&](const auto& node) { return evaluate(expression, node); }},
        expression.node);
}

Place Foresight::locate(const cg::Expr& expression) {
    const std::size_t size = cellCountOf(expression.type);
    if (const auto* use = expression.as<cg::VariableUse>())
        return m_memory.placeOf(*use->variable);
    if (const auto* member = expression.as<cg::Member>()) {
        std::size_t offset = 0;
        for (const cg::Field* field = member->object->type.structure->fields.data(); field != member->field; ++field)
            offset += cellCountOf(field->type);
        return locate(*member->object).part(offset, size);
    }
    if (const auto* swizzle = expression.as<cg::Swizzle>())
        return locate(*swizzle->object).picked(swizzle->components, size);
    if (const auto* swizzle = expression.as<cg::MatrixSwizzle>()) {
        std::array<std::uint8_t, 4> offsets{};
        std::ranges::transform(swizzle->cells, offsets.begin(), [&](cg::MatrixSwizzle::Cell cell) {
            return static_cast<std::uint8_t>(cell.row * swizzle->object->type.columns + cell.column);
        });
        return locate(*swizzle->object).picked(offsets, size);
    }
    if (const auto* index = expression.as<cg::Index>())
        return locate(expression, *index);
    return m_memory.hold(evaluate(expression));
}

Place Foresight::locate(const cg::Expr& whole, const cg::Index& index) {
    const cg::Type& container = index.object->type;
    Place place = locate(*index.object);
    const Cell position = cellAt(evaluate(*index.index), 0);
    if (container.isObject())
        return {};
    const std::size_t size = cellCountOf(whole.type);
    if (!position.isKnown() || position.value < 0 ||
        (position.value + 1) * static_cast<double>(size) > static_cast<double>(cellCountOf(container))) {
        place.isVague = true;
        return place;
    }
    if (!index.index->as<cg::Literal>())
        note({&whole, Decision::Kind::Choice, static_cast<int>(position.value)}, position.basis);
    return place.part(static_cast<std::size_t>(position.value) * size, size);
}

Cells Foresight::joined(const cg::Type& type, cg::List<cg::Expr> parts) {
    Cells whole;
    std::size_t offset = 0;
    for (const cg::Expr* part : parts) {
        if (const Cells cells = evaluate(*part); !cells.empty() && isFollowed(type)) {
            whole.resize(cellCountOf(type));
            std::ranges::copy(cells, whole.begin() + static_cast<std::ptrdiff_t>(offset));
        }
        offset += cellCountOf(part->type);
    }
    return whole;
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::Unary& operation) {
    if (!cg::changesOperand(operation.op))
        return m_arithmetic.unary(operation.op, whole.type, evaluate(*operation.operand));
    const Place place = locate(*operation.operand);
    const Cells before = m_memory.read(place);
    const Cells after = m_arithmetic.unary(operation.op, whole.type, before);
    m_memory.write(place, after);
    return cg::isPostfix(operation.op) ? before : after;
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::Assign& assignment) {
    const Place place = locate(*assignment.target);
    const Cells earlier = assignment.op ? m_memory.read(place) : Cells();
    Cells value = evaluate(*assignment.value);
    if (assignment.op) {
        // The value may have changed the target, and drivers differ in when they read that.
        const cg::Type& type = assignment.value->type;
        const Cells target = convertedCells(eitherOf(earlier, m_memory.read(place)), whole.type.scalar, type.scalar);
        value =
            convertedCells(m_arithmetic.binary(*assignment.op, type, target, value), type.scalar, whole.type.scalar);
    }
    m_memory.write(place, value);
    return value;
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::Conditional& choice) {
    const Cells condition = evaluate(*choice.condition);
    const bool isScalar = choice.condition->type.size() == 1;
    if (const Cell known = cellAt(condition, 0); isScalar && known.isKnown() && whole.type.isNumeric()) {
        note({&whole, Decision::Kind::Choice, known.value != 0}, known.basis);
        return evaluate(known.value != 0 ? *choice.whenTrue : *choice.whenFalse);
    }
    Cells whenTrue;
    Cells whenFalse;
    perhaps([&] { whenTrue = evaluate(*choice.whenTrue); });
    perhaps([&] { whenFalse = evaluate(*choice.whenFalse); });
    return isScalar ? eitherOf(whenTrue, whenFalse) : m_arithmetic.selected(condition, whenTrue, whenFalse);
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::Call& call) {
    const cg::List<cg::Variable> parameters = call.function->parameters;
    std::vector<Cells> values(parameters.size());
    std::vector<Place> places(parameters.size());
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index]->direction == cg::Direction::In) {
            values[index] = evaluate(*call.arguments[index]);
        } else {
            places[index] = locate(*call.arguments[index]);
            values[index] = m_memory.read(places[index]);
        }
    }
    for (std::size_t index = 0; index < parameters.size(); ++index)
        m_memory.write(m_memory.placeOf(*parameters[index]), values[index]);
    Cells result;
    note({.node = &whole, .kind = Decision::Kind::Callee, .callee = runBody(*call.function, result)});
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index]->direction != cg::Direction::In)
            m_memory.write(places[index], m_memory.read(m_memory.placeOf(*parameters[index])));
    }
    return result;
}

Cells Foresight::sampled(const cg::Expr& read, const Cells& texture) {
    const Cell number = cellAt(texture, 0);
    if (!number.isKnown() || number.basis == Basis::CodeAlone)
        return {};
    const InputValue& texel = m_inputs[static_cast<std::size_t>(number.value)].value;
    Cells cells;
    for (const float channel : std::span(texel).first(read.type.columns))
        cells.push_back(convertedCell({channel, number.basis}, cg::Scalar::Float, cg::Scalar::Float));
    if (!std::ranges::all_of(cells, &Cell::isKnown))
        return {};
    Decision decision{&read, Decision::Kind::Texel};
    std::ranges::copy_n(texel.begin(), read.type.columns, decision.texel.begin());
    note(decision, number.basis);
    return cells;
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::IntrinsicCall& call) {
    const std::vector<Cells> arguments = argumentsOf(whole, call.arguments);
    if (cg::traitsOf(call.intrinsic).family == cg::IntrinsicFamily::Sampling)
        return sampled(whole, arguments.front());
    return m_arithmetic.intrinsic(call.intrinsic, whole.type, arguments);
}

Cells Foresight::evaluate(const cg::Expr& whole, const cg::MethodCall& call) {
    const Cells object = evaluate(*call.object);
    const Cell texture = cellAt(object, 0);
    if (call.method == cg::Method::GetDimensions && texture.basis > Basis::CodeAlone) {
        for (const cg::Expr* side : call.arguments)
            m_memory.write(locate(*side), {{1, texture.basis}});
        return {};
    }
    argumentsOf(whole, call.arguments);
    return isPlainSample(call.method) ? sampled(whole, object) : Cells();
}

std::vector<Cells> Foresight::argumentsOf(const cg::Expr& whole, cg::List<cg::Expr> arguments) {
    const std::vector<const cg::Expr*> written = cg::writtenPlaces(whole);
    std::vector<Cells> values;
    std::vector<Place> outputs;
    for (const cg::Expr* argument : arguments) {
        const bool isWritten = std::ranges::count(written, argument) > 0;
        if (isWritten)
            outputs.push_back(locate(*argument));
        values.push_back(isWritten ? Cells() : evaluate(*argument));
    }
    for (const Place& output : outputs)
        m_memory.write(output, {});
    return values;
}

} // namespace sheen::fold
