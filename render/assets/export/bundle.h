#pragma once

#include "render/assets/asset_store.h"
#include "render/assets/base/progress.h"
#include "render/assets/export/export.h"
#include "render/assets/export/export_record.h"

#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace sheen::assets {

/// The files that go with a material to its destination. It chooses their names and GUIDs, and writes nothing until
/// all are known and checked.
class Bundle {
public:
    enum class Purpose {
        Save,    ///< Refers to what the destination's project holds, and copies the rest.
        Folder,  ///< Copies all, except within one Unity project, where copies would repeat GUIDs and shader names.
        Package, ///< Copies all. The assets of a Unity project keep their paths.
        Loose,   ///< For a .sheenmat: copies only what is embedded in the program, once, and writes no .meta.
        Glsl     ///< Writes no .meta.
    };

    using MetaMaker = std::function<std::string(const std::string& guid)>;
    using Filler = std::function<Result<void>(Bundle& bundle, const std::string& name)>;

    struct Item {
        /// What the new GUID is derived from. A file's path makes the item a copy that keeps the file's .meta.
        std::string identity;
        std::string path; ///< Where it should go. If something else is there, it gets a numbered name.
        std::string bytes;
        MetaMaker makeMeta;
        /// For the assets that the file's own .meta names: the GUID that each has at the destination.
        std::map<std::string, std::string> namedGuids;
    };

    struct File {
        std::string identity;
        std::string path;
        std::string guid;
        std::optional<std::string> bytes; ///< None for a file that stays as it is.
        std::optional<std::string> meta;  ///< None where there is one already.
    };

    /// A package's `folder` is "/Assets/NAME".
    Bundle(Purpose purpose, std::string folder, const Material& material, const ExportOptions& options,
           AssetStore& store);

    bool saves() const { return m_purpose == Purpose::Save || m_purpose == Purpose::Loose; }
    bool hasMetas() const { return m_purpose != Purpose::Loose && m_purpose != Purpose::Glsl; }
    bool isPackage() const { return m_purpose == Purpose::Package; }
    /// Whether the shader is a graph that is to travel as a .shader.
    bool converts(const std::string& shader) const { return m_convertsGraph && isGraph(shader); }
    const std::string& folder() const { return m_folder; }
    AssetStore& store() const { return m_store; }
    Result<TexturePtr> texture(const TextureSource& source, glsl::TextureShape shape) const {
        return m_store.texture(source, shape, m_stop);
    }
    bool isStopped() const { return m_stop.stop_requested(); }

    /// Whether `path` is the material's own file, and the material is to be saved there.
    bool isInPlace(const std::string& path) const;

    /// Whether the material can refer to the file where it is.
    bool reaches(const std::string& file) const;

    /// Adds a file that the bundle reaches; it gets a .meta if it has none.
    File& refer(const std::string& file, const MetaMaker& makeMeta);

    /// Where a copy of `file` belongs, given the path that its user would like.
    std::string placeOfCopy(const std::string& file, const std::string& wanted) const;
    /// `path`, unless a linked subfolder leads it elsewhere; then its name in the bundle's own folder.
    std::string keptInside(const std::string& path) const;

    File& add(Item item);
    /// Adds the material or its description, last. It takes the path that it asks for.
    void addMain(Item item);
    File* find(const std::string& identity);

    void warn(Code code, Location location, std::string message);

    Result<ExportReport> writeFiles() const;
    /// Fills a copy of this bundle under `name`, else "NAME 2" and so on, and writes the first whose main file replaces
    /// nobody's work.
    Result<ExportReport> writeUnderFreeName(const std::string& name, const Filler& fill) const;
    Result<ExportReport> writeAsPackage(const std::string& path) const;

private:
    /// What is at a path that an item would like.
    enum class Occupant {
        None,
        SameBytes,
        OwnExport,     ///< An earlier export of the item, as it was written.
        EditedExport,  ///< An earlier export of the item, changed since.
        EditedCurrent, ///< An export of this very version of the item, changed since.
        OtherExport,
        Unknown,
        Unusable ///< A folder, a link, an input, or another of this bundle's files.
    };

    bool isImported(const std::string& path) const;
    Occupant occupantOf(const std::string& path, const std::string& bytes, const std::string& source) const;
    static bool isFree(Occupant occupant);
    static std::string whyKept(Occupant occupant, const std::string& instead);
    std::string guidFor(const std::string& identity, const std::string& path) const;
    File& place(Item item, const std::string& path, Occupant occupant, const std::string& source);

    Purpose m_purpose;
    std::string m_folder;
    std::string m_project;
    std::string m_origin;
    std::string m_scene;
    bool m_convertsGraph;
    AssetStore& m_store;
    std::stop_token m_stop;
    InputFiles m_inputs;
    ExportRecord m_record;
    bool m_recordChanged = false;
    std::vector<std::string> m_passedOver; ///< Files whose names an item would have liked.
    Occupant m_mainOccupant = Occupant::None;
    std::deque<File> m_files;
    Diagnostics m_warnings;
};

/// A GUID that is the same whenever `identity` is.
std::string derivedGuid(const std::string& identity);

/// The name with the characters that some file system forbids replaced.
std::string portableFileName(std::string name);

} // namespace sheen::assets
