#include "render/compiler/glsl/object_tracker.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/operators.h"

#include <algorithm>

namespace sheen::glsl {
namespace {

/// No stage has more texture units.
constexpr std::size_t mostReferents = 32;

bool holdsObjects(const cg::Type& type) {
    if (type.isStruct())
        return std::ranges::any_of(type.structure->fields, holdsObjects, &cg::Field::type);
    return type.isArray() ? holdsObjects(*type.element) : isOpaque(type);
}

std::string memberPath(const cg::Field& field) {
    return fmt::format(".{}", field.name);
}

std::string elementPath(std::int64_t position) {
    return fmt::format("[{}]", position);
}

/// Binds each opaque part of a uniform to itself.
void addOwnParts(Bindings& parts, std::string_view uniform, const cg::Type& type, const std::string& path) {
    if (!holdsObjects(type))
        return;
    if (type.isStruct()) {
        for (const cg::Field& field : type.structure->fields)
            addOwnParts(parts, uniform, field.type, path + memberPath(field));
    } else if (type.isArray()) {
        for (int position = 0; position < type.length; ++position)
            addOwnParts(parts, uniform, *type.element, path + elementPath(position));
    } else {
        parts[path] = {{std::string(uniform) + path}};
    }
}

/// The bindings of what lies at `prefix`, by their paths from there.
Bindings partsAt(const Bindings& all, const std::string& prefix) {
    Bindings parts;
    for (auto entry = all.lower_bound(prefix); entry != all.end() && entry->first.starts_with(prefix); ++entry) {
        const std::string path = entry->first.substr(prefix.size());
        if (path.empty() || path.front() == '.' || path.front() == '[')
            parts[path] = entry->second;
    }
    return parts;
}

void addPartsAt(Bindings& all, const std::string& prefix, const Bindings& parts) {
    for (const auto& [path, referents] : parts)
        all[prefix + path] = referents;
}

/// Whether any is new.
bool addGlobals(Referents& referents, const Referents& more) {
    const std::size_t before = referents.globals.size();
    for (const std::string& global : more.globals) {
        if (std::ranges::count(referents.globals, global) == 0)
            referents.globals.push_back(global);
    }
    return referents.globals.size() > before;
}

/// The path to a place from its variable, unless an index on the way is unknown.
std::optional<std::string> pathTo(const cg::Expr& place) {
    if (place.as<cg::VariableUse>())
        return "";
    const cg::Expr* container = cg::containerOf(place);
    const std::optional<std::string> outer = container ? pathTo(*container) : std::nullopt;
    if (const auto* member = place.as<cg::Member>(); member && outer)
        return *outer + memberPath(*member->field);
    const auto* index = place.as<cg::Index>();
    const auto position = index ? cg::constantValue(*index->index) : std::nullopt;
    if (!outer || !position)
        return std::nullopt;
    return *outer + elementPath(static_cast<std::int64_t>(position->front()));
}

/// Whether parts of the statement may run or not, for all that the compiler knows.
bool isBranching(const cg::Stmt& statement) {
    if (const auto* branch = statement.as<cg::If>())
        return !cg::constantValue(*branch->condition);
    return statement.as<cg::For>() || statement.as<cg::DoWhile>() || statement.as<cg::Switch>();
}

/// Whether it has a `return` that is not its last statement.
bool returnsEarly(const cg::Function& function) {
    const cg::List<cg::Stmt> statements = function.body->as<cg::Block>()->statements;
    bool found = false;
    cg::forEachStatement(*function.body, [&](const cg::Stmt& statement) {
        found = found || (statement.as<cg::Return>() && &statement != statements.back());
    });
    return found;
}

std::set<const cg::Variable*> objectsAssignedUnderBranches(const cg::Function& function) {
    const auto assignedIn = [](const auto& code) {
        std::set<const cg::Variable*> assigned;
        cg::forEachExpression(code, [&](const cg::Expr& expression) {
            for (const cg::Expr* place : cg::writtenPlaces(expression)) {
                if (holdsObjects(place->type))
                    assigned.insert(cg::rootVariable(*place));
            }
        });
        return assigned;
    };
    std::set<const cg::Variable*> found;
    cg::forEachExpression(*function.body, [&](const cg::Expr& expression) {
        if (expression.as<cg::Conditional>())
            found.merge(assignedIn(expression));
    });
    cg::forEachStatement(*function.body, [&](const cg::Stmt& statement) {
        std::set<const cg::Variable*> assigned;
        if (isBranching(statement))
            assigned = assignedIn(statement);
        if (assigned.empty())
            return;
        cg::forEachStatement(statement, [&](const cg::Stmt& inner) {
            if (const auto* declaration = inner.as<cg::Declaration>()) {
                for (const cg::Variable* variable : declaration->variables)
                    assigned.erase(variable);
            }
        });
        found.merge(assigned);
    });
    if (returnsEarly(function)) {
        for (const cg::Variable* parameter : function.parameters) {
            if (parameter->direction != cg::Direction::In)
                found.insert(parameter);
        }
    }
    return found;
}

} // namespace

std::string keyOf(const cg::Variable& variable) {
    return std::to_string(variable.id);
}

ObjectTracker::ObjectTracker(Prelude& prelude, const cg::Function* function, Bindings parameters, Evaluate evaluate)
    : m_prelude(prelude), m_function(function), m_evaluate(std::move(evaluate)) {
    if (parameters.empty())
        return;
    for (const cg::Variable* parameter : function->parameters) {
        const Bindings parts = partsAt(parameters, keyOf(*parameter));
        if (!parts.empty() && dependsOnPath(*parameter))
            store(keyOf(*parameter), parts, true, parameter->span);
        else
            addPartsAt(m_bindings, keyOf(*parameter), parts);
    }
}

Bindings ObjectTracker::resolve(const cg::Expr& expression) {
    if (!holdsObjects(expression.type))
        return {};
    if (const auto* use = expression.as<cg::VariableUse>())
        return resolveVariable(*use->variable);
    if (const auto* member = expression.as<cg::Member>())
        return partsAt(resolve(*member->object), memberPath(*member->field));
    if (const auto* index = expression.as<cg::Index>())
        return resolveIndex(expression, *index);
    if (const auto* choice = expression.as<cg::Conditional>())
        return resolveChoice(expression, *choice);
    if (expression.as<cg::Call>())
        return resolveCall(expression);
    if (const auto* sequence = expression.as<cg::Sequence>(); sequence && !isOpaque(expression.type))
        return resolve(*sequence->steps.back());
    Bindings parts;
    if (const auto* aggregate = expression.as<cg::Aggregate>()) {
        const cg::Type& type = expression.type;
        for (std::size_t at = 0; at < aggregate->elements.size(); ++at) {
            addPartsAt(parts,
                       type.isStruct() ? memberPath(type.structure->fields[at]) : elementPath(static_cast<int>(at)),
                       resolve(*aggregate->elements[at]));
        }
    }
    return parts;
}

Bindings ObjectTracker::resolveVariable(const cg::Variable& variable) {
    Bindings parts;
    if (variable.storage == cg::Storage::Uniform)
        addOwnParts(parts, variable.name, variable.type, "");
    else if (variable.storage == cg::Storage::Static && variable.initialiser)
        parts = resolve(*variable.initialiser);
    const Bindings own = partsAt(m_bindings, keyOf(variable));
    // Another function may have assigned to a global, before or after this one is written.
    const bool isGlobal = variable.storage == cg::Storage::Uniform || variable.storage == cg::Storage::Static;
    if (isGlobal && variable.isWritten && isOpaque(variable.type) && own.empty())
        return {};
    addPartsAt(parts, "", own);
    for (auto& [path, referents] : parts) {
        if (referents.globals.size() == 1)
            referents.selector.clear();
        if (m_loops > 0)
            m_readInLoop.insert(keyOf(variable) + path);
    }
    return parts;
}

Bindings ObjectTracker::resolveCall(const cg::Expr& call) {
    if (!m_results.contains(&call)) {
        std::string text = m_evaluate(call).text;
        m_steps.push_back(std::move(text));
    }
    return m_results[&call];
}

Bindings ObjectTracker::resolveIndex(const cg::Expr& whole, const cg::Index& index) {
    const Bindings all = resolve(*index.object);
    if (const auto position = cg::constantValue(*index.index))
        return partsAt(all, elementPath(static_cast<std::int64_t>(position->front())));
    const int length = index.object->type.length;
    if (static_cast<std::size_t>(length) > mostReferents) {
        reportUnclear(whole.span);
        return {};
    }
    std::vector<Bindings> elements;
    for (int position = 0; position < length; ++position)
        elements.push_back(partsAt(all, elementPath(position)));
    return oneOf(elements, [&](const std::vector<Value>& numbers) {
        return fmt::format("{}[{}]", call("int[]", intType, numbers).text, m_evaluate(*index.index).text);
    });
}

Bindings ObjectTracker::resolveChoice(const cg::Expr& whole, const cg::Conditional& choice) {
    if (const auto known = cg::constantValue(*choice.condition))
        return resolve(known->front() != 0 ? *choice.whenTrue : *choice.whenFalse);
    return oneOf({resolve(*choice.whenTrue), resolve(*choice.whenFalse)}, [&](const std::vector<Value>& numbers) {
        warnOfChoice(whole.span);
        return choose(m_prelude, m_evaluate(*choice.condition), numbers[0], numbers[1]).text;
    });
}

Bindings ObjectTracker::oneOf(const std::vector<Bindings>& options, const Pick& pick) {
    Bindings merged;
    for (const Bindings& option : options) {
        for (const auto& [path, referents] : option)
            addGlobals(merged[path], referents);
    }
    for (auto& [path, referents] : merged) {
        if (referents.globals.size() == 1)
            continue;
        std::vector<Value> numbers;
        for (const Bindings& option : options)
            numbers.push_back(option.contains(path) ? numberOf(option.at(path)) : number(-1, cg::Scalar::Int));
        referents.selector = newSelector();
        std::string step = referents.selector + " = " + pick(numbers);
        m_steps.push_back(std::move(step));
    }
    return merged;
}

void ObjectTracker::initialise(const cg::Variable& variable, const cg::Expr& source) {
    if (holdsObjects(variable.type))
        store(keyOf(variable), resolve(source), dependsOnPath(variable), source.span);
}

void ObjectTracker::assign(const cg::Expr& place, const cg::Expr& source) {
    assign(place, resolve(source));
}

void ObjectTracker::assign(const cg::Expr& place, const Bindings& parts) {
    if (parts.empty())
        return;
    const cg::Variable* variable = cg::rootVariable(place);
    const std::optional<std::string> path = pathTo(place);
    if (!variable || !path)
        return reportUnclear(place.span);
    const bool isUnderBranch = dependsOnPath(*variable);
    // No selector is set for the value that a global has before.
    if (isUnderBranch && variable->storage != cg::Storage::Local && variable->storage != cg::Storage::Parameter)
        return reportUnclear(place.span);
    store(keyOf(*variable) + *path, parts, isUnderBranch, place.span);
}

void ObjectTracker::noteReturn(const cg::Expr& value) {
    if (holdsObjects(value.type))
        store(resultKey, resolve(value), returnsEarly(*m_function), value.span);
}

void ObjectTracker::store(const std::string& key, const Bindings& parts, bool dependsOnPath, const Span& span) {
    for (const auto& [path, given] : parts) {
        Referents& held = m_bindings[key + path];
        if (held == given)
            continue;
        if (!dependsOnPath)
            held = {};
        const bool wasBound = !held.globals.empty();
        if (addGlobals(held, given) && wasBound) {
            // The read that is already written does not pick among them.
            if (m_readInLoop.contains(key + path))
                reportUnclear(span);
            warnOfChoice(span);
        }
        if (!dependsOnPath && held.globals.size() == 1)
            continue;
        if (held.selector.empty())
            held.selector = newSelector();
        m_steps.push_back(held.selector + " = " + numberOf(given).text);
    }
}

Bindings ObjectTracker::bindArguments(const cg::Call& call) {
    Bindings parameters;
    for (std::size_t at = 0; at < call.arguments.size(); ++at) {
        const cg::Variable& parameter = *call.function->parameters[at];
        if (parameter.direction != cg::Direction::Out && holdsObjects(parameter.type))
            addPartsAt(parameters, keyOf(parameter), resolve(*call.arguments[at]));
    }
    return parameters;
}

void ObjectTracker::finishCall(const cg::Expr& call, const Bindings& callee) {
    if (holdsObjects(call.type))
        m_results[&call] = partsAt(callee, resultKey);
    const cg::Call& made = *call.as<cg::Call>();
    for (std::size_t at = 0; at < made.arguments.size() && !callee.empty(); ++at) {
        const cg::Variable& parameter = *made.function->parameters[at];
        if (parameter.direction == cg::Direction::In || !holdsObjects(parameter.type))
            continue;
        const Bindings before = parameter.direction == cg::Direction::Out ? Bindings() : resolve(*made.arguments[at]);
        Bindings changed = partsAt(callee, keyOf(parameter));
        std::erase_if(changed, [&](const auto& part) {
            const auto old = before.find(part.first);
            return old != before.end() && part.second.globals.size() == 1 && old->second.globals == part.second.globals;
        });
        assign(*made.arguments[at], changed);
    }
}

Value ObjectTracker::use(const cg::Expr& object, const std::function<Value(const Resource&)>& read) {
    const Bindings parts = resolve(object);
    const std::vector<std::string> steps = takeSteps();
    if (parts.empty()) {
        reportUnclear(object.span);
        return read({"unknown", object.type});
    }
    const Referents& referents = parts.begin()->second;
    Value result = read({referents.globals.back(), object.type});
    if (referents.globals.size() > 1 && (result.type.isVoid() || object.type.kind > cg::TypeKind::Texture))
        reportUnclear(object.span);
    for (auto global = referents.globals.rbegin() + 1; global != referents.globals.rend(); ++global) {
        const Value isChosen = infix(numberOf(referents), "==", numberOf({{*global}}), Precedence::Equality, boolType);
        result = choose(m_prelude, isChosen, read({*global, object.type}), result);
    }
    return afterSteps(steps, result);
}

void ObjectTracker::leaveLoop() {
    --m_loops;
    if (m_loops == 0)
        m_readInLoop.clear();
}

bool ObjectTracker::dependsOnPath(const cg::Variable& variable) {
    if (!m_function || !m_function->body)
        return false;
    if (!m_assignedUnderBranches)
        m_assignedUnderBranches = objectsAssignedUnderBranches(*m_function);
    return m_assignedUnderBranches->contains(&variable);
}

void ObjectTracker::reportUnclear(const Span& span) {
    m_prelude.draft().error(code::unresolvedObject, span,
                            phrase("it must be clear at compile time which texture, sampler or buffer this is"));
}

void ObjectTracker::warnOfChoice(const Span& span) {
    m_prelude.draft().warning(
        code::objectChosenByBranch, span,
        phrase("a branch chooses this texture or sampler, which Unity refuses unless the condition "
               "is known when compiling; read each in its own branch"));
}

Value ObjectTracker::numberOf(const Referents& referents) {
    if (referents.globals.size() > 1)
        return {referents.selector, intType};
    std::map<std::string, int>& numbers = m_prelude.draft().objectNumbers;
    const int next = static_cast<int>(numbers.size());
    return number(numbers.try_emplace(referents.globals.front(), next).first->second, cg::Scalar::Int);
}

/// Shaders have no recursion, so a global serves as a local that callers and callees can read too.
std::string ObjectTracker::newSelector() {
    std::string name = m_prelude.draft().names.global("chosenObject");
    m_prelude.declare("int " + name + ";");
    return name;
}

} // namespace sheen::glsl
