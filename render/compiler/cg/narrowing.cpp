#include "render/compiler/cg/narrowing.h"

#include "render/compiler/cg/conversion.h"
#include "render/compiler/cg/walk.h"

#include <algorithm>
#include <cmath>

namespace sheen::cg {
namespace {

const Expr* roundedAs(Builder& builder, const Expr* value, const Type& type) {
    const NumberFormat format = builder.formatOf(type);
    if (const auto* literal = value->as<Literal>(); literal && roundTo(format, literal->value) == literal->value)
        return builder.literal(literal->value, type, value->span);
    return builder.make(type, value->span,
                        Convert{format == NumberFormat::Fixed ? Conversion::ToFixed : Conversion::ToHalf, value});
}

bool holdsNarrowNumbers(const Builder& builder, const Type& type) {
    if (type.isArray())
        return holdsNarrowNumbers(builder, *type.element);
    if (!type.isStruct())
        return builder.isNarrow(type);
    return std::ranges::any_of(type.structure->fields,
                               [&](const Field& field) { return holdsNarrowNumbers(builder, field.type); });
}

Precision declaredPrecision(const Expr& place) {
    if (const auto* use = place.as<VariableUse>())
        return use->variable->type.precision;
    if (const auto* member = place.as<Member>())
        return member->field->type.precision;
    const Expr* container = containerOf(place);
    if (!container)
        return place.type.precision;
    return container->type.element ? container->type.element->precision : declaredPrecision(*container);
}

} // namespace

Precision sharedPrecision(const Exprs& operands) {
    Precision ofFloats = Precision::Literal;
    bool allAreLiterals = true;
    for (const Expr* operand : operands) {
        allAreLiterals = allAreLiterals && operand->type.precision == Precision::Literal;
        if (operand->type.scalar == Scalar::Float)
            ofFloats = std::max(ofFloats, operand->type.precision);
    }
    return ofFloats == Precision::Literal && !allAreLiterals ? Precision::Full : ofFloats;
}

Type inPrecision(const Builder& builder, Type like, Precision precision) {
    if (builder.isForPhone() && like.isNumeric())
        like.precision = like.scalar == Scalar::Float || precision == Precision::Literal ? precision : Precision::Full;
    return like;
}

const Expr* rounded(Builder& builder, const Expr* value) {
    return builder.isNarrow(value->type) ? roundedAs(builder, value, value->type) : value;
}

const Expr* heldAs(Builder& builder, const Expr* value, const Type& type) {
    if (!builder.isForPhone() || type.isObject())
        return value;
    if (builder.formatOf(type) < builder.formatOf(value->type))
        return roundedAs(builder, value, type);
    return type.precision == value->type.precision ? value : builder.make(type, value->span, value->node);
}

const Expr* readOf(Builder& builder, const Expr& texture, const Expr* texel) {
    const Type type = inPrecision(builder, texel->type, texture.type.precision);
    return builder.isNarrow(type) ? roundedAs(builder, texel, type) : texel;
}

Type operandTypeFor(Builder& builder, const Expr& operand, const Type& type) {
    if (builder.formatOf(type) != NumberFormat::Fixed || operand.type.precision == Precision::Fixed)
        return type;
    const auto numbers = builder.fold(operand);
    const bool fits =
        numbers && std::ranges::all_of(*numbers, [](double number) { return std::abs(number) <= largestFixed; });
    return fits ? type : inPrecision(builder, type, Precision::Half);
}

const Expr* storedPlace(Builder& builder, const Expr* place) {
    if (!builder.isForPhone())
        return place;
    while (roundingOf(*place))
        place = place->as<Convert>()->operand;
    const Type stored = inPrecision(builder, place->type, declaredPrecision(*place));
    return stored.precision == place->type.precision ? place : builder.make(stored, place->span, place->node);
}

const Expr* repeatablePlace(Builder& builder, const Expr* place, Exprs& steps) {
    Expr::Node node = place->node;
    std::visit(
        [&](auto& part) {
            if constexpr (requires { part.object; })
                part.object = repeatablePlace(builder, part.object, steps);
            if constexpr (requires { part.index; })
                part.index = builder.repeatable(part.index, steps);
        },
        node);
    return builder.make(place->type, place->span, node);
}

const Expr* filledInParts(Builder& builder, const Expr* value, const Type& type, Span span) {
    const auto* literal = value->as<Literal>();
    const bool fitsAll = literal && roundTo(NumberFormat::Fixed, literal->value) == literal->value;
    if (fitsAll || !builder.isForPhone() || !holdsNarrowNumbers(builder, type))
        return nullptr;
    if (type.isArray() && builder.isNarrow(type))
        return rounded(builder, builder.make(type, span, Convert{Conversion::Fill, value}));
    Exprs steps;
    value = builder.repeatable(value, steps);
    Exprs parts;
    if (type.isArray()) {
        parts.assign(static_cast<std::size_t>(type.length), cast(builder, value, *type.element, span));
    } else {
        for (const Field& field : type.structure->fields)
            parts.push_back(cast(builder, value, field.type, span));
    }
    return builder.after(steps, builder.make(type, span, Aggregate{builder.list(parts)}));
}

} // namespace sheen::cg
