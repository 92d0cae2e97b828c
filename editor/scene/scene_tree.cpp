#include "editor/scene/scene_tree.h"

#include "editor/commands/scene_items.h"
#include "editor/widgets/controls.h"
#include "render/assets/export/export.h"
#include "render/scene/changes.h"

namespace sheen::editor {

namespace {

template <class T>
bool keepsTree(const scene::TableChanges<T>& changes) {
    return !changes.changesOrder() && std::ranges::all_of(changes.rows, [](const auto& row) {
        return row.before && row.after && row.before->parent == row.after->parent &&
               row.before->name == row.after->name;
    });
}

} // namespace

void SceneTree::setScene(const scene::Scene& scene) {
    const scene::Changes changes = scene::changesBetween(std::exchange(m_scene, scene), scene);
    if (keepsTree(changes.objects) && keepsTree(changes.lights) && keepsTree(changes.probes) &&
        changes.keepsMaterials())
        return;
    m_children = {{{}, {}}};
    for (int index = 0; index < itemCount(scene); ++index)
        m_children[parentOf(itemAt(scene, index))].push_back(itemAt(scene, index));
    listRows();
}

void SceneTree::setSearch(const QString& words) {
    if (std::exchange(m_search, words.trimmed()) != m_search)
        listRows();
}

void SceneTree::setOpen(scene::ObjectId branch, bool open) {
    if (open)
        m_open.insert(branch);
    else
        m_open.erase(branch);
    listRows();
}

void SceneTree::reveal(Selection item) {
    const std::size_t before = m_open.size();
    for (scene::ObjectId parent = parentOf(item); parent; parent = parentOf(parent))
        m_open.insert(parent);
    if (m_open.size() != before)
        listRows();
}

void SceneTree::closeAll() {
    m_open.clear();
    if (std::ranges::count(m_scene.objects, scene::ObjectId(), &scene::Object::parent) == 1)
        m_open.insert(std::get<scene::ObjectId>(m_children[{}].front()));
    listRows();
}

int SceneTree::rowOf(Selection item) const {
    const auto found = std::ranges::find(m_rows, item, &Row::item);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

std::optional<Selection> SceneTree::firstFound() const {
    const auto found = std::ranges::find_if(m_rows, [this](const Row& row) { return isFound(row.item); });
    return found == m_rows.end() ? std::nullopt : std::optional(found->item);
}

scene::ObjectId SceneTree::parentOf(Selection item) const {
    return visitNode(m_scene, item, [this](auto id) { return m_scene.tableOf(id)[id].parent; });
}

bool SceneTree::isFound(Selection item) const {
    QString text = itemName(m_scene, item);
    if (const scene::Object* object = m_scene.objects.find(scene::idOf<scene::Object>(item))) {
        for (const scene::MaterialId material : object->materials)
            text += ' ' + qt(assets::materialName(m_scene.materials[material]));
    }
    return matchesSearch(text, m_search);
}

void SceneTree::listRows() {
    m_rows.clear();
    // Returns whether it added any.
    const auto addChildren = [this](const auto& self, scene::ObjectId parent, int depth) -> bool {
        const std::size_t first = m_rows.size();
        for (const Selection item : m_children[parent]) {
            const scene::ObjectId object = scene::idOf<scene::Object>(item);
            const bool isBranch = object && m_children.contains(object);
            const bool isOpen = isBranch && (m_open.contains(object) || !m_search.isEmpty());
            m_rows.push_back({item, depth, isBranch && m_search.isEmpty() ? std::optional(isOpen) : std::nullopt});
            const bool leadsOn = isOpen && self(self, object, depth + 1);
            if (!m_search.isEmpty() && !leadsOn && !isFound(item))
                m_rows.pop_back();
        }
        return m_rows.size() > first;
    };
    addChildren(addChildren, {}, 0);
}

} // namespace sheen::editor
