#include "render/compiler/assist/widening.h"

#include "render/compiler/assist/code_text.h"
#include "render/compiler/assist/edit.h"
#include "render/compiler/cg/builtins.h"
#include "render/compiler/cg/children.h"
#include "render/compiler/cg/module.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/passes/imported_places.h"

#include <algorithm>

namespace sheen::assist {
namespace {

const cg::Type& withoutArrays(const cg::Type& type) {
    return type.isArray() ? withoutArrays(*type.element) : type;
}

bool isLessThanFloat(const cg::Type& type) {
    const cg::Precision precision = withoutArrays(type).precision;
    return precision == cg::Precision::Half || precision == cg::Precision::Fixed;
}

std::string asFloats(cg::Type type) {
    type.precision = cg::Precision::Full;
    return cg::toString(type);
}

void putInOrder(std::vector<Edit>& edits) {
    std::ranges::sort(edits, {}, &Edit::begin);
    edits.erase(std::unique(edits.begin(), edits.end()), edits.end());
}

class Widener {
public:
    Widener(const SourceFile& file, int line, bool changesSignatures)
        : m_file(file), m_line(line), m_changesSignatures(changesSignatures) {}

    std::vector<Edit> editsIn(const cg::Module& module) {
        for (const cg::Variable* global : module.globals)
            visitVariable(*global);
        for (const cg::Struct* structure : module.structs) {
            for (const cg::Field& field : structure->fields) {
                if (touchesLine(field.span))
                    widen(field.type, field.typeSpan, field.span);
            }
        }
        for (const cg::Function* function : module.functions) {
            if (function->body && touchesLine(function->extent))
                visitFunction(*function);
        }
        putInOrder(m_edits);
        return std::move(m_edits);
    }

private:
    bool isInFile(Span span) const { return span.file && span.file->path() == m_file.path(); }
    bool touchesLine(Span span) const {
        return isInFile(span) && m_file.lineAt(span.begin) <= m_line && m_line <= m_file.lineAt(span.end);
    }

    /// Of casts, constructors, template arguments and the arguments of macros. Returns whether there was any.
    bool widenNumberWords(Span code) {
        const std::size_t before = m_edits.size();
        for (const Lexeme& word : isInFile(code) ? lexemesOf(code) : Lexemes()) {
            const cg::Type* type = word.isName() ? cg::builtinType(word.text()) : nullptr;
            if (type && type->isNumeric() && isLessThanFloat(*type))
                m_edits.push_back({word.span.begin, word.span.end, asFloats(*type)});
        }
        return m_edits.size() > before;
    }

    void widen(const cg::Type& declared, Span typeSpan, Span name) {
        // A macro that makes the whole declaration has no type to replace.
        if (!isLessThanFloat(declared) || !isInFile(typeSpan) || widenNumberWords(typeSpan) ||
            typeSpan.end > name.begin)
            return;
        const cg::Type& type = withoutArrays(declared);
        const std::string_view word = typeSpan.text();
        const std::string text =
            type.isNumeric() ? asFloats(type) : fmt::format("{}_float", word.substr(0, word.rfind("_half")));
        if (cg::builtinType(text))
            m_edits.push_back({typeSpan.begin, typeSpan.end, text});
    }

    void widen(const cg::Variable& variable) {
        if (m_changesSignatures || variable.storage != cg::Storage::Parameter)
            widen(variable.type, variable.typeSpan, variable.span);
    }

    void widenResult(const cg::Function& function) {
        if (m_changesSignatures)
            widen(function.result, function.typeSpan, function.span);
    }

    /// The variable or field that gives the place its precision.
    void widenPlace(const cg::Expr& place) {
        if (const auto* use = place.as<cg::VariableUse>())
            widen(*use->variable);
        else if (const auto* member = place.as<cg::Member>())
            widen(member->field->type, member->field->typeSpan, member->field->span);
        else if (const cg::Expr* container = cg::containerOf(place); container && !container->type.isObject())
            widenPlace(*container);
    }

    /// What is only read as a float already has that type in the tree, and so stays as it is declared.
    void visitPart(const cg::Expr& part, bool isContainer) {
        if (!isContainer && !part.type.isObject() && isLessThanFloat(part.type))
            widenPlace(part);
        if (const auto* call = part.as<cg::Call>()) {
            widenResult(*call->function);
            for (const cg::Variable* parameter : call->function->parameters) {
                if (!parameter->type.isObject())
                    widen(*parameter);
            }
        }
        cg::forEachChild(part, [&](const cg::Expr& child) { visitPart(child, &child == cg::containerOf(part)); });
    }

    void visitExpression(const cg::Expr& whole) {
        widenNumberWords(whole.span);
        visitPart(whole, false);
    }

    void visitVariable(const cg::Variable& variable) {
        if (!touchesLine(variable.span) && !(variable.initialiser && touchesLine(variable.initialiser->span)))
            return;
        widen(variable);
        if (variable.initialiser)
            visitExpression(*variable.initialiser);
    }

    void visitFunction(const cg::Function& function) {
        for (const cg::Variable* parameter : function.parameters)
            visitVariable(*parameter);
        cg::forEachStatement(*function.body, [&](const cg::Stmt& statement) {
            if (const auto* declaration = statement.as<cg::Declaration>()) {
                for (const cg::Variable* variable : declaration->variables)
                    visitVariable(*variable);
                return;
            }
            cg::forEachOwnExpression(statement, [&](const cg::Expr& expression) {
                if (!touchesLine(expression.span))
                    return;
                visitExpression(expression);
                if (statement.as<cg::Return>())
                    widenResult(function);
            });
        });
    }

    const SourceFile& m_file;
    int m_line;
    bool m_changesSignatures;
    std::vector<Edit> m_edits;
};

} // namespace

std::optional<Fix> widening(const cg::Input& input, const Location& line) {
    SourceFilePtr file;
    const auto notice = [&](cg::Source source) {
        if (!source.isLibrary && source.file->path() == line.file)
            file = source.file;
        return source;
    };
    std::ranges::for_each(input.sources, notice);
    cg::Input watched = input;
    watched.resolveInclude = [&](std::string_view name, const SourceFile& from) {
        return input.resolveInclude(name, from).map(notice);
    };
    const cg::ModulePtr module = cg::analyse(watched);
    if (!file || passes::isGeneratedPath(file->path()) || hasErrors(module->diagnostics))
        return std::nullopt;
    // A function with other types may no longer match its prototype, or be the same as one of its overloads.
    for (const bool changesSignatures : {true, false}) {
        std::vector<Edit> edits = Widener(*file, line.line, changesSignatures).editsIn(*module);
        if (!edits.empty() && !hasErrors(cg::analyse(withEdits(input, *file, edits))->diagnostics))
            return Fix{phrase("Widen to float"), file, std::move(edits)};
    }
    return std::nullopt;
}

std::vector<Fix> joinWidenings(std::span<const Fix> fixes) {
    std::vector<Fix> joined;
    for (const Fix& fix : fixes) {
        const auto same = std::ranges::find(joined, fix.file->path(), [](const Fix& one) { return one.file->path(); });
        if (same == joined.end()) {
            joined.push_back(fix);
            continue;
        }
        same->edits.insert(same->edits.end(), fix.edits.begin(), fix.edits.end());
        putInOrder(same->edits);
    }
    return joined;
}

} // namespace sheen::assist
