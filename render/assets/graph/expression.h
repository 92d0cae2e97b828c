#pragma once

#include "render/assets/graph/graph.h"

#include <deque>
#include <map>
#include <tuple>

namespace sheen::assets::graph {

/// An expression's operands have lower ids than it.
using ExprId = std::size_t;

struct Expr {
    enum class Kind {
        Constant,
        Name,
        Parameter, ///< Of a sub-graph; `index` says which.
        Call,
        Method, ///< Of its first operand.
        Construct,
        Splat,   ///< A scalar in every component.
        Cast,    ///< A matrix cut down.
        Swizzle, ///< `text` has letters of "xyzw".
        Member,
        Element,
        Unary,
        Binary,
        Select,
        Switch,   ///< On keywords. `text` has one for each operand but the last, with spaces between.
        Gradient, ///< `index` is among the program's gradients.
        Invoke,   ///< A call with out parameters; `index` is among the program's callees.
        Result,   ///< The output `index` of the Invoke that is its operand.
        Output,   ///< Assigns its operand to the function's output `index`.
        Failure,  ///< Stands for what a broken node would have given.
    };

    Kind kind = Kind::Constant;
    Type type = Type::Other;
    std::string text;
    std::vector<ExprId> operands;
    std::vector<float> numbers;
    std::size_t index = 0;

    // How it is to be written.
    const Node* node = nullptr; ///< The first whose output it was.
    std::string words;          ///< For its variable.
    std::string subject;        ///< What it is about, for the variables of what follows.
    bool isLandmark = false;    ///< Deserves a variable even if it is used once.
    bool takesRole = false;     ///< Its words are a makeshift, which the slot that it goes to may better.
    int stepsFromInput = 0;     ///< Above 0 if its subject is only an input such as the UV or the time.
    bool hasAlias = false;      ///< A uniform that is copied to a variable, for the sake of the name.
    bool isColor = false;
    bool isHalf = false;
    std::map<std::string, ExprId> members; ///< Of a texture or sampler whose parts have names of their own.

    std::size_t function = 0;
};

using Exprs = std::deque<Expr>;

/// Adds the expressions of one function. It simplifies them, and gives equal ones the same id.
class ExprBuilder {
public:
    ExprBuilder(Exprs& exprs, std::size_t function) : m_exprs(exprs), m_function(function) {}

    Expr& operator[](ExprId id) const { return m_exprs[id]; }

    /// As it is.
    ExprId add(Expr expr);

    /// Cuts or fills the numbers to the type. A matrix is given as four rows of four.
    ExprId constant(Type type, std::vector<float> numbers);
    ExprId name(std::string text, Type type = Type::Other);
    /// Also takes constructors, such as float3.
    ExprId call(std::string function, std::vector<ExprId> arguments, Type type = Type::Other);
    /// Also takes swizzles. A component that the vector lacks is 0.
    ExprId member(ExprId object, const std::string& field, Type type = Type::Other);
    ExprId unary(std::string operation, ExprId operand);
    ExprId binary(std::string operation, ExprId left, ExprId right);
    ExprId select(ExprId condition, ExprId whenTrue, ExprId whenFalse);

    /// As an edge does: a scalar is repeated, and a vector is cut, or filled with (0, 0, 0, 1). Empty if no edge could.
    std::optional<ExprId> convert(ExprId value, Type type);
    /// The scalar that each of its components is, if that is evident.
    std::optional<ExprId> scalarIn(ExprId value);
    /// The components of both, up to four.
    ExprId append(ExprId first, ExprId second);

private:
    using Key = std::tuple<Expr::Kind, Type, std::string, std::vector<ExprId>, std::vector<float>, std::size_t>;

    ExprId construct(Type type, const std::vector<ExprId>& parts);
    ExprId swizzle(ExprId vector, const std::string& letters);
    ExprId component(ExprId vector, std::size_t index);
    /// `uv * map.scaleTranslate.xy + map.scaleTranslate.zw` has a shorter spelling.
    std::optional<ExprId> asTiling(ExprId scaled, ExprId offset);
    bool isNeutral(ExprId value, float number, ExprId other) const;

    Exprs& m_exprs;
    std::size_t m_function;
    std::map<Key, ExprId> m_known;
};

/// How tightly a binary operator binds, from 2 up, or 0 if it is none.
int precedenceOf(std::string_view operation);

} // namespace sheen::assets::graph
