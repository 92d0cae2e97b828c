#include "render/assets/export/bundle.h"

#include "render/assets/file_tree.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/package.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QUuid>

#include <algorithm>

namespace sheen::assets {
namespace {

std::string numberedPath(const std::string& path, int number) {
    const std::string name = fileNameOf(path);
    const std::string stem = stemOf(path);
    return resolvePath(folderOf(path), fmt::format("{} {}{}", stem, number, name.substr(stem.size())));
}

bool isInAssetsOf(const std::string& path, const std::string& project) {
    return isInside(path, resolvePath(project, "Assets"));
}

} // namespace

Bundle::Bundle(Purpose purpose, std::string folder, AssetStore& store)
    : m_purpose(purpose), m_folder(std::move(folder)), m_project(projectOf(m_folder + "/any")), m_store(store) {}

bool Bundle::reaches(const std::string& file) const {
    if (isEmbedded(file) || m_purpose == Purpose::Package)
        return false;
    if (m_purpose == Purpose::Loose)
        return true;
    if (!isFile(file))
        return false;
    if (isInAssetsOf(m_folder + "/any", m_project))
        return isInAssetsOf(file, m_project) || isInside(file, resolvePath(m_project, "Packages"));
    return isInside(file, m_purpose == Purpose::Save ? m_project : m_folder);
}

Bundle::File& Bundle::refer(const std::string& file, const MetaMaker& makeMeta) {
    if (File* known = find(file))
        return *known;
    const std::optional<std::string> own = guidOf(file);
    File& added = m_files.emplace_back(File{file, file, own ? *own : guidFor(file, file)});
    if (m_purpose != Purpose::Loose && !isFile(metaPathOf(file)))
        added.meta = makeMeta(added.guid);
    return added;
}

std::string Bundle::placeOfCopy(const std::string& file, const std::string& wanted) const {
    if (m_purpose != Purpose::Package || isEmbedded(file) || !isInAssetsOf(file, projectOf(file)))
        return wanted;
    return '/' + relativePath(projectOf(file), file);
}

std::string Bundle::guidFor(const std::string& identity, const std::string& path) const {
    const bool onDisk = m_purpose != Purpose::Package;
    const auto isTaken = [&](const std::string& guid) {
        if (std::ranges::count(m_files, guid, &File::guid) > 0)
            return true;
        return onDisk && isInAssetsOf(path, m_project) &&
               m_store.guids(m_project)->find(guid, assetKindOf(path), folderOf(path)).value_or(path) != path;
    };
    const std::string guid = guidOf(identity).value_or(derivedGuid(identity));
    return isTaken(guid) ? derivedGuid(identity + '\n' + path) : guid;
}

/// A file that is there already may be replaced only by a newer version of itself.
bool Bundle::isFreeFor(const std::string& path, const Item& item) const {
    if (std::ranges::any_of(m_files, [&](const File& file) { return equalsIgnoringCase(file.path, path); }))
        return false;
    if (m_purpose == Purpose::Package)
        return true;
    if (isFolder(path) || !staysInside(path, m_folder) || !staysInside(metaPathOf(path), m_folder))
        return false;
    return !isFile(path) || guidOf(path) == guidFor(item.identity, path) || readBytes(path) == item.bytes;
}

std::string Bundle::keptInside(const std::string& path) const {
    const bool leaves =
        m_purpose != Purpose::Package && folderOf(path) != m_folder && !staysInside(folderOf(path), m_folder);
    return leaves ? resolvePath(m_folder, fileNameOf(path)) : path;
}

Bundle::File& Bundle::add(Item item) {
    const std::string wanted = keptInside(item.path);
    File file{item.identity, wanted};
    for (int number = 2; !item.replacesAnyFile && !isFreeFor(file.path, item); ++number)
        file.path = numberedPath(wanted, number);
    file.bytes = std::move(item.bytes);

    if (m_purpose != Purpose::Package && isFile(metaPathOf(file.path))) {
        file.guid = guidOf(file.path).value_or("");
    } else if (m_purpose != Purpose::Loose) {
        file.guid = guidFor(item.identity, file.path);
        const Result<std::string> own = readBytes(metaPathOf(item.identity));
        file.meta = own && guidOf(item.identity) == file.guid ? *own : item.makeMeta(file.guid);
    }
    return m_files.emplace_back(std::move(file));
}

Bundle::File* Bundle::find(const std::string& identity) {
    const auto found = std::ranges::find(m_files, identity, &File::identity);
    return found == m_files.end() ? nullptr : &*found;
}

void Bundle::warn(Location location, std::string message) {
    appendUnique(m_warnings, {{Severity::Warning, std::move(location), std::move(message)}});
}

Result<ExportReport> Bundle::writeFiles() const {
    ExportReport report{m_files.empty() ? "" : m_files.back().path, {}, m_warnings};
    for (const File& file : m_files) {
        if (m_purpose != Purpose::Loose && !file.meta && !guidOf(file.path) && &file != &m_files.back())
            return failure({metaPathOf(file.path)}, phrase("the file has no valid GUID; mend or delete it"));
    }
    const auto write = [&](const std::string& path, const std::optional<std::string>& bytes) -> Result<void> {
        if (!bytes)
            return {};
        report.files.push_back(path);
        // Unity imports a file again whenever its time changes.
        if (readBytes(path) == *bytes)
            return {};
        return writeWithFolders(path, *bytes).map([&] { m_store.invalidate(path); });
    };
    for (const File& file : m_files) {
        // The .meta goes first: a running Unity would give a file without one a GUID of its own.
        const Result<void> written =
            write(metaPathOf(file.path), file.meta).and_then([&] { return write(file.path, file.bytes); });
        if (!written)
            return tl::unexpected(written.error());
    }
    return report;
}

Result<ExportReport> Bundle::writeAsPackage(const std::string& path) const {
    std::vector<PackageEntry> entries;
    entries.reserve(m_files.size());
    for (const File& file : m_files)
        entries.push_back({file.path.substr(1), file.guid, file.bytes.value_or(""), file.meta.value_or("")});
    return createFolders(folderOf(path)).and_then([&] { return writePackage(path, entries); }).map([&] {
        return ExportReport{path, {path}, m_warnings};
    });
}

std::string derivedGuid(const std::string& identity) {
    constexpr QUuid sheenNamespace(0x5be3a1d4, 0x7c20, 0x4f6b, 0x9a, 0x41, 0x0d, 0xe8, 0x73, 0xc5, 0x26, 0xb9);
    return QUuid::createUuidV5(sheenNamespace, QByteArray::fromStdString(identity))
        .toByteArray(QUuid::Id128)
        .toStdString();
}

std::string portableFileName(std::string name) {
    const auto isForbidden = [](unsigned char character) {
        return character < ' ' ||
               std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(character)) != std::string::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    // Unity ignores a file whose name starts with a dot.
    return name.empty() || name.starts_with('.') ? '_' + name : name;
}

} // namespace sheen::assets
