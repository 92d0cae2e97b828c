#pragma once

#include "render/compiler/shadertoy/calls.h"
#include "render/compiler/shadertoy/glsl_tokens.h"

#include <memory>
#include <span>

namespace sheen::shadertoy {

/// Rewrites GLSL as Cg, and keeps its layout, comments and macros. What it cannot make sense of passes through, for the
/// compiler to report in its place.
class Rewriter {
public:
    /// Throws TooInvolved.
    std::string rewrite(std::string_view glsl);
    const Needs& needs() const { return m_needs; }

    struct TooInvolved {};

private:
    struct Symbol {
        Type type;
        std::string spelling;
    };

    using Scope = std::map<std::string_view, Symbol>;

    struct Function {
        std::vector<Type> parameters;
        Type result;
    };

    /// Its body is rewritten for the types that its first use gives it.
    struct Macro {
        std::optional<std::vector<std::string_view>> parameters;
        std::vector<Token> body;
        std::optional<std::string> rewritten;
        bool isExpanding = false;
    };

    /// Counts the depth of the recursion, and the work.
    class Step {
    public:
        explicit Step(Rewriter& rewriter);
        ~Step() { --m_rewriter.m_depth; }

    private:
        Rewriter& m_rewriter;
    };

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    bool isAt(std::string_view text) const { return peek().text == text; }
    const Token& take();
    /// Takes the next token, and gives it with its space.
    std::string pass();
    std::string passIf(std::string_view text) { return isAt(text) ? pass() : ""; }

    // Names: rewriter.cpp
    std::string spellingOf(std::string_view word);
    const Symbol* findSymbol(std::string_view word) const;
    Macro* findMacro(std::string_view word);
    /// The word, or the one that it is a macro for.
    std::string_view aliasOf(std::string_view word);
    std::optional<Type> typeNamed(std::string_view word);
    std::string directive(std::string_view line);
    Type expand(Macro& macro, const Arguments& arguments);

    // Statements: statements.cpp
    std::string statements(std::string_view closer);
    std::string statement();
    std::string block();
    std::string loop();
    std::string structure();
    bool isAtDeclaration();
    std::string declaration();
    std::string function(const std::string& head, const Type& result);
    std::string declarator(Type type, const std::string& typeLength, bool hasValue);
    std::string arraySuffix(Type& type);
    bool isMentionedInInitialiser(std::string_view name) const;

    // Expressions: expressions.cpp
    Value expression(int weakest = 0);
    /// Whether a token from `start` up to the next assigns.
    bool changesValues(std::size_t start) const;
    Value unary();
    Value primary();
    Value postfix(Value value);
    /// Whether a token from `start` up to the next names a local variable or a parameter.
    bool mentionsLocal(std::size_t start) const;
    Value array(Type type, const Arguments& items, bool needsName);
    Value call(std::string_view name);
    Arguments arguments();

    std::span<const Token> m_tokens;
    std::size_t m_next = 0;
    std::vector<Scope> m_scopes;
    std::map<std::string_view, std::map<std::string_view, Type>> m_structs;
    std::multimap<std::string_view, Function> m_functions;
    std::vector<std::unique_ptr<Macro>> m_macros;
    std::map<std::string_view, Macro*> m_defined;
    std::set<std::string_view> m_called;
    Needs m_needs;
    const Token* m_initialiser = nullptr; ///< The first token of the latest one.
    std::string m_tables;                 ///< They go before the global declaration that is being read.
    int m_tableCount = 0;
    Type m_lastType; ///< Of the latest expression statement.
    bool m_isInLoopHead = false;
    int m_depth = 0;
    int m_steps = 0;
};

} // namespace sheen::shadertoy
