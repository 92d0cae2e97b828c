#pragma once

#include "editor/document/source_document.h"
#include "editor/document/workspace.h"

#include <QStringList>

#include <optional>

namespace sheen::editor {

/// The questions that saving has to ask. Each waits for the answer.
struct SavePrompts {
    /// Empty when cancelled. `filters` are such as "Shader (*.shader)".
    std::function<std::optional<std::string>(const QString& title, const QString& name, const QStringList& filters)>
        askPath;
    std::function<bool(const QString& question, const QString& yes)> confirm;
    /// Gives the index of the answer. The first is the default, and the last cancels.
    std::function<int(const QString& question, const QString& detail, const QStringList& answers)> choose;
};

/// Writes the workspace's code, materials and scene to their files, and follows changes that others make to those.
///
/// Each save returns false if it was cancelled or failed; a failure also goes to Notices::failed().
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Workspace& workspace, SavePrompts prompts, QObject* parent = nullptr);

    /// Trying another mesh, render path or light direction on a lone material does not count.
    bool hasUnsavedWork() const;

    /// Saves whatever has a file, and asks for a place only when there is nothing else to do.
    bool save();
    /// Saves until nothing is left to lose. What a .mat cannot hold is listed, to be kept elsewhere or given up.
    bool saveEverything();

    bool saveSource(SourceDocument& document);
    bool saveSourceAs(SourceDocument& document);
    bool saveMaterialAs(scene::MaterialSlot slot);
    bool saveSceneAs();

    /// Replaces the edited values with those on disk, as a step that can be undone.
    void takeDiskValues() { reload(Tuning::Dropped); }
    /// Lets the next save overwrite what is on disk.
    void keepValues() { rememberFiles(); }

signals:
    /// A material or scene file changed on disk while it had unsaved edits.
    void conflictFound(const QString& fileName);

private:
    enum class Tuning { Dropped, Kept };

    void reload(Tuning tuning);
    /// A material that was written to a .mat, which cannot hold all of it.
    struct PartlySaved {
        assets::Material material;
        std::vector<std::string> losses;
    };

    std::vector<scene::MaterialId> editedMaterials() const;
    const PartlySaved* partlySaved(scene::MaterialId id) const;
    bool settleLosses(scene::MaterialId id, const std::vector<std::string>& losses);
    bool saveMaterialAs(scene::MaterialId id, const QStringList& filters);
    bool writeSource(SourceDocument& document, const std::string& path);
    bool writeMaterial(scene::MaterialId id, const std::string& path);
    bool writeScene(const std::string& path);
    bool copyPreset();
    bool mayOverwrite(const std::string& path, bool changedOnDisk);
    bool differsOnDisk(const std::string& path) const;
    bool report(const Result<void>& result, const std::string& path);
    void rememberFiles();
    void followDisk(const std::string& path);

    Workspace& m_workspace;
    SavePrompts m_prompts;
    std::map<std::string, std::string> m_knownBytes; ///< Of the material and scene files, as last read or written.
    std::map<scene::MaterialId, PartlySaved> m_partlySaved;
};

} // namespace sheen::editor
