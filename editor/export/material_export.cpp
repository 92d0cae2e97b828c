#include "editor/export/material_export.h"

#include "editor/commands/bake_dialog.h"
#include "editor/preview/preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job_dialog.h"
#include "editor/widgets/messages.h"
#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "render/scene/hierarchy.h"
#include "render/scene/used_files.h"

#include <QFileInfo>

#include <glm/geometric.hpp>

#include <algorithm>

namespace sheen::editor {
namespace {

struct MaterialExport {
    assets::Material material;
    MaterialFormat format = MaterialFormat::Mat;
    std::string path;
    assets::ExportOptions options;
    passes::Keywords engineKeywords;
};

Result<assets::ExportReport> writeExport(const MaterialExport& job, assets::AssetStore& store) {
    switch (job.format) {
    case MaterialFormat::Mat: return assets::exportMat(job.material, folderOf(job.path), store, job.options);
    case MaterialFormat::UnityPackage: return assets::exportPackage(job.material, job.path, store, job.options);
    case MaterialFormat::Sheenmat: return assets::saveMaterial(job.material, job.path, store, job.options);
    case MaterialFormat::Glsl: break;
    }
    return assets::exportGlsl(job.material, job.path, store, job.engineKeywords, job.options);
}

void startExport(Workspace& workspace, QWidget* parent, const MaterialExport& job) {
    auto* dialog = new JobDialog(QObject::tr("Exporting %1…").arg(qt(fileNameOf(job.path))), parent);
    dialog->setUninterruptible();
    workspace.session().writer().run(
        {.writesFiles = true}, dialog, [job, &store = workspace.store()] { return writeExport(job, store); },
        [&workspace, parent, dialog](const Result<assets::ExportReport>& report) {
            dialog->finish();
            if (!report) {
                workspace.notices().fail(report.error());
                return;
            }
            const QString outcome =
                QObject::tr("Exported %1. Files written: %n", nullptr, static_cast<int>(report->files.size()))
                    .arg(qt(report->main));
            workspace.notices().announce(outcome);
            if (!report->warnings.empty())
                showWarnings(parent, outcome, report->warnings);
        });
}

/// The keywords of the first draw that shows the current material in the viewport.
passes::Keywords shownKeywords(const Workspace& workspace, const Preview& preview) {
    const ShotPtr shot = preview.shot();
    const int object = shot ? shot->scene.objects.indexOf(workspace.currentSlot().object()) : -1;
    if (object < 0)
        return {};
    for (const auto& [draw, bind, label] : pipeline::drawsOf(*shot->rendering.frame)) {
        if (label->object == object && label->showsObject() && label->shader->path == workspace.material()->shader)
            return label->variant->key.keywords;
    }
    return {};
}

/// The probe that fills one of the current material's Cube properties, if any does.
std::optional<scene::ReflectionProbe> feedingProbe(const Workspace& workspace) {
    const std::optional<scene::ReflectionProbe> nearest =
        scene::probeOf(workspace.scene(), workspace.currentSlot().object());
    return nearest && workspace.shader() && workspace.shader()->property(nearest->property) ? nearest : std::nullopt;
}

void exportTo(Workspace& workspace, Preview& preview, MaterialFormat format, QWidget* parent, const std::string& path,
              bool convertsGraph) {
    if (!workspace.material())
        return;
    MaterialExport job{*workspace.material(), format, path, {}, shownKeywords(workspace, preview)};
    job.options.convertsGraph = convertsGraph;
    if (format != MaterialFormat::Glsl)
        job.options.name = QFileInfo(qt(path)).completeBaseName().toStdString();
    if (scene::isWholeScene(workspace.input()))
        job.options.scene = workspace.input();
    job.options.inputs = scene::listerOfUsedFiles(workspace.input(), workspace.scene(), workspace.store());
    const std::optional<scene::ReflectionProbe> probe = feedingProbe(workspace);
    if (!probe || format == MaterialFormat::Sheenmat || format == MaterialFormat::Glsl) {
        startExport(workspace, parent, job);
        return;
    }
    preview.enqueue(
        parent,
        [scene = sceneAround(workspace.scene(), workspace.currentSlot()), probe = *probe](
            pipeline::Renderer& renderer) { return renderer.bakeCubemap(scene, probe.position, probe.resolution); },
        [&workspace, parent, job, property = probe->property](const Result<assets::TexturePtr>& cube) mutable {
            if (!cube) {
                workspace.notices().fail(cube.error());
                return;
            }
            job.options.bakedTextures[property] = *cube;
            startExport(workspace, parent, job);
        });
}

} // namespace

void exportMaterial(Workspace& workspace, Preview& preview, MaterialFormat format, QWidget* parent) {
    if (!workspace.material()) {
        workspace.notices().announce(QObject::tr("There is no material to export."));
        return;
    }
    const QString name = qt(assets::materialName(*workspace.material()));
    const auto start = [&workspace, &preview, format, parent](const std::string& path, bool convertsGraph = false) {
        exportTo(workspace, preview, format, parent, path, convertsGraph);
    };
    const auto ask = [&](const QString& title, const char* extension, const QString& filter) {
        if (assets::isGraph(workspace.material()->shader))
            askToSave(parent, title, name + extension, {filter},
                      QObject::tr("Convert the graph to a shader that can be edited"), start);
        else
            askToSave(parent, title, name + extension, {filter}, start);
    };
    switch (format) {
    case MaterialFormat::Mat:
        return ask(QObject::tr("Export a Unity Material with Its Shader and Textures"), ".mat",
                   QObject::tr("Unity material (*.mat)"));
    case MaterialFormat::UnityPackage:
        return ask(QObject::tr("Export a Unity Package"), ".unitypackage",
                   QObject::tr("Unity package (*.unitypackage)"));
    case MaterialFormat::Sheenmat:
        return ask(QObject::tr("Export a Sheen Material"), ".sheenmat", QObject::tr("Sheen material (*.sheenmat)"));
    case MaterialFormat::Glsl: return askForFolder(parent, QObject::tr("Export GLSL into a Folder"), start);
    }
}

} // namespace sheen::editor
