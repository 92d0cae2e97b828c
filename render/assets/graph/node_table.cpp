#include "render/assets/graph/node_table.h"

#include "render/assets/graph/codes.h"
#include "render/assets/graph/settings.h"
#include "render/compiler/source/check.h"
#include "render/compiler/source/files.h"

#include <algorithm>

namespace sheen::assets::graph {
namespace {

/// The formula's own field, else that of the entry that it is like.
const Json* fieldOf(const Json& formula, std::string_view key) {
    if (formula.kind() == Json::Kind::Text)
        return key == "code" ? &formula : nullptr;
    const Json* own = formula.find(key);
    const Json* other = formula.find("like");
    const Json* entry = other ? findNodeEntry(other->text()) : nullptr;
    return own || !entry ? own : fieldOf(*entry, key);
}

int selectorOf(const Json& formula, const std::string& by, const FormulaScope& scope) {
    if (by == "$width")
        return scope.width;
    if (by == "$matrices")
        return static_cast<int>(
            std::ranges::count_if(scope.inputs, [&](ExprId input) { return isMatrix(scope.builder[input].type); }));
    if (by.starts_with("$has."))
        return findSlot(scope.node.inputs, by.substr(5)) || findSlot(scope.node.outputs, by.substr(5)) ? 1 : 0;
    const Json* missing = fieldOf(formula, "missing");
    return wholeSetting(*scope.node.json, by, missing ? missing->integer() : 0);
}

const Json& chosenCase(const Json& formula, const FormulaScope& scope) {
    const std::string& by = fieldOf(formula, "by")->text();
    const int selector = selectorOf(formula, by, scope);
    const Json& cases = *fieldOf(formula, "cases");
    if (cases.kind() == Json::Kind::Array && selector >= 0 && selector < std::ssize(cases.items()))
        return cases.items()[static_cast<std::size_t>(selector)];
    for (const std::string& key : {std::to_string(selector), std::string("else")}) {
        if (const Json* found = cases.kind() == Json::Kind::Object ? cases.find(key) : nullptr)
            return *found;
    }
    throw JsonError{Diagnostic::error(
        code::brokenNode, scope.node.place,
        phrase("the node '{}' has {} = {}, which Sheen does not know", scope.node.title, by, selector))};
}

std::optional<ExprId> follow(const Json& formula, FormulaScope& scope, std::size_t output, NodeOutput& built) {
    if (formula.kind() == Json::Kind::Text)
        return buildFormula(formula, scope);
    if (const Json* name = fieldOf(formula, "name"))
        built.name = name->text();
    if (const Json* keep = fieldOf(formula, "keep"))
        built.isLandmark = keep->boolean();
    if (const Json* note = fieldOf(formula, "note"))
        built.note = note->text();
    if (const Json* defines = fieldOf(formula, "defines"))
        std::ranges::transform(defines->items(), std::back_inserter(built.defines), &Json::text);
    if (const Json* value = fieldOf(formula, "value")) {
        scope.value = built.whole = follow(*value, scope, output, built);
        built.wholeName = built.name;
        const Json* type = fieldOf(formula, "type");
        if (type && built.whole && scope.builder[*built.whole].type == Type::Other)
            scope.builder[*built.whole].type = typeNamed(type->text()).value_or(Type::Other);
    }
    if (fieldOf(formula, "by"))
        return follow(chosenCase(formula, scope), scope, output, built);
    if (const Json* outputs = fieldOf(formula, "outputs")) {
        built.isOneOfSeveral = outputs->members().size() > 1;
        for (const Json& member : outputs->members()) {
            if (findSlot(scope.node.outputs, member.key()) == output)
                return follow(member, scope, output, built);
        }
        return std::nullopt;
    }
    const Json* code = fieldOf(formula, "code");
    return code ? follow(*code, scope, output, built) : built.whole;
}

} // namespace

const Json* findNodeEntry(std::string_view kind) {
    static const std::string path = ":/graph/nodes.json";
    static const Result<Json> table =
        readBytes(path).and_then([](const std::string& text) { return parseJson(path, text); });
    SHEEN_CHECK(table, return nullptr);
    return table->find(kind);
}

NodeOutput buildNodeOutput(const Json& entry, FormulaScope scope, std::size_t output) {
    NodeOutput built;
    built.value = follow(entry, scope, output, built);
    return built;
}

} // namespace sheen::assets::graph
