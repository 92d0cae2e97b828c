#pragma once

#include "editor/document/selection.h"

#include <QString>

#include <map>
#include <set>

namespace sheen::editor {

/// The rows that show a scene's objects, lights and probes as a tree, of which some branches are open.
class SceneTree {
public:
    struct Row {
        Selection item;
        int depth = 0;
        std::optional<bool> isOpen; ///< Set for a branch.
    };

    /// Costs little unless things were added, removed, renamed or given other parents or materials.
    void setScene(const scene::Scene& scene);
    /// Leaves what has the words in its name or in a material's, and the branches that lead there.
    void setSearch(const QString& words);
    void setOpen(scene::ObjectId branch, bool open);
    /// Opens the branches above it.
    void reveal(Selection item);
    /// For another scene. A lone root stays open.
    void closeAll();

    const std::vector<Row>& rows() const { return m_rows; }
    /// -1 if it has none.
    int rowOf(Selection item) const;
    std::optional<Selection> firstFound() const;
    bool hasBranches() const { return m_children.size() > 1; }

private:
    scene::ObjectId parentOf(Selection item) const;
    bool isFound(Selection item) const;
    void listRows();

    scene::Scene m_scene;
    QString m_search;
    std::map<scene::ObjectId, std::vector<Selection>> m_children;
    std::set<scene::ObjectId> m_open;
    std::vector<Row> m_rows;
};

} // namespace sheen::editor
