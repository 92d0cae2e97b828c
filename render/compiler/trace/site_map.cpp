#include "render/compiler/trace/site_map.h"

#include "render/compiler/cg/children.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/trace/places.h"

#include <algorithm>

namespace sheen::trace {
namespace {

// Each four numbers cost a record and a few instructions, wherever the function is inlined.
constexpr int mostOfArray = 64;
constexpr int mostOfStruct = 512;
constexpr int mostOfParameter = 16;

int recordedNumbers(const cg::Type& type) {
    const int numbers = numbersIn(type);
    return numbers <= (type.isArray() ? mostOfArray : mostOfStruct) ? numbers : 0;
}

/// The compiler's own have no declaration.
bool isTemporary(const cg::Variable& variable) {
    return variable.name == "temporary" && !variable.typeSpan.file;
}

const cg::Variable* ownVariableIn(const cg::Expr& argument) {
    const auto* use = argument.as<cg::VariableUse>();
    const bool isOwn = use && use->variable->storage >= cg::Storage::Local && !isTemporary(*use->variable);
    return isOwn ? use->variable : nullptr;
}

bool changesAnything(const cg::Expr& expression) {
    bool changes = false;
    cg::forEachExpression(expression, [&](const cg::Expr& part) {
        changes = changes || part.as<cg::Call>() || !cg::writtenPlaces(part).empty();
    });
    return changes;
}

/// Whether the expression does nothing to its operands that could make a NaN or an infinity.
bool onlyRegroups(const cg::Expr& expression) {
    return (expression.as<cg::Convert>() && !cg::roundingOf(expression)) || expression.as<cg::Construct>() ||
           expression.as<cg::Literal>() || expression.as<cg::Unary>();
}

const cg::Expr* conditionOf(const cg::Stmt& statement) {
    if (const auto* choice = statement.as<cg::If>())
        return choice->condition;
    if (const auto* loop = statement.as<cg::For>())
        return loop->condition;
    if (const auto* loop = statement.as<cg::DoWhile>())
        return loop->condition;
    const auto* choice = statement.as<cg::Switch>();
    return choice ? choice->selector : nullptr;
}

} // namespace

class SiteMap::Builder {
public:
    explicit Builder(SiteMap& map) : m_map(map) {}

    /// A large parameter is not recorded if every caller has it whole in a traced variable.
    void findRecordedParameters(std::span<const cg::Function* const> functions) {
        m_recordedParameters.insert(m_map.m_entry.parameters.begin(), m_map.m_entry.parameters.end());
        for (const cg::Function* caller : functions) {
            cg::forEachExpression(*caller->body, [&](const cg::Expr& expression) {
                const auto* call = expression.as<cg::Call>();
                for (std::size_t index = 0; call && index < call->arguments.size(); ++index) {
                    if (!m_map.traces(*caller) || !ownVariableIn(*call->arguments[index]))
                        m_recordedParameters.insert(call->function->parameters[index]);
                }
            });
        }
    }

    void addFunction(const cg::Function& function) {
        m_function = &function;
        m_statement = nullptr;
        add(&function, SiteKind::Enter, function.span, function.name, cg::scalarType(cg::Scalar::Int));
        for (const cg::Variable* parameter : function.parameters) {
            if (numbersIn(parameter->type) == 0 || isLent(*parameter))
                continue;
            Site& site = addVariable(*parameter, SiteKind::Parameter, function.extent);
            if (parameter->direction == cg::Direction::Out)
                site.numbers = 0;
        }
        const Span& body = function.body->span;
        add(&function, SiteKind::Return, {body.file, body.end - 1, body.end}, "return", cg::voidType);

        cg::forEachExpression(*function.body, [&](const cg::Expr& expression) {
            for (const cg::Expr* place : cg::writtenPlaces(expression)) {
                for (const cg::Expr* part = place; part; part = cg::containerOf(*part))
                    m_written.insert(part);
            }
        });
        std::vector<Span> scopes;
        cg::forEachStatement(*function.body, [&](const cg::Stmt& statement) {
            std::erase_if(scopes, [&](const Span& scope) {
                return scope.file == statement.span.file && scope.end < statement.span.end;
            });
            if (statement.as<cg::Block>() || statement.as<cg::For>() || statement.as<cg::Switch>())
                scopes.push_back(statement.span);
            addStatement(statement, scopes.empty() ? body : scopes.back());
        });
    }

private:
    using Operands = std::vector<Operand>;

    bool isLent(const cg::Variable& parameter) const {
        return numbersIn(parameter.type) > mostOfParameter && !m_recordedParameters.contains(&parameter);
    }

    /// The reference lasts until the next site is added.
    Site& add(const void* node, SiteKind kind, const Span& span, std::string_view name, const cg::Type& type) {
        const auto [known, isNew] = m_map.m_ids.try_emplace({node, kind}, static_cast<SiteId>(m_map.m_sites.size()));
        if (isNew)
            m_map.m_sites.push_back(
                {kind, span, std::string(name), type, recordedNumbers(type), m_function, m_statement});
        return m_map.m_sites[static_cast<std::size_t>(known->second)];
    }

    Site& addVariable(const cg::Variable& variable, SiteKind kind, const Span& scope) {
        Site& site = add(&variable, kind, variable.span, variable.name, variable.type);
        site.place = wholeOf(variable);
        site.scope = {scope.file, kind == SiteKind::Parameter ? scope.begin : variable.span.begin, scope.end};
        return site;
    }

    void addDeclaration(const cg::Variable& variable, const Span& scope) {
        Operands operands = variable.initialiser ? addExpression(*variable.initialiser) : Operands();
        if (numbersIn(variable.type) == 0)
            return;
        Site& site = addVariable(variable, variable.initialiser ? SiteKind::Declare : SiteKind::Unset,
                                 variable.outlivesLoop ? m_function->extent : scope);
        site.operands = std::move(operands);
        if (!variable.initialiser)
            site.numbers = 0;
    }

    void addStatement(const cg::Stmt& statement, const Span& scope) {
        m_statement = &statement;
        const auto* exit = statement.as<cg::Return>();
        const auto* jump = statement.as<cg::Jump>();
        const cg::Expr* condition = conditionOf(statement);
        if (const auto* declaration = statement.as<cg::Declaration>()) {
            for (const cg::Variable* variable : declaration->variables)
                addDeclaration(*variable, scope);
            return;
        }
        Operands operands;
        cg::forEachOwnExpression(statement, [&](const cg::Expr& part) { operands = addExpression(part); });
        if (exit)
            add(&statement, SiteKind::Return, statement.span, "return", m_function->result).operands = operands;
        else if (jump && *jump == cg::Jump::Discard)
            add(&statement, SiteKind::Discard, statement.span, "discard", cg::voidType);
        else if (condition)
            add(condition, SiteKind::Condition, condition->span, excerptOf(condition->span), condition->type);
    }

    /// Adds the sites within the expression, and returns what its value is known by.
    Operands addExpression(const cg::Expr& expression) {
        if (const std::optional<Place> place = placeNamedBy(expression)) {
            for (const cg::Expr* part = &expression; part; part = cg::containerOf(*part)) {
                if (const auto* index = part->as<cg::Index>())
                    addExpression(*index->index);
            }
            return asOperation(expression, {*place}, true);
        }
        std::vector<Operands> children;
        cg::forEachChild(expression, [&](const cg::Expr& child) { children.push_back(addExpression(child)); });
        if (expression.as<cg::Sequence>())
            return children.back();
        if (const auto* assignment = expression.as<cg::Assign>(); assignment && !assignment->op)
            children.erase(children.begin());
        Operands operands;
        for (const Operands& child : children)
            operands.insert(operands.end(), child.begin(), child.end());

        const std::vector<const cg::Expr*> places = cg::writtenPlaces(expression);
        if (!places.empty() && (expression.as<cg::Assign>() || expression.as<cg::Unary>()))
            return addAssignment(expression, *places.front(), std::move(operands));
        if (const auto* call = expression.as<cg::Call>(); call && m_map.traces(*call->function)) {
            addCall(expression, *call, children);
            return asOperation(expression, {call->function});
        }
        for (const cg::Expr* place : places)
            addOutArgument(*place, SiteKind::Assign, expression.span, operands);
        if (const auto* call = expression.as<cg::IntrinsicCall>(); call && call->intrinsic == cg::Intrinsic::Clip)
            add(call->arguments[0], SiteKind::Clip, expression.span, "clip", call->arguments[0]->type).operands =
                operands;
        return onlyRegroups(expression) ? operands : asOperation(expression, std::move(operands));
    }

    Operands asOperation(const cg::Expr& expression, Operands operands, bool isRead = false) {
        if (!m_map.m_hasOperations)
            return {};
        if (!expression.type.isNumeric() || expression.type.scalar != cg::Scalar::Float ||
            m_written.contains(&expression))
            return operands;
        Site& site =
            add(&expression, SiteKind::Operation, expression.span, excerptOf(expression.span), expression.type);
        site.operands = std::move(operands);
        site.isRead = isRead;
        return {m_map.find(&expression, SiteKind::Operation)};
    }

    /// Null if the target is nothing that a trace shows.
    Site* addWrite(const cg::Expr& node, SiteKind kind, const cg::Expr& target, const Span& span) {
        std::optional<Place> place = placeNamedBy(target);
        if (!place || (isTemporary(*place->variable) && !m_map.m_hasOperations))
            return nullptr;
        const bool isShown = !isTemporary(*place->variable);
        if (!isShown)
            place->subscripts.clear();
        for (const Place::Subscript& subscript : place->subscripts)
            add(subscript.expression, SiteKind::Subscript, span, {}, cg::scalarType(cg::Scalar::Int));
        Site& site = add(&node, kind, span, nameOfPlace(target), target.type);
        site.kind = isShown ? kind : SiteKind::Operation;
        site.place = std::move(place);
        return &site;
    }

    Operands addAssignment(const cg::Expr& expression, const cg::Expr& target, Operands operands) {
        Site* site = addWrite(expression, SiteKind::Assign, target, expression.span);
        if (!site)
            return operands;
        site->operands = std::move(operands);
        if (const auto* step = expression.as<cg::Unary>(); step && cg::isPostfix(step->op))
            site->increment = step->op == cg::UnaryOp::PostIncrement ? 1 : -1;
        return {m_map.find(&expression, SiteKind::Assign)};
    }

    /// Its site goes by the argument, which is read again after the call.
    void addOutArgument(const cg::Expr& argument, SiteKind kind, const Span& call, const Operands& operands) {
        if (Site* site = changesAnything(argument) ? nullptr : addWrite(argument, SiteKind::Result, argument, call)) {
            site->kind = site->kind == SiteKind::Operation ? site->kind : kind;
            site->operands = operands;
        }
    }

    void addCall(const cg::Expr& expression, const cg::Call& call, const std::vector<Operands>& operands) {
        std::vector<Site::Argument> arguments;
        for (std::size_t index = 0; index < call.arguments.size(); ++index) {
            const cg::Variable& parameter = *call.function->parameters[index];
            const cg::Expr& argument = *call.arguments[index];
            arguments.push_back({operands[index], isLent(parameter) ? ownVariableIn(argument) : nullptr});
            if (parameter.direction != cg::Direction::In && !isLent(parameter))
                addOutArgument(argument, SiteKind::Result, expression.span, {wholeOf(parameter)});
        }
        Site& site = add(&expression, SiteKind::Call, expression.span, call.function->name, cg::voidType);
        site.callee = call.function;
        site.arguments = std::move(arguments);
    }

    SiteMap& m_map;
    const cg::Function* m_function = nullptr;
    const cg::Stmt* m_statement = nullptr;
    std::set<const cg::Variable*> m_recordedParameters;
    std::set<const cg::Expr*> m_written; ///< These must stay assignable, so nothing is wrapped round them.
};

SiteMap::SiteMap(cg::ModulePtr module, const cg::Function& entry, const SiteOptions& options)
    : m_module(std::move(module)), m_entry(entry), m_hasOperations(options.hasOperations), m_reached(options.reached) {
    std::vector<const cg::Function*> functions = cg::reachableFunctions(entry);
    std::erase_if(functions, [](const cg::Function* function) { return !function->body; });
    for (const cg::Function* function : functions) {
        if (options.hasCode && !function->isLibrary && function->span.file != options.generated)
            m_traced.insert(function);
    }
    Builder builder(*this);
    builder.findRecordedParameters(functions);
    for (const cg::Function* function : functions) {
        if (traces(*function))
            builder.addFunction(*function);
    }
}

SiteId SiteMap::find(const void* node, SiteKind kind) const {
    const auto found = m_ids.find({node, kind});
    return found == m_ids.end() ? noSite : found->second;
}

SiteId SiteMap::addOutput(std::string name, const cg::Type& type) {
    m_sites.push_back({SiteKind::Output, m_entry.span, std::move(name), type, numbersIn(type)});
    return static_cast<SiteId>(m_sites.size()) - 1;
}

} // namespace sheen::trace
