#include "editor/commands/graph_conversion.h"

#include "editor/document/set_up.h"
#include "editor/document/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job_dialog.h"
#include "editor/widgets/messages.h"
#include "render/assets/base/codes.h"
#include "render/assets/export/convert.h"
#include "render/compiler/source/files.h"
#include "render/scene/used_files.h"
#include <algorithm>

namespace sheen::editor {
namespace {

/// Null unless the current material uses the graph.
scene::MaterialId userOfGraph(const Workspace& workspace, const std::string& graph) {
    return workspace.material() && workspace.material()->shader == graph
               ? scene::materialIn(workspace.scene(), workspace.currentSlot())
               : scene::MaterialId();
}

void useConverted(Workspace& workspace, const std::string& graph, const assets::Material& converted) {
    const scene::MaterialId id = userOfGraph(workspace, graph);
    const SceneChange put = [&](scene::Scene& scene) { scene.materials.edit(id) = converted; };
    if (id && (workspace.input() != graph || workspace.material()->origin != graph))
        return workspace.edit(QObject::tr("Convert to Shader"), put);
    if (Document* replaced = workspace.find(converted.shader); replaced && !replaced->hasUnsavedWork())
        workspace.close(*replaced);
    if (id) {
        scene::Scene setUp = workspace.scene();
        put(setUp);
        if (const Result<void> kept = writeSetUp(converted.shader, std::move(setUp), workspace.store()); !kept)
            workspace.notices().fail(kept.error());
    }
    workspace.notices().requestOpen(converted.shader);
}

void convertGraphTo(Workspace& workspace, QWidget& window, const std::string& graph, const std::string& path) {
    const SourceDocument* code = workspace.sources().find(path);
    const Document* replaced = workspace.find(path);
    if ((code && code->isModified()) || (replaced && replaced->hasUnsavedWork()))
        return workspace.notices().fail(Diagnostic::error(
            code::outputConflict, {path}, phrase("this file is open in another tab, with unsaved edits")));
    const assets::Material material =
        userOfGraph(workspace, graph) ? *workspace.material() : assets::Material{.origin = graph, .shader = graph};
    const assets::ExportOptions options{
        .inputs = scene::listerOfUsedFiles(workspace.input(), workspace.scene(), workspace.store())};
    auto* dialog = new JobDialog(QObject::tr("Converting %1…").arg(qt(fileNameOf(graph))), &window);
    dialog->setUninterruptible();
    workspace.session().writer().run(
        {.writesFiles = true}, dialog,
        [=, &store = workspace.store()] { return assets::convertToShader(material, path, store, options); },
        [&workspace, &window, dialog, graph,
         shown = QPointer(workspace.whileShown())](const Result<assets::Conversion>& done) {
            dialog->finish();
            if (!done)
                return workspace.notices().fail(done.error());
            if (shown)
                useConverted(workspace, graph, done->material);
            const QString outcome = QObject::tr("Converted to %1.").arg(qt(done->report.main));
            workspace.notices().announce(outcome);
            if (!done->report.warnings.empty())
                showWarnings(&window, outcome, done->report.warnings);
        });
}

} // namespace

std::string graphToConvert(const Workspace& workspace) {
    if (const SourceDocument* code = workspace.document().shownSource(); code && code->isGenerated())
        return code->file();
    const assets::Material* material = workspace.material();
    return material && assets::isGraph(material->shader) ? material->shader : "";
}

void convertGraph(Workspace& workspace, QWidget& window) {
    const std::string graph = graphToConvert(workspace);
    if (graph.empty())
        return;
    const passes::ShaderPtr shader = workspace.store().shaders().load(graph);
    if (const auto error = std::ranges::find(shader->diagnostics, Severity::Error, &Diagnostic::severity);
        error != shader->diagnostics.end())
        return workspace.notices().fail(*error);
    askToSave(&window, QObject::tr("Convert to Shader"), qt(assets::convertedShaderPath(graph)),
              {QObject::tr("Shader (*.shader)")}, [&workspace, &window, graph](const std::string& path) {
                  convertGraphTo(workspace, window, graph, path);
              });
}

} // namespace sheen::editor
