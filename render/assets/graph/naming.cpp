#include "render/assets/graph/naming.h"

#include "render/assets/graph/spelling.h"

#include <QRegularExpression>

namespace sheen::assets::graph {
namespace {

/// The expression that gives this one its subject.
const Expr& subjectHolder(const ExprBuilder& exprs, ExprId value) {
    const Expr* expr = &exprs[value];
    while (expr->subject.empty() && expr->kind != Expr::Kind::Member && !expr->operands.empty())
        expr = &exprs[expr->operands.front()];
    return *expr;
}

std::string subjectIn(const Expr& holder) {
    if (holder.subject.empty() && holder.kind == Expr::Kind::Member)
        return holder.text == "uv0" ? "uv" : holder.text;
    return holder.subject;
}

/// Time times Speed is scaled time, but after a few steps the property says more than the UV that it all began with.
int tellingnessOf(const ExprBuilder& exprs, ExprId input, Type result) {
    const Expr& holder = subjectHolder(exprs, input);
    if (subjectIn(holder).empty() || exprs[input].type == Type::Sampler)
        return 0;
    const bool isSetting = holder.node && holder.node->kind == "Property";
    const bool isSpread = exprs[input].kind == Expr::Kind::Splat || exprs[input].type != result;
    const int standing = isTexture(exprs[input].type) ? 9 : holder.stepsFromInput > 1 ? 1 : isSetting ? 2 : 3;
    return standing + (isSpread ? 0 : 4);
}

} // namespace

void nameResult(const ExprBuilder& exprs, ExprId result, const std::vector<ExprId>& inputs,
                const std::string& pattern) {
    Expr& expr = exprs[result];
    expr.words = expr.subject = pattern;
    expr.stepsFromInput = inputs.empty() && expr.kind != Expr::Kind::Call ? 1 : 0;
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string::npos)
        return;
    expr.subject.clear();
    int best = 0;
    for (const ExprId input : inputs) {
        if (const int tellingness = tellingnessOf(exprs, input, expr.type); tellingness > best) {
            const Expr& holder = subjectHolder(exprs, input);
            best = tellingness;
            expr.subject = subjectIn(holder);
            expr.stepsFromInput = holder.stepsFromInput > 0 ? holder.stepsFromInput + 1 : 0;
        }
    }
    expr.words.replace(gap, 2, expr.subject);
    expr.takesRole = !expr.isLandmark;
}

void nameByRole(const ExprBuilder& exprs, ExprId input, const Slot& slot, ExprId user) {
    Expr& expr = exprs[input];
    if (!expr.takesRole || isBlandName(slot.title) || slot.dynamic != Slot::Dynamic::No)
        return;
    expr.takesRole = false;
    expr.words = slot.kind == "UV" && exprs[user].isLandmark ? exprs[user].words + " UV" : slot.title;
}

bool isBlandName(const std::string& title) {
    static const QRegularExpression bland(QRegularExpression::anchoredPattern(
        R"(.?|(in|input|out|output|result|new|value)?(vector|float|color)?\d*|predicate|time|(in|out)minmax)"));
    const std::string folded = foldedName(title);
    return folded != "color" && bland.match(QString::fromStdString(folded)).hasMatch();
}

bool isMadeUpReference(const std::string& reference) {
    static const QRegularExpression madeUp(
        QRegularExpression::anchoredPattern("(Vector[1-4]|Color|Boolean|Matrix[2-4])_[0-9A-Fa-f]{4,32}"));
    return madeUp.match(QString::fromStdString(reference)).hasMatch();
}

} // namespace sheen::assets::graph
