#include "editor/assist/code_assistant.h"

#include "editor/assist/code_hints.h"
#include "editor/assist/completion_popup.h"
#include "editor/theme/theme.h"
#include "editor/widgets/quick_pick.h"
#include "render/compiler/assist/lint.h"
#include "render/compiler/assist/outline.h"

#include <algorithm>

namespace sheen::editor {
namespace {

/// What stands in for the scripts that would set these variables in Unity.
std::vector<std::string> suppliedNames(const scene::Scene& scene, const assets::Material& material) {
    std::vector<std::string> names;
    const auto addKeys = [&](const auto& map) {
        for (const auto& entry : map)
            names.push_back(entry.first);
    };
    addKeys(scene.globals);
    addKeys(material.values);
    addKeys(material.drivers);
    for (const assets::Blit& blit : material.blits) {
        names.push_back(blit.target);
        addKeys(blit.textures);
    }
    return names;
}

} // namespace

CodeAssistant::CodeAssistant(Workspace& workspace, Preview& preview)
    : m_workspace(workspace), m_queries(workspace), m_probe(m_queries, preview) {
    connect(&workspace.shaders(), &ShaderSet::diagnosticsChanged, this, &CodeAssistant::runLint);
    connect(&workspace, &Workspace::currentSlotChanged, this, &CodeAssistant::runLint);
}

void CodeAssistant::runLint() {
    const assets::Material material = m_workspace.material() ? *m_workspace.material() : assets::Material();
    const auto find = [&store = m_workspace.store(), material,
                       supplied = suppliedNames(m_workspace.scene(), material)] {
        if (material.shader.empty() || assets::isBuiltinShader(material.shader))
            return Diagnostics();
        const passes::ShaderPtr shader = store.shaders().load(material.shader);
        return assist::lint(*shader, assets::keywordsOf(material, *shader), supplied);
    };
    m_queries.worker().run({"lint", Worker::Priority::Background}, this, find, [this](Diagnostics found) {
        if (found == m_lint)
            return;
        m_lint = std::move(found);
        emit lintChanged();
    });
}

void CodeAssistant::applyFix(const Fix& fix) {
    if (!m_workspace.sources().edit(*fix.file, fix.edits))
        m_workspace.notices().announce(tr("The code has changed since; try again."));
}

void CodeAssistant::offerFixes(CodeEditor& editor) {
    const auto isHere = [line = editor.lineOf(editor.caret()) + 1](const Diagnostic& warning) {
        return !warning.fixes.empty() && warning.location.line == line;
    };
    const bool anyHere = std::ranges::any_of(m_lint, isHere);
    std::vector<QuickPick::Entry> entries;
    for (const Diagnostic& warning : m_lint) {
        if (anyHere && !isHere(warning))
            continue;
        for (const Fix& fix : warning.fixes)
            entries.push_back({theme::icon("bulb", &theme::Colors::warning), QString::fromStdString(fix.title),
                               QString::number(warning.location.line), [this, fix] { applyFix(fix); }});
    }
    if (entries.empty())
        m_workspace.notices().announce(tr("There is nothing to fix."));
    else
        QuickPick::popUp(*editor.window(), tr("Choose a fix"), std::move(entries));
}

void CodeAssistant::attach(CodeEditor* editor) {
    new CodeHints(*editor, m_queries);
    new CompletionPopup(*editor, m_queries);
}

void CodeAssistant::complete(CodeEditor& editor) {
    editor.findChild<CompletionPopup*>()->offer();
}

void CodeAssistant::explain(CodeEditor& editor) {
    editor.findChild<CodeHints*>()->explain(editor.caret());
}

void CodeAssistant::showSignature(CodeEditor& editor) {
    editor.findChild<CodeHints*>()->showSignature();
}

void CodeAssistant::goToDefinition(CodeEditor& editor) {
    editor.findChild<CodeHints*>()->goToDefinition(editor.caret());
}

void CodeAssistant::showOutline(CodeEditor& editor) {
    const auto list = [](const assist::Caret& caret) { return assist::outline(*caret.file); };
    m_queries.ask("outline", editor, 0, list, [this, &editor](const std::vector<assist::OutlineEntry>& outline) {
        std::vector<QuickPick::Entry> entries;
        for (const assist::OutlineEntry& entry : outline)
            entries.push_back({symbolIcon(entry.kind),
                               QString(qsizetype{4} * entry.depth, ' ') + QString::fromStdString(entry.name),
                               QString::fromStdString(entry.detail),
                               [this, at = entry.location] { m_workspace.notices().requestJump(at); }});
        QuickPick::popUp(*editor.window(), tr("Go to a property, pass or function"), std::move(entries));
    });
}

} // namespace sheen::editor
