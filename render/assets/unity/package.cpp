#include "render/assets/unity/package.h"

#include "render/assets/base/file_tree.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <archive.h>
#include <archive_entry.h>

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <map>
#include <memory>

namespace sheen::assets {
namespace {

constexpr std::size_t archiveBlockBytes = 1 << 16;
constexpr std::int64_t mostPackageEntries = 1'000'000;

/// What a package holds under one GUID. The files wait under neutral names until the pathname is known.
struct StagedAsset {
    std::string pathname;
    QString asset;
    QString meta;
};

class PackageReader {
public:
    PackageReader(std::string path, QString staging, const Progress& progress)
        : m_path(std::move(path)), m_file(QString::fromStdString(m_path)), m_staging(std::move(staging)),
          m_progress(progress) {}

    Result<std::map<std::string, StagedAsset>> stage() {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        if (!m_file.open(QIODevice::ReadOnly))
            return failure(code::unreadableFile, {m_path},
                           phrase("cannot read the file: {}", m_file.errorString().toStdString()));
        if (archive_read_open_fd(m_archive.get(), m_file.handle(), archiveBlockBytes) != ARCHIVE_OK)
            return damaged();
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN)
                return damaged();
            if (const Result<void> staged = stageEntry(entry); !staged)
                return tl::unexpected(staged.error());
        }
        return std::move(m_assets);
    }

private:
    tl::unexpected<Diagnostic> damaged() const {
        const char* cause = archive_error_string(m_archive.get());
        return failure(code::damagedFile, {m_path},
                       phrase("this is not a whole .unitypackage: {}", cause ? cause : ""));
    }

    Result<void> stageEntry(archive_entry* entry) {
        const std::int64_t size = std::max<std::int64_t>(archive_entry_size(entry), 0);
        if (size > limits::unpackedPackageBytes - m_unpackedBytes)
            return failure(
                code::overLimit, {m_path},
                phrase("the package unpacks to more than the limit of {} GB", limits::unpackedPackageBytes >> 30));
        ++m_entries;
        if (m_entries > mostPackageEntries)
            return failure(code::overLimit, {m_path},
                           phrase("the package holds more than the limit of {} files", mostPackageEntries));
        m_unpackedBytes += size;
        const char* name = archive_entry_pathname(entry);
        if (!name || archive_entry_filetype(entry) != AE_IFREG)
            return {};
        const std::string clean = resolvePath("/", name);
        const std::string role = fileNameOf(clean);
        StagedAsset& asset = m_assets[folderOf(clean)];
        if (role == "pathname") {
            std::string text(4096, '\0');
            const la_ssize_t count = archive_read_data(m_archive.get(), text.data(), text.size());
            if (count < 0)
                return damaged();
            asset.pathname = text.substr(0, text.find_first_of(std::string_view("\r\n\0", 3)));
        } else if (role == "asset" || role == "asset.meta") {
            return copyEntry((role == "asset" ? asset.asset : asset.meta) =
                                 m_staging + '/' + QString::number(m_entries));
        }
        return {};
    }

    Result<void> copyEntry(const QString& path) {
        QFile out(path);
        bool written = out.open(QIODevice::WriteOnly);
        std::vector<char> block(archiveBlockBytes);
        for (la_ssize_t count = 0;
             written && (count = archive_read_data(m_archive.get(), block.data(), block.size())) != 0;) {
            if (count < 0)
                return damaged();
            const float done =
                static_cast<float>(archive_filter_bytes(m_archive.get(), -1)) / static_cast<float>(m_file.size());
            if (m_progress && !m_progress(done))
                return failure(code::cancelled, {m_path}, phrase("unpacking was cancelled"));
            written = out.write(block.data(), count) == count;
        }
        if (!written || !out.flush())
            return failure(code::unwritableFile, {m_path},
                           phrase("cannot unpack the package: {}", out.errorString().toStdString()), Fault::Machine);
        return {};
    }

    std::string m_path;
    QFile m_file;
    QString m_staging;
    const Progress& m_progress;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
    std::map<std::string, StagedAsset> m_assets;
    std::int64_t m_unpackedBytes = 0;
    std::int64_t m_entries = 0;
};

bool haveSameBytes(const QString& staged, const std::string& path) {
    return QFileInfo(staged).size() == QFileInfo(QString::fromStdString(path)).size() &&
           readBytes(staged.toStdString()) == readBytes(path);
}

void placeAsset(const StagedAsset& asset, const std::string& folder, const std::string& package,
                UnpackedPackage& result) {
    const auto warn = [&](Code code, std::string message) {
        result.warnings.push_back(Diagnostic::warning(code, {package}, std::move(message)));
    };
    const std::string path = resolvePath(folder, asset.pathname);
    if (!staysInside(path, folder) || !staysInside(path + ".meta", folder)) {
        warn(code::unsafePath,
             phrase("'{}' was left out, because it would be written outside the folder", asset.pathname));
        return;
    }
    // An entry with no asset is a folder.
    const bool isFileEntry = !asset.asset.isEmpty();
    if (isFileEntry && isFile(path)) {
        result.assets.push_back(path);
        if (!haveSameBytes(asset.asset, path)) {
            warn(code::fileKept, phrase("'{}' already exists and differs, so it was kept", asset.pathname));
            return;
        }
    } else if (!createFolders(isFileEntry ? folderOf(path) : path) ||
               (isFileEntry && !QFile::rename(asset.asset, QString::fromStdString(path)))) {
        warn(code::unwritableFile, phrase("'{}' was left out, because it could not be written", asset.pathname));
        return;
    } else if (isFileEntry) {
        result.assets.push_back(path);
    }
    // This fails, as it should, where there is one already.
    if (!asset.meta.isEmpty())
        QFile::rename(asset.meta, QString::fromStdString(path + ".meta"));
}

la_ssize_t appendArchiveBytes(archive*, void* out, const void* bytes, std::size_t size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

bool addArchiveEntry(archive* writer, const std::string& name, unsigned type, std::string_view bytes) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), type);
    archive_entry_set_perm(entry.get(), type == AE_IFDIR ? 0755 : 0644);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    return archive_write_header(writer, entry.get()) == ARCHIVE_OK &&
           (bytes.empty() || archive_write_data(writer, bytes.data(), bytes.size()) == std::ssize(bytes));
}

} // namespace

Result<UnpackedPackage> unpackPackage(const std::string& path, const std::string& folder, const Progress& progress) {
    if (!isFile(path))
        return failure(code::fileNotFound, {path}, phrase("no such file"));
    const std::string root = absolutePath(folder);
    if (const Result<void> created = createFolders(root); !created)
        return tl::unexpected(created.error());
    const QTemporaryDir staging(QString::fromStdString(root + "/.unpacking-XXXXXX"));
    if (!staging.isValid())
        return failure(code::unwritableFile, {root},
                       phrase("cannot unpack the package: {}", staging.errorString().toStdString()), Fault::Machine);
    const auto staged = PackageReader(path, staging.path(), progress).stage();
    if (!staged)
        return tl::unexpected(staged.error());

    UnpackedPackage result;
    for (const auto& entry : *staged) {
        if (!entry.second.pathname.empty())
            placeAsset(entry.second, root, path, result);
    }
    if (result.assets.empty() && result.warnings.empty())
        return failure(code::emptyAsset, {path}, phrase("the package holds no assets"));
    std::ranges::sort(result.assets);
    return result;
}

Result<void> writePackage(const std::string& path, const std::vector<PackageEntry>& entries) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_write_new(), archive_write_free);
    archive* const writer = owner.get();
    archive_write_add_filter_gzip(writer);
    archive_write_set_format_ustar(writer);
    // Without a time stamp or padding, the same material gives the same bytes.
    archive_write_set_filter_option(writer, "gzip", "timestamp", nullptr);
    archive_write_set_bytes_in_last_block(writer, 1);
    bool written = archive_write_open(writer, &bytes, nullptr, appendArchiveBytes, nullptr) == ARCHIVE_OK;
    for (const PackageEntry& entry : entries) {
        written = written && addArchiveEntry(writer, entry.guid + '/', AE_IFDIR, {}) &&
                  addArchiveEntry(writer, entry.guid + "/asset", AE_IFREG, entry.bytes) &&
                  addArchiveEntry(writer, entry.guid + "/asset.meta", AE_IFREG, entry.meta) &&
                  addArchiveEntry(writer, entry.guid + "/pathname", AE_IFREG, entry.pathname);
    }
    if (!written || archive_write_close(writer) != ARCHIVE_OK)
        return failure(code::unwritableFile, {path}, phrase("cannot build the package"), Fault::Machine);
    return writeAtomically(path, bytes);
}

} // namespace sheen::assets
