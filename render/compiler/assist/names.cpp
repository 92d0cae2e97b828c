#include "render/compiler/assist/names.h"

#include "render/compiler/assist/cg_reference.h"
#include "render/compiler/assist/code_text.h"
#include "render/compiler/cg/builtins.h"
#include "render/compiler/cg/lexer.h"

#include <fmt/format.h>

#include <algorithm>

namespace sheen::assist {
namespace {

std::string typedName(const cg::Type& type, std::string_view name, const cg::Semantic& semantic) {
    const std::string spelled = cg::toString(type);
    const std::size_t brackets = type.isArray() ? spelled.find('[') : spelled.size();
    std::string text = fmt::format("{} {}{}", spelled.substr(0, brackets), name, spelled.substr(brackets));
    return semantic
               ? fmt::format("{} : {}{}", text, semantic.name,
                             semantic.index > 0 || semantic.name == "TEXCOORD" ? std::to_string(semantic.index) : "")
               : text;
}

Name nameOf(const cg::Variable& variable) {
    return {variable.name, SymbolKind::Variable, declarationOf(variable), variable.span};
}

Name nameOf(const cg::Function& function) {
    return {function.name, SymbolKind::Function, declarationOf(function), function.span};
}

Name nameOf(const ReferenceEntry& entry, SymbolKind kind) {
    return {entry.name, kind, std::string(entry.usage), {}, entry.help};
}

void addMacros(Names& names, const SourceFilePtr& file) {
    const std::shared_ptr<const cg::LexedText> lexed = cg::lexOnce({file});
    for (const cg::Directive& directive : lexed->directives) {
        const std::span<const cg::Token> operands = lexed->operandsOf(directive);
        if (directive.name != cg::Word::Define || operands.empty())
            continue;
        const Span name{file.get(), operands[0].begin, operands[0].end};
        const bool hasParameters =
            operands.size() > 1 && operands[1].word == cg::Word::LeftParen && !operands[1].followsSpace;
        const auto closing = std::ranges::find(operands, cg::Word::RightParen, &cg::Token::word);
        const std::string_view whole = Span{file.get(), name.begin, operands.back().end}.text();
        const std::size_t head =
            hasParameters && closing != operands.end() ? closing->end - name.begin : name.text().size();
        const bool showsBody = !hasParameters && whole.size() < 80 && whole.find('\n') == std::string_view::npos;
        names.push_back({name.text(), SymbolKind::Macro,
                         fmt::format("#define {}", showsBody ? whole : whole.substr(0, head)), name});
    }
}

void addBuiltins(Names& names) {
    for (const ReferenceEntry& entry : intrinsicReference())
        names.push_back(nameOf(entry, SymbolKind::Function));
    for (const std::string_view name : cg::intrinsicNames()) {
        if (!findEntry(intrinsicReference(), name))
            names.push_back({name, SymbolKind::Function, fmt::format("{}(...)", name)});
    }
    for (const std::string_view name : cg::builtinTypeNames())
        names.push_back({name, SymbolKind::Type, std::string(name)});
    for (const std::string_view name : keywordNames())
        names.push_back({name, SymbolKind::Keyword});
}

} // namespace

std::string Name::documentation() const {
    return help ? translated(help) : commentOn(definition);
}

std::string declarationOf(const cg::Variable& variable) {
    const std::string_view prefix = variable.direction == cg::Direction::Out     ? "out "
                                    : variable.direction == cg::Direction::InOut ? "inout "
                                    : variable.isUniformParameter                ? "uniform "
                                    : variable.isConst                           ? "const "
                                                                                 : "";
    return std::string(prefix) + typedName(variable.type, variable.name, variable.semantic);
}

std::string declarationOf(const cg::Function& function) {
    std::vector<std::string> parameters;
    for (const cg::Variable* parameter : function.parameters.subspan(function.owner ? 1 : 0))
        parameters.push_back(declarationOf(*parameter));
    return typedName(function.result, fmt::format("{}({})", function.name, fmt::join(parameters, ", ")),
                     function.semantic);
}

Names visibleNames(const ProgramView& view, const Caret& caret) {
    const cg::Module& module = *view.module;
    Names names;
    if (view.function) {
        for (const cg::Variable* local : localsAt(*view.function, caret.offset))
            names.push_back(nameOf(*local));
    }
    const auto firstGlobal = std::ssize(names);
    for (const cg::Variable* global : module.globals)
        names.push_back(nameOf(*global));
    for (const cg::Function* function : module.functions) {
        if (!function->owner)
            names.push_back(nameOf(*function));
    }
    for (const cg::Struct* structure : module.structs) {
        if (!structure->name.empty())
            names.push_back(
                {structure->name, SymbolKind::Type, fmt::format("struct {}", structure->name), structure->span});
    }
    for (const SourceFilePtr& file : module.preprocessor.files)
        addMacros(names, file);
    std::erase_if(names,
                  [&](const Name& name) { return view.generated && name.definition.file == view.generated.get(); });

    // The author's own names come first, then the language's, then the library's.
    const auto library = std::stable_partition(names.begin() + firstGlobal, names.end(), [&](const Name& name) {
        return name.definition.file && name.definition.file->path() == caret.file->path();
    });
    Names builtins;
    addBuiltins(builtins);
    names.insert(library, builtins.begin(), builtins.end());
    return names;
}

Names memberNames(const cg::Type& type) {
    Names names;
    if (type.isStruct()) {
        for (const cg::Field& field : type.structure->fields)
            names.push_back(
                {field.name, SymbolKind::Member, typedName(field.type, field.name, field.semantic), field.span});
        for (const cg::Function* method : type.structure->methods)
            names.push_back(nameOf(*method));
    } else if (type.isVector() || type.isScalar()) {
        for (const std::string_view swizzle :
             {"x", "y", "z", "w", "xy", "xz", "zw", "xyz", "xyzw", "r", "g", "b", "a", "rg", "rgb", "rgba"}) {
            const auto last = static_cast<int>(std::string_view("xyzwrgba").find(swizzle.back()) % 4);
            cg::Type picked = cg::vectorType(type.scalar, static_cast<int>(swizzle.size()));
            picked.precision = type.precision;
            if (last < type.columns)
                names.push_back({swizzle, SymbolKind::Member, typedName(picked, swizzle, {})});
        }
    } else if (type.isMatrix()) {
        constexpr std::string_view cells = "_m00_m01_m02_m03_m10_m11_m12_m13_m20_m21_m22_m23_m30_m31_m32_m33";
        for (int cell = 0; cell < 16; ++cell) {
            const std::string_view name = cells.substr(static_cast<std::size_t>(cell) * 4, 4);
            if (cell / 4 < type.rows && cell % 4 < type.columns)
                names.push_back({name, SymbolKind::Member, typedName(cg::scalarType(type.scalar), name, {})});
        }
    } else {
        for (const std::string_view method : cg::methodNames(type)) {
            const ReferenceEntry* entry = findEntry(methodReference(), method);
            names.push_back(entry ? nameOf(*entry, SymbolKind::Function)
                                  : Name{method, SymbolKind::Function, fmt::format("{}(...)", method)});
        }
    }
    return names;
}

Names resolveWord(const ProgramView& view, const Caret& caret, Span word, cg::ModulePtr& keeper) {
    Names names;
    if (!isMember(word)) {
        names = visibleNames(view, caret);
        // A member's own declaration names it too.
        for (const cg::Struct* structure : view.module->structs) {
            for (const Name& member : memberNames({.kind = cg::TypeKind::Struct, .structure = structure})) {
                if (covers(member.definition, *word.file, word.begin) && member.spelling == word.text())
                    return {member};
            }
        }
    } else if (const std::optional<Receiver> receiver = receiverOf(view, word)) {
        keeper = receiver->module;
        names = memberNames(receiver->type);
        if (const std::size_t size = word.text().size();
            !receiver->type.isMatrix() && receiver->type.isNumeric() && size <= 4)
            names.push_back(
                {word.text(), SymbolKind::Member,
                 typedName(cg::vectorType(receiver->type.scalar, static_cast<int>(size)), word.text(), {})});
    }
    std::erase_if(names, [&](const Name& name) { return name.spelling != word.text(); });
    return names;
}

} // namespace sheen::assist
