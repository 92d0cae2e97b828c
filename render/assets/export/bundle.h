#pragma once

#include "render/assets/asset_store.h"
#include "render/assets/export/export.h"

#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace sheen::assets {

/// The files that go with a material to its destination. It chooses their names and GUIDs, and writes nothing until
/// all are known.
class Bundle {
public:
    enum class Purpose {
        Save,    ///< Refers to what the destination's project holds, and copies the rest.
        Folder,  ///< Copies all, except within one Unity project, where copies would repeat GUIDs and shader names.
        Package, ///< Copies all. The assets of a Unity project keep their paths.
        Loose    ///< For our own formats: copies only what is embedded in the program, and writes no .meta.
    };

    using MetaMaker = std::function<std::string(const std::string& guid)>;

    struct Item {
        /// What the new GUID is derived from. A file's path makes the item a copy that keeps the file's .meta.
        std::string identity;
        std::string path; ///< Where it should go. If something else is there, it gets a numbered name.
        std::string bytes;
        MetaMaker makeMeta;
        bool replacesAnyFile = false;
    };

    struct File {
        std::string identity;
        std::string path;
        std::string guid;
        std::optional<std::string> bytes; ///< None for a file that stays as it is.
        std::optional<std::string> meta;  ///< None where there is one already.
    };

    /// A package's `folder` is "/Assets/NAME".
    Bundle(Purpose purpose, std::string folder, AssetStore& store);

    bool saves() const { return m_purpose == Purpose::Save; }
    const std::string& folder() const { return m_folder; }
    AssetStore& store() const { return m_store; }

    /// Whether the material can refer to the file where it is.
    bool reaches(const std::string& file) const;

    /// Adds a file that the bundle reaches; it gets a .meta if it has none.
    File& refer(const std::string& file, const MetaMaker& makeMeta);

    /// Where a copy of `file` belongs, given the path that its user would like.
    std::string placeOfCopy(const std::string& file, const std::string& wanted) const;
    /// `path`, unless a linked subfolder leads it elsewhere; then its name in the bundle's own folder.
    std::string keptInside(const std::string& path) const;

    File& add(Item item);
    File* find(const std::string& identity);

    void warn(Location location, std::string message);

    /// The file added last is the report's main one, and is written last.
    Result<ExportReport> writeFiles() const;
    Result<ExportReport> writeAsPackage(const std::string& path) const;

private:
    std::string guidFor(const std::string& identity, const std::string& path) const;
    bool isFreeFor(const std::string& path, const Item& item) const;

    Purpose m_purpose;
    std::string m_folder;
    std::string m_project;
    AssetStore& m_store;
    std::deque<File> m_files;
    Diagnostics m_warnings;
};

/// A GUID that is the same whenever `identity` is.
std::string derivedGuid(const std::string& identity);

/// The name with the characters that some file system forbids replaced.
std::string portableFileName(std::string name);

} // namespace sheen::assets
