#include "editor/assist/code_assistant.h"

#include "editor/assist/code_hints.h"
#include "editor/assist/completion_popup.h"
#include "editor/theme/theme.h"
#include "editor/widgets/quick_pick.h"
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
    connect(&workspace.shaders(), &ShaderSet::diagnosticsChanged, this, &CodeAssistant::findSlips);
    connect(&workspace, &Workspace::currentSlotChanged, this, &CodeAssistant::findSlips);
}

void CodeAssistant::findSlips() {
    const assets::Material material = m_workspace.material() ? *m_workspace.material() : assets::Material();
    const auto find = [&store = m_workspace.store(), material,
                       supplied = suppliedNames(m_workspace.scene(), material)] {
        if (material.shader.empty() || assets::isBuiltinShader(material.shader))
            return std::vector<assist::Slip>();
        const passes::ShaderPtr shader = store.shaders().load(material.shader);
        return assist::findSlips(*shader, assets::keywordsOf(material, *shader), supplied);
    };
    m_queries.worker().run(
        {"slips", Worker::Priority::Background}, this, find, [this](std::vector<assist::Slip> slips) {
            const bool differs =
                !std::ranges::equal(slips, m_slips, {}, &assist::Slip::diagnostic, &assist::Slip::diagnostic);
            m_slips = std::move(slips);
            if (differs)
                emit slipsChanged();
        });
}

void CodeAssistant::applyFix(const Diagnostic& slip) {
    const auto found = std::ranges::find(m_slips, slip, &assist::Slip::diagnostic);
    if (found == m_slips.end() || !found->fix)
        return;
    const Fix fix = *found->fix;
    if (!m_workspace.sources().edit(*fix.file, fix.edits))
        m_workspace.notices().announce(tr("The code has changed since; try again."));
}

void CodeAssistant::offerFixes(CodeEditor& editor) {
    const auto isHere = [line = editor.lineOf(editor.caret()) + 1](const assist::Slip& slip) {
        return slip.fix && slip.diagnostic.location.line == line;
    };
    const bool anyHere = std::ranges::any_of(m_slips, isHere);
    std::vector<QuickPick::Entry> entries;
    for (const assist::Slip& slip : m_slips) {
        if (slip.fix && (!anyHere || isHere(slip)))
            entries.push_back({theme::icon("bulb", &theme::Colors::warning), QString::fromStdString(slip.fix->title),
                               QString::number(slip.diagnostic.location.line),
                               [this, at = slip.diagnostic] { applyFix(at); }});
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
