#include "editor/frame/frame_names.h"

#include "editor/commands/scene_items.h"
#include "editor/widgets/controls.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace sheen::editor {
namespace {

QString titleAmong(const std::map<std::string_view, QString>& titles, const std::string& name) {
    const auto found = titles.find(name);
    return found == titles.end() ? qt(name) : found->second;
}

} // namespace

QString stageTitle(const std::string& stage) {
    return titleAmong({{"Shadow map", QObject::tr("Shadow map")},
                       {"Shadow collection", QObject::tr("Screen shadows")},
                       {"Depth texture", QObject::tr("Depth texture")},
                       {"Depth-normals texture", QObject::tr("Depth and normals")},
                       {"G-buffer", QObject::tr("G-buffer")},
                       {"Normals", QObject::tr("Normals")},
                       {"Reflections", QObject::tr("Reflections")},
                       {"Lighting", QObject::tr("Lighting")},
                       {"Final pass", QObject::tr("Final pass")},
                       {"Fog", QObject::tr("Fog")},
                       {"Opaque", QObject::tr("Opaque")},
                       {"Sky", QObject::tr("Sky")},
                       {"Transparent", QObject::tr("Transparent")},
                       {"Picture", QObject::tr("Picture")},
                       {"Image effect", QObject::tr("Image effect")}},
                      stage);
}

QString targetTitle(const std::string& name, const scene::Scene& scene) {
    static const QRegularExpression ofLight("^(Shadow map|Screen shadows) of light (\\d+)$");
    if (const QRegularExpressionMatch match = ofLight.match(qt(name)); match.hasMatch())
        return (name.starts_with("Screen") ? QObject::tr("Screen shadows of %1") : QObject::tr("Shadow map of %1"))
            .arg(itemName(scene, {Selection::Kind::Light, match.captured(2).toInt()}));
    static const QRegularExpression ofEffect("^Effect (\\d+): (.*)$");
    if (const QRegularExpressionMatch match = ofEffect.match(qt(name)); match.hasMatch())
        return QObject::tr("Effect %1").arg(match.captured(1).toInt() + 1) + ": " + match.captured(2);
    return titleAmong({{"", QObject::tr("The picture")},
                       {"Camera", QObject::tr("Camera")},
                       {"Camera depth", QObject::tr("Depth buffer")},
                       {"_CameraDepthTexture", QObject::tr("Depth texture")},
                       {"_CameraDepthNormalsTexture", QObject::tr("Depth and normals")},
                       {"_CameraGBufferTexture0", QObject::tr("G-buffer 0: diffuse")},
                       {"_CameraGBufferTexture1", QObject::tr("G-buffer 1: specular")},
                       {"_CameraGBufferTexture2", QObject::tr("G-buffer 2: normals")},
                       {"_CameraGBufferTexture3", QObject::tr("G-buffer 3: emission and light")},
                       {"_CameraNormalsTexture", QObject::tr("Normals")},
                       {"_LightBuffer", QObject::tr("Light buffer")},
                       {"_GrabTexture", QObject::tr("Grab texture")}},
                      name);
}

std::vector<std::string> viewableTargets(const gl::Frame& frame) {
    std::vector<std::string> names{"_CameraDepthTexture", "_CameraDepthNormalsTexture"};
    for (const gl::Target& target : frame.targets) {
        const std::string& name = target.name;
        const bool isScratch = name.empty() || name == "Output" || name == "Depth-normals depth" ||
                               name.ends_with(", resolved") || name.ends_with(", unfiltered");
        if (!isScratch && std::ranges::find(names, name) == names.end())
            names.push_back(name);
    }
    return names;
}

} // namespace sheen::editor
