#include "render/compiler/glsl/statements.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/glsl/expressions.h"
#include "render/compiler/glsl/intrinsics.h"
#include "render/compiler/glsl/recording.h"
#include "render/compiler/source/check.h"

#include <algorithm>

namespace sheen::glsl {
namespace {

bool mentions(const cg::Expr& expression, const cg::Variable& variable) {
    bool found = false;
    cg::forEachExpression(expression, [&](const cg::Expr& part) {
        const auto* use = part.as<cg::VariableUse>();
        found = found || (use && use->variable == &variable);
    });
    return found;
}

/// [unroll(N)] makes N copies of a loop's body, so it ends a loop that would go round more often.
std::optional<int> unrollCap(const cg::Stmt& loop) {
    const auto unroll = std::ranges::find(loop.attributes, "unroll", &cg::Attribute::name);
    if (unroll == loop.attributes.end() || unroll->arguments.empty())
        return std::nullopt;
    const double* copies = std::get_if<double>(&unroll->arguments.front());
    const auto* counted = loop.as<cg::For>();
    if (!copies || !(*copies >= 1 && *copies < 1e9) || (counted && tripCount(*counted) <= *copies))
        return std::nullopt;
    return static_cast<int>(*copies);
}

// Whatever has no value of its own starts at zero. Direct3D leaves it undefined, but in practice gives zero.
class FunctionWriter {
public:
    FunctionWriter(StageWriter& stage, const cg::Function& function, const Bindings& bindings)
        : m_stage(stage), m_prelude(stage.prelude()), m_function(function), m_expressions(stage, &function, bindings) {}

    FunctionText write(const std::string& name) {
        std::string parameters;
        std::vector<Value> outputs;
        for (const cg::Variable* parameter : m_function.parameters) {
            if (isOpaque(parameter->type))
                continue;
            constexpr const char* directions[] = {"", "out ", "inout "};
            const Value declared = m_expressions.declare(*parameter);
            parameters += fmt::format("{}{}{} {}", parameters.empty() ? "" : ", ",
                                      directions[static_cast<std::size_t>(parameter->direction)],
                                      m_prelude.typeName(parameter->type), declared.text);
            if (parameter->direction == cg::Direction::Out)
                outputs.push_back(declared);
        }
        if (isTraced(m_prelude.draft(), m_function))
            parameters += fmt::format("{}int {}", parameters.empty() ? "" : ", ", callerName);
        SHEEN_CHECK(m_function.body, return {Lines()});
        m_lines.open(fmt::format("{} {}({})", m_prelude.typeName(m_function.result), name, parameters),
                     at(m_function.span));
        addSteps(m_function.span);
        for (const Value& output : outputs)
            m_lines.add(m_prelude.zeroing(output), at(m_function.span));
        for (const cg::Variable* temporary : m_function.temporaries)
            declareAsZero(*temporary);
        addRecord(&m_function, trace::SiteKind::Enter, {callerName, intType});
        for (const cg::Variable* parameter : m_function.parameters)
            addRecord(*parameter, trace::SiteKind::Parameter);
        writeBody(*m_function.body);
        m_lines.close("}\n");
        return {std::move(m_lines), m_expressions.objects().bindings()};
    }

private:
    LineOrigin at(const Span& span) { return m_prelude.draft().originOf(span); }
    std::string text(const cg::Expr* expression) { return expression ? m_expressions.value(*expression).text : ""; }

    /// Sets the selectors of the textures that were just bound.
    void addSteps(const Span& span) {
        for (const std::string& step : m_expressions.objects().takeSteps())
            m_lines.add(step + ";", at(span));
    }

    void addRecord(const void* node, trace::SiteKind kind, const Value& value = {}) {
        if (const std::string record = recordOf(m_prelude, siteOf(m_prelude.draft(), node, kind), value);
            !record.empty())
            m_lines.add(record + ";");
    }

    void addRecord(const cg::Variable& variable, trace::SiteKind kind) {
        if (siteOf(m_prelude.draft(), &variable, kind) != trace::noSite)
            addRecord(&variable, kind, m_expressions.value({variable.type, variable.span, cg::VariableUse{&variable}}));
    }

    bool returnsValue() const { return !m_function.result.isVoid() && !isOpaque(m_function.result); }

    void writeBody(const cg::Stmt& body) {
        cg::forEachStatement(body, [&](const cg::Stmt& statement) {
            if (const auto* declaration = statement.as<cg::Declaration>())
                for (const cg::Variable* variable : declaration->variables)
                    if (variable->outlivesLoop)
                        declareAsZero(*variable);
        });
        contents(body);
        const cg::List<cg::Stmt> statements = body.as<cg::Block>()->statements;
        if (!statements.empty() && statements.back()->as<cg::Return>() && mayRun(*statements.back()))
            return;
        addRecord(&m_function, trace::SiteKind::Return);
        if (returnsValue())
            m_lines.add(fmt::format("return {};", m_prelude.zero(m_function.result).text));
    }

    void declareAsZero(const cg::Variable& variable) {
        if (isOpaque(variable.type))
            return;
        const Value place = m_expressions.declare(variable);
        const std::string declaration =
            m_prelude.typeName(variable.type) + " " + (variable.type.isArray() ? place.text + "; " : "");
        m_lines.add(declaration + m_prelude.zeroing(place), at(variable.span));
    }

    /// The statement that gives the variable its first value, without the semicolon; empty if none is needed.
    std::string initialise(const cg::Variable& variable) {
        const cg::Expr* first = variable.initialiser;
        if (isOpaque(variable.type))
            return {};
        if (!first && variable.type.isArray() && !variable.outlivesLoop) {
            declareAsZero(variable);
            return {};
        }
        const bool readsItself = first && !variable.outlivesLoop && mentions(*first, variable);
        if (readsItself)
            declareAsZero(variable);
        const Value value = first ? m_expressions.value(*first) : m_prelude.zero(variable.type);
        const cg::Expr use{variable.type, variable.span, cg::VariableUse{&variable}};
        const std::string place = readsItself || variable.outlivesLoop
                                      ? text(&use)
                                      : m_prelude.typeName(variable.type) + " " + m_expressions.declare(variable).text;
        return place + " = " + value.within(Precedence::Assignment);
    }

    bool mayRun(const cg::Stmt& whole) const {
        const trace::SiteMap* sites = m_prelude.draft().sites;
        return !sites || sites->mayRun(whole);
    }

    void statement(const cg::Stmt& whole) {
        const auto* declaration = whole.as<cg::Declaration>();
        if (mayRun(whole))
            return std::visit([&](const auto& node) { write(whole, node); }, whole.node);
        // A later case of a switch may name them.
        for (const cg::Variable* variable : declaration ? declaration->variables : cg::List<cg::Variable>())
            if (!variable->outlivesLoop)
                declareAsZero(*variable);
    }

    /// What goes between a pair of braces that is already there.
    void contents(const cg::Stmt& whole) {
        if (!mayRun(whole))
            return;
        if (const auto* block = whole.as<cg::Block>())
            for (const cg::Stmt* part : block->statements)
                statement(*part);
        else
            statement(whole);
    }

    void braced(const cg::Stmt& whole) {
        m_lines.open("", at(whole.span));
        contents(whole);
        m_lines.close();
    }

    void write(const cg::Stmt& whole, const cg::Block& block) {
        if (!block.statements.empty())
            braced(whole);
    }

    void write(const cg::Stmt&, const cg::Declaration& declaration) {
        for (const cg::Variable* variable : declaration.variables) {
            if (const std::string line = initialise(*variable); !line.empty())
                m_lines.add(line + ";", at(variable->span));
            addRecord(*variable, variable->initialiser ? trace::SiteKind::Declare : trace::SiteKind::Unset);
            if (variable->initialiser)
                m_expressions.objects().initialise(*variable, *variable->initialiser);
            addSteps(variable->span);
        }
    }

    void write(const cg::Stmt& whole, const cg::Evaluate& evaluation) {
        m_lines.add(text(evaluation.expression) + ";", at(whole.span));
    }

    void write(const cg::Stmt& whole, const cg::If& first) {
        // What a keyword switches off must use up no texture unit, and bind no texture.
        if (const auto known = cg::constantValue(*first.condition)) {
            if (const cg::Stmt* taken = known->front() != 0 ? first.then : first.otherwise)
                braced(*taken);
            return;
        }
        m_lines.open("if (" + text(first.condition) + ")", at(whole.span));
        contents(*first.then);
        for (const cg::Stmt* rest = first.otherwise; rest;) {
            const auto* next = rest->as<cg::If>();
            if (next && cg::constantValue(*next->condition))
                next = nullptr;
            m_lines.reopen(next ? "else if (" + text(next->condition) + ")" : "else", at(rest->span));
            contents(next ? *next->then : *rest);
            rest = next ? next->otherwise : nullptr;
        }
        m_lines.close();
    }

    void loop(const cg::Stmt& whole, const std::string& header, const cg::Stmt& body,
              const cg::Expr* closingCondition) {
        warnOfStalledCounter(m_prelude.draft(), whole);
        std::optional<GuardedLoop> guard;
        if (const int weight = m_stage.guardWeight(whole, body))
            guard = guardLoop(m_prelude.draft(), whole.span.location(), weight);
        if (guard)
            m_lines.addLoopGuard(guard->before);
        const std::optional<int> cap = unrollCap(whole);
        const std::string copiesLeft = cap ? fmt::format("sheen_copies{}", ++m_cappedLoops) : "";
        if (cap)
            m_lines.add(fmt::format("int {} = {};", copiesLeft, *cap), at(whole.span));
        m_lines.open(header, at(whole.span));
        if (cap)
            m_lines.add("if (" + copiesLeft + "-- == 0) break;", at(whole.span));
        if (guard)
            m_lines.addLoopGuard("if (" + guard->check + ") break;");
        if (guard && m_prelude.draft().sites)
            m_lines.add("if (" + isTraceFull(m_prelude.draft()) + ") break;");
        m_expressions.objects().enterLoop();
        contents(body);
        m_expressions.objects().leaveLoop();
        if (closingCondition)
            m_lines.close("} while (" + text(closingCondition) + ");", at(closingCondition->span));
        else
            m_lines.close();
        if (guard)
            m_lines.addLoopGuard(guard->after);
    }

    void write(const cg::Stmt& whole, const cg::For& node) {
        noteLoopNumbers(m_prelude.draft(), whole);
        std::string start;
        const auto* declaration = node.start ? node.start->as<cg::Declaration>() : nullptr;
        const bool isCounter =
            declaration && declaration->variables.size() == 1 && declaration->variables[0]->type.isNumeric();
        if (isCounter && !isTraced(m_prelude.draft(), m_function))
            start = initialise(*declaration->variables[0]);
        else if (node.start)
            statement(*node.start);
        const std::string condition = text(node.condition);
        const bool isWhile = start.empty() && !node.step && node.condition;
        loop(whole,
             isWhile ? "while (" + condition + ")" : fmt::format("for ({}; {}; {})", start, condition, text(node.step)),
             *node.body, nullptr);
    }

    void write(const cg::Stmt& whole, const cg::DoWhile& node) {
        noteLoopNumbers(m_prelude.draft(), whole);
        loop(whole, "do", *node.body, node.condition);
    }

    void write(const cg::Stmt& whole, const cg::Switch& choice) {
        m_lines.open("switch (" + text(choice.selector) + ")", at(whole.span));
        for (const cg::Case& option : choice.cases) {
            m_lines.add(option.value ? "case " + number(*option.value, cg::Scalar::Int).text + ":" : "default:");
            for (const cg::Stmt* part : option.statements)
                statement(*part);
        }
        if (!choice.cases.empty())
            m_lines.add("break;"); // GLSL allows no label without a statement.
        m_lines.close();
    }

    void write(const cg::Stmt& whole, const cg::Return& exit) {
        if (!exit.value || isOpaque(exit.value->type))
            addRecord(&whole, trace::SiteKind::Return);
        if (!exit.value)
            return m_lines.add("return;", at(whole.span));
        const std::string result =
            isOpaque(exit.value->type)
                ? ""
                : recorded(m_prelude, &whole, trace::SiteKind::Return, m_expressions.value(*exit.value)).text;
        m_expressions.objects().noteReturn(*exit.value);
        const std::vector<std::string> steps = m_expressions.objects().takeSteps();
        if (steps.empty() && returnsValue())
            return m_lines.add("return " + result + ";", at(whole.span));
        m_lines.open("", at(whole.span));
        const std::string kept = returnsValue() ? m_prelude.typeName(m_function.result) + " sheen_result = " : "";
        m_lines.add(kept + result + ";", at(whole.span));
        for (const std::string& step : steps)
            m_lines.add(step + ";", at(whole.span));
        m_lines.add(returnsValue() ? "return sheen_result;" : "return;", at(whole.span));
        m_lines.close();
    }

    void write(const cg::Stmt& whole, cg::Jump jump) {
        addRecord(&whole, trace::SiteKind::Discard);
        if (jump != cg::Jump::Discard)
            m_lines.add(jump == cg::Jump::Break ? "break;" : "continue;", at(whole.span));
        else if (inFragmentStage(m_prelude, "discard", whole.span))
            m_lines.add("discard;", at(whole.span));
    }

    StageWriter& m_stage;
    Prelude& m_prelude;
    const cg::Function& m_function;
    ExpressionWriter m_expressions;
    Lines m_lines;
    int m_cappedLoops = 0;
};

} // namespace

FunctionText writeFunction(StageWriter& stage, const cg::Function& function, const std::string& name,
                           const Bindings& bindings) {
    return FunctionWriter(stage, function, bindings).write(name);
}

} // namespace sheen::glsl
