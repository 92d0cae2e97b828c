#include "editor/preview/comparison.h"

#include "render/scene/scene_names.h"

#include <QObject>

namespace sheen::editor {

std::vector<Counterpart> allCounterparts() {
    std::vector<Counterpart> all;
    for (const auto& path : scene::renderPathNames)
        all.emplace_back(path.value);
    all.insert(all.end(), {Variation::BeforeTuning, Variation::WithoutEffects});
    for (const auto& precision : scene::precisionNames)
        all.emplace_back(precision.value);
    return all;
}

QString titleOf(Counterpart counterpart) {
    if (const auto* path = std::get_if<scene::RenderPath>(&counterpart))
        return QObject::tr(rowOf(scene::renderPathNames, *path).title);
    if (const auto* precision = std::get_if<Precision>(&counterpart))
        return QObject::tr(rowOf(scene::precisionNames, *precision).title);
    return counterpart == Counterpart(Variation::BeforeTuning) ? QObject::tr("Before tuning")
                                                               : QObject::tr("Without effects");
}

scene::Scene Comparison::otherScene(scene::Scene scene, const scene::Scene& saved) const {
    if (const auto* path = std::get_if<scene::RenderPath>(&other)) {
        scene.path = *path;
    } else if (const auto* precision = std::get_if<Precision>(&other)) {
        scene.precision = *precision;
    } else if (other == Counterpart(Variation::WithoutEffects)) {
        scene.effects.clear();
    } else {
        for (const auto& row : saved.materials.changesTo(scene.materials).rows) {
            if (row.before && row.after)
                scene.materials.edit(row.id) = *row.before;
        }
    }
    return scene;
}

QString Comparison::ownTitle(const scene::Scene& scene) const {
    if (std::holds_alternative<scene::RenderPath>(other))
        return titleOf(scene.path);
    if (std::holds_alternative<Precision>(other))
        return titleOf(scene.precision);
    return other == Counterpart(Variation::BeforeTuning) ? QObject::tr("After tuning") : QObject::tr("With effects");
}

} // namespace sheen::editor
