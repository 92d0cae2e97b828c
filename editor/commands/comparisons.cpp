#include "editor/commands/comparisons.h"

#include "editor/commands/scene_items.h"

#include <algorithm>

namespace sheen::editor {
namespace {

/// Gives each material the values that it had when it was opened or last saved.
void restoreSavedMaterials(scene::Scene& scene, const scene::Scene& saved) {
    const std::vector<scene::MaterialSlot> savedSlots = scene::materialSlots(saved);
    for (const scene::MaterialSlot slot : scene::materialSlots(scene)) {
        assets::Material& material = *scene::materialAt(scene, slot);
        const auto isSame = [&](scene::MaterialSlot other) {
            const assets::Material* before = scene::materialAt(saved, other);
            return before && before->origin == material.origin;
        };
        // Deleting or reordering may have moved it to another slot.
        if (isSame(slot))
            material = *scene::materialAt(saved, slot);
        else if (const auto moved = std::ranges::find_if(savedSlots, isSame); moved != savedSlots.end())
            material = *scene::materialAt(saved, *moved);
    }
}

} // namespace

QStringList counterpartNames() {
    return QStringList(QObject::tr("Nothing")) + renderPathNames() +
           QStringList{QObject::tr("Before tuning"), QObject::tr("Without effects")};
}

Counterpart counterpartOf(const Preview& preview) {
    const qsizetype index = preview.comparison() ? counterpartNames().indexOf(preview.comparison()->otherLabel) : 0;
    return static_cast<Counterpart>(std::max<qsizetype>(index, 0));
}

void compareWith(Workspace& workspace, Preview& preview, Counterpart counterpart) {
    if (counterpart == Counterpart::Nothing) {
        preview.setComparison(std::nullopt);
        return;
    }
    Comparison comparison{.otherLabel = counterpartNames()[static_cast<int>(counterpart)],
                          .mode = preview.comparison() ? preview.comparison()->mode : Comparison::Mode::Wipe};
    if (counterpart == Counterpart::BeforeTuning) {
        comparison.label = QObject::tr("After tuning");
        comparison.alter = [&workspace](scene::Scene& scene) { restoreSavedMaterials(scene, workspace.savedScene()); };
    } else if (counterpart == Counterpart::WithoutEffects) {
        comparison.label = QObject::tr("With effects");
        comparison.alter = [](scene::Scene& scene) { scene.effects.clear(); };
    } else {
        const auto path =
            static_cast<scene::RenderPath>(static_cast<int>(counterpart) - static_cast<int>(Counterpart::Forward));
        comparison.label = renderPathNames()[static_cast<int>(workspace.scene().path)];
        comparison.alter = [path](scene::Scene& scene) { scene.path = path; };
    }
    preview.setComparison(std::move(comparison));
}

void keepComparisonCurrent(Workspace& workspace, Preview& preview) {
    QObject::connect(&workspace, &Workspace::sceneChanged, &preview, [&, path = workspace.scene().path]() mutable {
        if (std::exchange(path, workspace.scene().path) != path && counterpartOf(preview) != Counterpart::Nothing)
            compareWith(workspace, preview, counterpartOf(preview));
    });
}

} // namespace sheen::editor
