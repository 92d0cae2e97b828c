#include "editor/assist/code_queries.h"

#include "editor/document/source_document.h"
#include "editor/theme/theme.h"
#include "render/assets/base/formats.h"
#include "render/compiler/source/files.h"

namespace sheen::editor {

std::function<assist::Caret()> CodeQueries::caretMaker(const CodeEditor& editor, int position) const {
    const Location at = editor.locate(position, position);
    assets::Material material = m_workspace.material() ? *m_workspace.material() : assets::Material();
    if (const std::string file = editor.source().file(); assets::loadsAsShader(file) && material.shader != file)
        material = {.shader = file};
    return [&store = m_workspace.store(), library = m_workspace.session().libraryOptions(), at, material,
            imported = editor.source().imported()] {
        // The library has the text as it is being typed, so megabytes need not be copied for a question.
        const SourceFilePtr file =
            imported ? imported->source
                     : store.shaders().read(at.file).value_or(std::make_shared<const SourceFile>(at.file, ""));
        assist::Caret caret{.file = file, .library = library, .files = &store.shaders()};
        caret.offset = caret.file->offsetAt(at.line, at.column);
        if (material.shader.empty())
            return caret;
        caret.shader = imported ? imported : store.shaders().load(material.shader);
        caret.keywords = assets::keywordsOf(material, *caret.shader);
        // The library may already hold a later keystroke; the place is then taken in that text.
        if (caret.shader->source && caret.shader->source->path() == at.file) {
            caret.file = caret.shader->source;
            caret.offset = caret.file->offsetAt(at.line, at.column);
        }
        return caret;
    };
}

QIcon symbolIcon(assist::SymbolKind kind) {
    using enum assist::SymbolKind;
    using theme::Colors;
    switch (kind) {
    case Keyword: return theme::icon("keyword", &Colors::keyword);
    case Type: return theme::icon("struct", &Colors::type);
    case Function: return theme::icon("function", &Colors::function);
    case Variable:
    case Member: return theme::icon("variable", &Colors::accent);
    case Macro: return theme::icon("macro", &Colors::directive);
    case Property: return theme::icon("sliders", &Colors::property);
    case File: return theme::icon("file-code");
    case Block: break;
    }
    return theme::icon("layers", &Colors::shaderLab);
}

} // namespace sheen::editor
