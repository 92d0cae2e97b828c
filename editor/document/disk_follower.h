#pragma once

#include "render/compiler/source/diagnostic.h"

#include <QObject>

#include <map>
#include <string>
#include <vector>

namespace sheen::editor {

class Document;

/// Follows what other programs do to a document's material and scene files.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    explicit DiskFollower(Document& document);

    /// The file that changed on disk under unsaved edits, else empty.
    const std::string& conflict() const { return m_conflict; }
    /// Replaces the edited values with those on disk, as a step that can be undone.
    void takeDiskValues();

    bool differsOnDisk(const std::string& path) const;
    /// Takes every file as it now is for the one that the edits were made to, so that a save may overwrite it.
    void rememberAll();
    /// The same for one file, if the document uses it.
    void remember(const std::string& path);
    /// The same for the files that the document has just begun to use.
    void rememberNew();

signals:
    void conflictChanged();

private:
    enum class Tuning { Dropped, Kept };

    void followDisk(const std::string& path);
    void followGraphTextures();
    std::vector<std::string> changedFiles() const;
    void reloadMaterials(const std::vector<std::string>& paths);
    void reloadScene(Tuning tuning);
    void report(const Diagnostic& error);
    void setConflict(const std::string& path);

    Document& m_document;
    std::map<std::string, std::string> m_knownBytes; ///< As last read or written.
    std::string m_conflict;
};

} // namespace sheen::editor
