#include "render/assets/export/bundle.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/output/material_files.h"
#include "render/assets/output/output_check.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/package.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"
#include "render/os/file_facts.h"

#include <QRegularExpression>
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

/// A copy's own .meta, which has all of its import settings, else a new one.
std::string metaOfItem(const Bundle::Item& item, const std::string& guid) {
    const std::optional<std::string> ownGuid = guidOf(item.identity);
    Result<std::string> meta = readBytes(metaPathOf(item.identity));
    if (!ownGuid || !meta)
        return item.makeMeta(guid);
    std::map<std::string, std::string> renamed = item.namedGuids;
    renamed[*ownGuid] = guid;
    const std::string lower = lowerCase(*meta);
    for (const auto& [from, to] : renamed) {
        for (std::size_t at = lower.find(from); from != to && at != std::string::npos; at = lower.find(from, at + 1))
            meta->replace(at, from.size(), to);
    }
    return *meta;
}

} // namespace

Bundle::Bundle(Purpose purpose, std::string folder, const Material& material, const ExportOptions& options,
               AssetStore& store)
    : m_purpose(purpose), m_folder(std::move(folder)), m_project(projectOf(m_folder + "/any")),
      m_origin(material.origin), m_scene(options.scene), m_convertsGraph(options.convertsGraph), m_store(store),
      m_stop(options.stop), m_inputs({options.inputs, [material, &store] { return filesUsedBy({&material}, store); }}),
      m_record(m_folder) {}

bool Bundle::isInPlace(const std::string& path) const {
    return m_purpose != Purpose::Package && m_scene.empty() && formatOf(path) == formatOf(m_origin) &&
           os::isSameFile(path, m_origin);
}

bool Bundle::isImported(const std::string& path) const {
    return projectAt(m_project)->imports(path);
}

bool Bundle::reaches(const std::string& file) const {
    if (isEmbedded(file) || m_purpose == Purpose::Package)
        return false;
    if (!hasMetas())
        return true;
    if (!isFile(file))
        return false;
    if (isImported(m_folder + "/any"))
        return isImported(file);
    return isInside(file, m_purpose == Purpose::Save ? m_project : m_folder);
}

Bundle::File& Bundle::refer(const std::string& file, const MetaMaker& makeMeta) {
    if (File* known = find(file))
        return *known;
    const std::optional<std::string> own = guidOf(file);
    File& added = m_files.emplace_back(File{file, file, own ? *own : guidFor(file, file)});
    if (hasMetas() && !isFile(metaPathOf(file)))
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
        if (!onDisk)
            return false;
        // A numbered copy lies beside the one that was kept, even outside a project.
        const auto hasIt = [&](const std::string& other) { return other != path && guidOf(other) == guid; };
        if (std::ranges::any_of(m_passedOver, hasIt) ||
            std::ranges::any_of(m_record.entries(), [&](const auto& entry) { return hasIt(entry.first); }))
            return true;
        return isImported(path) &&
               m_store.guids(m_project)->find(guid, assetKindOf(path), folderOf(path)).value_or(path) != path;
    };
    const std::string guid = guidOf(identity).value_or(derivedGuid(identity));
    return isTaken(guid) ? derivedGuid(identity + '\n' + path) : guid;
}

Bundle::Occupant Bundle::occupantOf(const std::string& path, const std::string& bytes,
                                    const std::string& source) const {
    if (std::ranges::any_of(m_files, [&](const File& file) { return equalsIgnoringCase(file.path, path); }))
        return Occupant::Unusable;
    if (m_purpose == Purpose::Package)
        return Occupant::None;
    if (isFolder(path) || !staysInside(path, m_folder) || !staysInside(metaPathOf(path), m_folder))
        return Occupant::Unusable;
    if (!isFile(path))
        return Occupant::None;
    const Result<std::string> present = readBytes(path);
    if (present == bytes)
        return Occupant::SameBytes;
    const ExportRecord::Entry* entry = m_record.find(path);
    if (!present || !entry || m_purpose == Purpose::Loose)
        return Occupant::Unknown;
    if (entry->source != source)
        return Occupant::OtherExport;
    if (entry->hash == ExportRecord::hashOf(*present))
        return m_inputs.contains(path) ? Occupant::Unusable : Occupant::OwnExport;
    return entry->hash == ExportRecord::hashOf(bytes) ? Occupant::EditedCurrent : Occupant::EditedExport;
}

bool Bundle::isFree(Occupant occupant) {
    return occupant == Occupant::None || occupant == Occupant::SameBytes || occupant == Occupant::OwnExport;
}

std::string Bundle::whyKept(Occupant occupant, const std::string& instead) {
    const std::string name = fileNameOf(instead);
    switch (occupant) {
    case Occupant::EditedExport:
    case Occupant::EditedCurrent:
        return phrase("the file was edited after its export, so it was kept; the new one is '{}'", name);
    case Occupant::OtherExport:
        return phrase("the file was exported from something else, so it was kept; the new one is '{}'", name);
    case Occupant::Unknown:
        return phrase("the file differs and may have been edited, so it was kept; the new one is '{}'", name);
    default: return phrase("this name is in use, so the new file is '{}'", name);
    }
}

std::string Bundle::keptInside(const std::string& path) const {
    const bool leaves =
        m_purpose != Purpose::Package && folderOf(path) != m_folder && !staysInside(folderOf(path), m_folder);
    return leaves ? resolvePath(m_folder, fileNameOf(path)) : path;
}

Bundle::File& Bundle::add(Item item) {
    const std::string wanted = keptInside(item.path);
    // The copy of a file serves every material, but what is made for a scene's material is that one's alone.
    const std::string source = derivedGuid(isFile(item.identity) ? item.identity : m_scene + item.identity);
    std::map<std::string, Occupant> kept;
    std::string path = wanted;
    Occupant occupant = occupantOf(path, item.bytes, source);
    for (int number = 2; occupant != Occupant::EditedCurrent && !isFree(occupant); ++number) {
        if (occupant != Occupant::Unusable)
            kept[path] = occupant;
        m_passedOver.push_back(path);
        path = numberedPath(wanted, number);
        occupant = occupantOf(path, item.bytes, source);
    }
    for (const auto& [other, reason] : kept)
        warn(code::fileKept, {other}, whyKept(reason, path));
    if (occupant != Occupant::EditedCurrent)
        return place(std::move(item), path, occupant, source);

    // The export has nothing new for it, so the edited file goes on serving.
    warn(code::fileKept, {path},
         phrase("the file was edited after its export, so it was kept and is used as it is; delete it to have "
                "it written anew"));
    File& file = m_files.emplace_back(File{item.identity, path, guidOf(path).value_or("")});
    if (hasMetas() && !isFile(metaPathOf(path))) {
        file.guid = guidFor(item.identity, path);
        file.meta = metaOfItem(item, file.guid);
    }
    return file;
}

void Bundle::addMain(Item item) {
    // Two scenes can make different materials of one file.
    const std::string source = derivedGuid(m_scene + item.identity);
    const std::string path = item.path;
    const Occupant occupant = saves() ? Occupant::Unknown : occupantOf(path, item.bytes, source);
    // Another name would hide that an input was aimed at. It is saved in place, or refused.
    const bool isSettled = saves() || isInPlace(path) || m_inputs.contains(path);
    m_mainOccupant = isSettled ? Occupant::None : occupant;
    place(std::move(item), path, occupant, saves() || isInPlace(path) ? "" : source);
}

/// With no `source`, the file is the user's own, and is not recorded as an export.
Bundle::File& Bundle::place(Item item, const std::string& path, Occupant occupant, const std::string& source) {
    const ExportRecord::Entry* earlier = m_record.find(path);
    const std::string metaPath = metaPathOf(path);
    const bool isShared = occupant == Occupant::SameBytes && earlier && earlier->source != source;
    File file{item.identity, path};
    if (hasMetas() && (m_purpose == Purpose::Package || !isFile(metaPath))) {
        file.guid = guidFor(item.identity, path);
        file.meta = metaOfItem(item, file.guid);
    } else if (hasMetas()) {
        file.guid = guidOf(path).value_or("");
        const ExportRecord::Entry* meta = m_record.find(metaPath);
        if (meta && !isShared && meta->source == source && !m_inputs.contains(metaPath) &&
            meta->hash == ExportRecord::hashOf(readBytes(metaPath).value_or("")))
            file.meta = metaOfItem(item, file.guid);
    }
    // Equal bytes do not make a file ours to replace later, but with the GUID that we would give it they do.
    const bool isForeign =
        occupant == Occupant::SameBytes && !earlier && hasMetas() && guidOf(path) != guidFor(item.identity, path);
    if (!source.empty() && !isForeign && m_purpose != Purpose::Loose) {
        m_record.set(path, {isShared ? "" : source, ExportRecord::hashOf(item.bytes)});
        if (file.meta)
            m_record.set(metaPath, {source, ExportRecord::hashOf(*file.meta)});
        m_recordChanged = true;
    }
    file.bytes = std::move(item.bytes);
    return m_files.emplace_back(std::move(file));
}

Bundle::File* Bundle::find(const std::string& identity) {
    const auto found = std::ranges::find(m_files, identity, &File::identity);
    return found == m_files.end() ? nullptr : &*found;
}

void Bundle::warn(Code code, Location location, std::string message) {
    appendUnique(m_warnings, {Diagnostic::warning(code, std::move(location), std::move(message))});
}

Result<ExportReport> Bundle::writeFiles() const {
    ExportReport report{m_files.back().path, {}, m_warnings};
    std::vector<Output> outputs;
    std::vector<std::string_view> contents;
    const auto plan = [&](const std::string& path, const std::string& bytes) {
        // Unity imports a file again whenever its time changes.
        if (readBytes(path) == bytes)
            return;
        outputs.push_back({path, path == report.main && isInPlace(path)});
        contents.emplace_back(bytes);
    };
    for (const File& file : m_files) {
        if (hasMetas() && !file.meta && !guidOf(file.path) && &file != &m_files.back())
            return failure(code::damagedFile, {metaPathOf(file.path)},
                           phrase("the file has no valid GUID; mend or delete it"));
        // The .meta goes first: a running Unity would give a file without one a GUID of its own.
        if (file.meta)
            plan(report.files.emplace_back(metaPathOf(file.path)), *file.meta);
        if (file.bytes)
            plan(report.files.emplace_back(file.path), *file.bytes);
    }
    const std::string record = m_record.text();
    if (m_recordChanged)
        plan(m_record.path(), record);

    if (isStopped())
        return cancelledJob();
    if (const Result<void> checked = checkOutputs(outputs, m_inputs, MissingFolders::Created); !checked)
        return tl::unexpected(checked.error());
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (const Result<void> written = writeWithFolders(outputs[index].path, contents[index]); !written)
            return tl::unexpected(written.error());
        m_store.invalidate(outputs[index].path);
    }
    return report;
}

Result<ExportReport> Bundle::writeUnderFreeName(const std::string& name, const Filler& fill) const {
    std::map<std::string, Occupant> kept;
    std::vector<std::string> passedOver;
    for (int number = 1;; ++number) {
        Bundle filled = *this;
        if (const Result<void> done = fill(filled, number == 1 ? name : fmt::format("{} {}", name, number)); !done)
            return tl::unexpected(done.error());
        const std::string& main = filled.m_files.back().path;
        if (!isFree(filled.m_mainOccupant)) {
            kept[main] = filled.m_mainOccupant;
            passedOver.insert(passedOver.end(), filled.m_passedOver.begin(), filled.m_passedOver.end());
            continue;
        }
        for (const auto& [path, occupant] : kept)
            filled.warn(code::fileKept, {path}, whyKept(occupant, main));
        // The files that bear the first name may be the very reason why it was not free.
        for (const std::string& path : passedOver) {
            if (isFile(path) && !m_record.find(path) && std::ranges::count(filled.m_passedOver, path) == 0)
                filled.warn(code::fileKept, {path},
                            phrase("the file differs and may have been edited, so it was kept"));
        }
        return filled.writeFiles();
    }
}

Result<ExportReport> Bundle::writeAsPackage(const std::string& path) const {
    if (isStopped())
        return cancelledJob();
    std::vector<PackageEntry> entries;
    entries.reserve(m_files.size());
    for (const File& file : m_files)
        entries.push_back({file.path.substr(1), file.guid, file.bytes.value_or(""), file.meta.value_or("")});
    return checkOutputs({{path}}, m_inputs, MissingFolders::Created)
        .and_then([&] { return createFolders(folderOf(path)); })
        .and_then([&] { return writePackage(path, entries); })
        .map([&] {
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
    // Unity ignores a file whose name starts with a dot, and Windows takes these for devices.
    static const QRegularExpression unusable(R"(^(\.|$|(con|prn|aux|nul|com[1-9]|lpt[1-9])(\.|$)))",
                                             QRegularExpression::CaseInsensitiveOption);
    return unusable.match(QString::fromStdString(name)).hasMatch() ? '_' + name : name;
}

} // namespace sheen::assets
