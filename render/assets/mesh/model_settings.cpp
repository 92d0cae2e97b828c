#include "render/assets/mesh/model_settings.h"

#include "render/assets/unity/meta.h"

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

// Unity's numbers for its choices.
enum class NormalsMode { Import, Calculate, None };
enum class WeightingMode { Legacy, Unweighted, Area, Angle, AreaAndAngle };
enum class SmoothnessSource { PreferGroups, Groups, Angle, None };
enum class TangentsMode { Import, Legacy, None, Mikk, LegacyWithSplits };

void readNormalSettings(const UnityNode& space, ModelImportSettings& settings) {
    switch (space["normalImportMode"].choice(NormalsMode::None, NormalsMode::Import)) {
    case NormalsMode::Calculate: settings.normals = ModelImportSettings::Source::Calculate; break;
    case NormalsMode::None: settings.normals = ModelImportSettings::Source::None; break;
    default: break;
    }
    switch (space["normalCalculationMode"].choice(WeightingMode::AreaAndAngle, WeightingMode::Legacy)) {
    case WeightingMode::Area: settings.normalWeight = NormalWeight::Area; break;
    case WeightingMode::Angle: settings.normalWeight = NormalWeight::Angle; break;
    case WeightingMode::AreaAndAngle: settings.normalWeight = NormalWeight::AreaAndAngle; break;
    default: settings.normalWeight = NormalWeight::Equal; break;
    }
    if (const float angle = space["normalSmoothAngle"].number(settings.smoothingAngle); !std::isnan(angle))
        settings.smoothingAngle = std::clamp(angle, 0.0f, 180.0f);
    const SmoothnessSource source =
        space["normalSmoothingSource"].choice(SmoothnessSource::None, SmoothnessSource::Angle);
    settings.prefersSmoothingGroups = source == SmoothnessSource::PreferGroups || source == SmoothnessSource::Groups;
    if (source == SmoothnessSource::None)
        settings.smoothingAngle = 180;
}

void readTangentSettings(const UnityNode& space, ModelImportSettings& settings) {
    const TangentsMode mode = space["tangentImportMode"].choice(TangentsMode::LegacyWithSplits, TangentsMode::Import);
    if (mode == TangentsMode::None || settings.normals == ModelImportSettings::Source::None)
        settings.tangents = ModelImportSettings::Source::None;
    // The file's tangents do not go with other normals than its own.
    else if (mode != TangentsMode::Import || settings.normals == ModelImportSettings::Source::Calculate)
        settings.tangents = ModelImportSettings::Source::Calculate;
    // Before Unity 5.3 the splits had a switch of their own.
    if (mode == TangentsMode::Legacy && !space["splitTangentsAcrossUV"].flag())
        settings.tangentSeams = TangentSeams::Smooth;
}

} // namespace

ModelImportSettings readModelImportSettings(const std::string& model) {
    const UnityNode importer = readImporter(model, "ModelImporter");
    const UnityNode& meshes = importer["meshes"];
    ModelImportSettings settings;
    if (const float scale = meshes["globalScale"].number(1); scale > 0 && std::isfinite(scale))
        settings.scale = scale;
    if (meshes["useFileScale"].exists() || !meshes["globalScale"].exists())
        settings.convertsUnits = meshes["useFileScale"].flag(true);
    settings.bakesAxisConversion = meshes["bakeAxisConversion"].flag();
    settings.swapsUvs = meshes["swapUVChannels"].flag();
    settings.preservesHierarchy = meshes["preserveHierarchy"].flag();
    settings.importsBlendShapes = meshes["importBlendShapes"].flag(true);
    settings.importsVisibility = meshes["importVisibility"].flag(!meshes.exists());
    for (const UnityNode& clip : importer["animations"]["clipAnimations"].children)
        settings.clips.push_back(
            {clip["name"].text, clip["takeName"].text, clip["firstFrame"].number(0), clip["lastFrame"].number(0)});
    if (const UnityNode& space = importer["tangentSpace"]; space.exists()) {
        readNormalSettings(space, settings);
        readTangentSettings(space, settings);
    }
    return settings;
}

} // namespace sheen::assets
