#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/accessor.h"

namespace sheen::editor {

/// One member of the workspace's scene. Writes join one undo step until the gesture is finished.
template <class T>
Accessor<T> bindScene(Workspace& workspace, T scene::Scene::*member) {
    return {[&workspace, member] { return workspace.scene().*member; },
            [&workspace, member](const QString& action, const T& value) {
                workspace.edit(
                    action, [&](scene::Scene& scene) { scene.*member = value; }, EditStep::Continuing);
            }};
}

/// One entry of a list in the scene, read without copying the list.
template <class T>
Accessor<T> bindScene(Workspace& workspace, std::vector<T> scene::Scene::*list, int index) {
    const auto exists = [&workspace, list, index] { return index >= 0 && index < std::ssize(workspace.scene().*list); };
    return {[&workspace, list, index, exists] { return exists() ? (workspace.scene().*list)[index] : T{}; },
            [&workspace, list, index, exists](const QString& action, const T& value) {
                if (exists())
                    workspace.edit(
                        action, [&](scene::Scene& scene) { (scene.*list)[index] = value; }, EditStep::Continuing);
            }};
}

} // namespace sheen::editor
