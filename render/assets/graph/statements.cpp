#include "render/assets/graph/statements.h"

#include <limits>
#include <set>

namespace sheen::assets::graph {
namespace {

/// A longer expression gives its longest parts names.
constexpr std::size_t foldedColumns = 68;

class StatementPlanner {
public:
    StatementPlanner(const Program& program, const Signatures& signatures, std::size_t function)
        : m_program(program), m_signatures(signatures), m_function(function),
          m_body(signatures.functions[function].body) {}

    StatementPlan plan() {
        for (const ExprId id : m_body)
            m_facts[id].isPlain = isPlain(m_program.exprs[id]);
        for (auto id = m_body.rbegin(); id != m_body.rend(); ++id)
            countUses(*id);
        for (const ExprId id : m_body)
            shorten(id);
        chooseWords();
        schedule();
        return std::move(m_plan);
    }

private:
    using Kind = Expr::Kind;

    struct Facts {
        bool isPlain = false; ///< As short as a variable's name would be.
        bool isStatement = false;
        bool leavesGroup = false;
        int uses = 0;
        const Expr* user = nullptr; ///< The nearest that is a node's or an output.
        std::size_t columns = 0;
    };

    static bool isSelection(const Expr& expr) {
        return expr.kind == Kind::Swizzle || expr.kind == Kind::Member || expr.kind == Kind::Splat;
    }

    static std::optional<std::size_t> groupOf(const Expr& expr) { return expr.node ? expr.node->group : std::nullopt; }

    bool isPlain(const Expr& expr) {
        const auto isConstant = [&](ExprId operand) { return m_program.exprs[operand].kind == Kind::Constant; };
        if (isSelection(expr) ||
            (expr.kind == Kind::Unary && m_program.exprs[expr.operands.front()].kind == Kind::Name))
            return m_facts[expr.operands.front()].isPlain;
        return expr.kind == Kind::Constant || expr.kind == Kind::Name || expr.kind == Kind::Parameter ||
               !expr.members.empty() ||
               (expr.kind == Kind::Call && !expr.node && std::ranges::all_of(expr.operands, isConstant));
    }

    bool hasOutArguments(const Expr& expr) const {
        const Signatures::Signature* called = m_signatures.calledBy(m_program, expr);
        return expr.kind == Kind::Invoke && (!called || called->outputs.size() > 1);
    }

    bool isOutArgument(const Expr& expr) const {
        return expr.kind == Kind::Result && hasOutArguments(m_program.exprs[expr.operands.front()]);
    }

    bool canBeVariable(ExprId id) {
        const Expr& expr = m_program.exprs[id];
        return expr.type != Type::Other && !m_facts[id].isPlain && !m_facts[id].isStatement && !isSelection(expr) &&
               !isOutArgument(expr);
    }

    void countUses(ExprId id) {
        const Expr& expr = m_program.exprs[id];
        Facts& facts = m_facts[id];
        const bool isAssigned = facts.uses == 1 && facts.user && facts.user->kind == Kind::Output;
        const bool wantsName = facts.uses > 1 || ((expr.isLandmark || facts.leavesGroup) && !isAssigned);
        facts.isStatement = (wantsName && canBeVariable(id)) || hasOutArguments(expr) || expr.kind == Kind::Output ||
                            expr.kind == Kind::Switch || expr.kind == Kind::Gradient || expr.kind == Kind::Failure;
        const Expr* user =
            (expr.node && !isSelection(expr) && expr.kind != Kind::Invoke) || facts.isStatement ? &expr : facts.user;
        for (const ExprId operand : writtenOperands(m_program, expr)) {
            Facts& used = m_facts[operand];
            used.uses = std::min(used.uses + (facts.isStatement ? 1 : facts.uses), 2);
            used.user = user;
            const std::optional<std::size_t> group = groupOf(m_program.exprs[operand]);
            used.leavesGroup |= group && user && groupOf(*user) != group;
        }
    }

    /// Roughly, as it is written where it is used.
    std::size_t columnsOf(ExprId id) {
        constexpr std::size_t nameColumns = 10;
        const Expr& expr = m_program.exprs[id];
        if (m_facts[id].isStatement || isOutArgument(expr) || expr.kind == Kind::Parameter || expr.hasAlias)
            return nameColumns;
        return m_facts[id].columns;
    }

    std::size_t measure(ExprId id) {
        const Expr& expr = m_program.exprs[id];
        std::size_t columns = expr.text.size() + (expr.kind == Kind::Invoke ? expr.words.size() : 0);
        columns += expr.kind == Kind::Construct || expr.numbers.size() > 1 ? 6 : 0;
        columns += expr.numbers.size() * 4;
        for (const ExprId operand : writtenOperands(m_program, expr)) {
            // Parts of a formula may have had an operand named since they were measured.
            const bool isPart =
                !m_facts[operand].isStatement && !canBeVariable(operand) && !isOutArgument(m_program.exprs[operand]);
            if (isPart)
                measure(operand);
            columns += columnsOf(operand) + (expr.kind == Kind::Binary || isSelection(expr) ? 1 : 2);
        }
        return m_facts[id].columns = columns;
    }

    void findLongestPart(ExprId id, std::optional<ExprId>& longest) {
        for (const ExprId operand : writtenOperands(m_program, m_program.exprs[id])) {
            if (canBeVariable(operand) && (!longest || columnsOf(operand) > columnsOf(*longest)))
                longest = operand;
            else if (!canBeVariable(operand) && !m_facts[operand].isStatement)
                findLongestPart(operand, longest);
        }
    }

    void shorten(ExprId id) {
        constexpr std::size_t worthNaming = 20;
        // Each of its operands has a line of its own.
        if (m_program.exprs[id].kind == Kind::Switch)
            return;
        while (measure(id) > foldedColumns && m_program.exprs[id].kind != Kind::Output &&
               !isSelection(m_program.exprs[id])) {
            std::optional<ExprId> longest;
            findLongestPart(id, longest);
            if (!longest || columnsOf(*longest) < worthNaming)
                break;
            m_facts[*longest].isStatement = true;
        }
    }

    std::string wordsOf(ExprId id) const {
        const Expr* expr = &m_program.exprs[id];
        while (expr->words.empty() && !expr->operands.empty())
            expr = &m_program.exprs[expr->operands.front()];
        return expr->words;
    }

    void chooseWords() {
        std::map<std::optional<std::size_t>, int> results;
        for (const ExprId id : m_body) {
            if (m_facts[id].leavesGroup && !m_facts[id].isPlain)
                ++results[groupOf(m_program.exprs[id])];
        }
        for (const ExprId id : m_body) {
            const Expr& expr = m_program.exprs[id];
            if (isOutArgument(expr))
                m_plan.variables[id] = expr.words;
            if (!m_facts[id].isStatement || expr.kind == Kind::Output || expr.kind == Kind::Invoke)
                continue;
            // A group's one result takes its title.
            const std::optional<std::size_t> group = groupOf(expr);
            const std::string title = group ? m_program.functions[m_function].graph->groups[*group] : "";
            const bool isTitled =
                m_facts[id].leavesGroup && results[group] == 1 && camelCase(title).size() > 1 && title != "New Group";
            m_plan.variables[id] = isTitled ? title : wordsOf(id);
        }
    }

    void collectStatementsIn(ExprId id, std::set<ExprId>& found) {
        for (const ExprId operand : writtenOperands(m_program, m_program.exprs[id])) {
            if (m_facts[operand].isStatement)
                found.insert(operand);
            else
                collectStatementsIn(operand, found);
        }
    }

    std::optional<std::size_t> groupOfStatement(ExprId id) {
        if (m_program.exprs[id].kind != Kind::Output)
            return groupOf(m_program.exprs[id]);
        const Expr* value = &m_program.exprs[m_program.exprs[id].operands.front()];
        while (!value->node && !value->operands.empty())
            value = &m_program.exprs[value->operands.front()];
        return groupOf(*value);
    }

    /// As the nodes were reached, but a group stays together as far as it can: it waits for the place of its last.
    void schedule() {
        std::map<std::optional<std::size_t>, ExprId> lastOfGroup;
        std::unordered_map<ExprId, std::vector<ExprId>> users;
        std::map<ExprId, std::size_t> awaited;
        for (const ExprId id : m_body) {
            if (!m_facts[id].isStatement)
                continue;
            lastOfGroup[m_plan.groups[id] = groupOfStatement(id)] = id;
            std::set<ExprId> needed;
            collectStatementsIn(id, needed);
            awaited[id] = needed.size();
            for (const ExprId earlier : needed)
                users[earlier].push_back(id);
        }
        const auto ranked = [&](ExprId id) {
            return std::pair(m_plan.groups[id] ? lastOfGroup[m_plan.groups[id]] : id, id);
        };
        std::set<std::pair<ExprId, ExprId>> ready;
        for (const auto& [id, count] : awaited) {
            if (count == 0)
                ready.insert(ranked(id));
        }
        for (ExprId rank = std::numeric_limits<ExprId>::max(); !ready.empty();) {
            auto next = ready.lower_bound({rank, 0});
            if (next == ready.end() || next->first != rank)
                next = ready.begin();
            rank = next->first;
            const ExprId id = m_plan.order.emplace_back(next->second);
            ready.erase(next);
            for (const ExprId user : users[id]) {
                if (--awaited[user] == 0)
                    ready.insert(ranked(user));
            }
        }
    }

    const Program& m_program;
    const Signatures& m_signatures;
    std::size_t m_function;
    const std::vector<ExprId>& m_body;
    std::unordered_map<ExprId, Facts> m_facts;
    StatementPlan m_plan;
};

} // namespace

StatementPlan planStatements(const Program& program, const Signatures& signatures, std::size_t function) {
    return StatementPlanner(program, signatures, function).plan();
}

} // namespace sheen::assets::graph
