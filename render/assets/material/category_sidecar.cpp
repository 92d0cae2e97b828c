#include "render/assets/material/category_sidecar.h"

#include "render/assets/json/json.h"
#include "render/assets/json/json_output.h"
#include "render/assets/material/sidecar.h"
#include "render/compiler/passes/importer.h"

#include <nlohmann/json.hpp>

namespace sheen::assets {

std::string categorySidecarText(const passes::Shader& shader) {
    if (!shader.sourceMap)
        return {};
    JsonOutput groups = JsonOutput::array();
    for (const passes::ImportedShader::Category& category : shader.sourceMap->imported().categories) {
        if (!category.title.empty())
            groups.push_back({{"title", category.title}, {"open", true}, {"items", category.properties}});
    }
    if (groups.empty())
        return {};
    // What is in no category comes first, as on the blackboard.
    groups.insert(groups.begin(), "*");
    JsonOutput json = {{"version", fileVersion}};
    if (shippedSidecar(shader.customEditor))
        json["extends"] = shader.customEditor;
    json["groups"] = std::move(groups);
    return formatJson(json);
}

} // namespace sheen::assets
