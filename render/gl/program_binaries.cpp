#include "render/gl/program_binaries.h"

#include "render/compiler/source/files.h"
#include "render/gl/errors.h"
#include "render/os/user_folders.h"

#include <QDir>
#include <QTemporaryFile>

#include <cstring>

namespace sheen::gl {
namespace {

constexpr qsizetype keptBinaries = 1024;

/// Names the driver, and what decides a program's safeguards.
std::size_t driverHashOf(const Capabilities& capabilities) {
    return std::hash<std::string>()(fmt::format("{} {} {}", capabilities.description, capabilities.storage.bindings,
                                                capabilities.persistentMapping));
}

} // namespace

ProgramBinaries::ProgramBinaries(const Capabilities& capabilities) : m_driverHash(driverHashOf(capabilities)) {
    if (capabilities.programBinaries && !qEnvironmentVariableIsSet("SHEEN_NO_PROGRAM_CACHE"))
        m_folder = os::cacheFolder() + "/programs";
}

std::string ProgramBinaries::pathOf(std::uint64_t hash) const {
    return fmt::format("{}/{:016x}-{:016x}", m_folder, m_driverHash, hash);
}

bool ProgramBinaries::load(std::uint64_t hash, const Object& program) const {
    if (!enabled())
        return false;
    const std::string path = pathOf(hash);
    const Result<std::string> bytes = readBytes(path);
    if (!bytes)
        return false;
    GLenum format = 0;
    GLint linked = GL_FALSE;
    if (bytes->size() > sizeof format) {
        std::memcpy(&format, bytes->data(), sizeof format);
        glProgramBinary(program.id(), format, bytes->data() + sizeof format,
                        static_cast<GLsizei>(bytes->size() - sizeof format));
        glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    }
    if (!linked) {
        takeError(); // An unknown format raises one.
        QFile::remove(QString::fromStdString(path));
    }
    return linked;
}

void ProgramBinaries::save(std::uint64_t hash, const Object& program) const {
    GLint length = 0;
    glGetProgramiv(program.id(), GL_PROGRAM_BINARY_LENGTH, &length);
    const QString folder = QString::fromStdString(m_folder);
    if (length == 0 || !QDir().mkpath(folder))
        return;
    GLenum format = 0;
    QByteArray bytes(static_cast<qsizetype>(sizeof format) + length, 0);
    glGetProgramBinary(program.id(), length, nullptr, &format, bytes.data() + sizeof format);
    if (takeError() != GL_NO_ERROR)
        return;
    std::memcpy(bytes.data(), &format, sizeof format);
    // Renamed into place, so that another instance never reads half a file, but not synced: that is slow.
    QTemporaryFile file(folder + "/new");
    if (file.open() && file.write(bytes) == bytes.size() && file.flush())
        file.setAutoRemove(!file.rename(QString::fromStdString(pathOf(hash))));
}

void ProgramBinaries::prune() const {
    QDir folder(QString::fromStdString(m_folder));
    if (folder.entryList(QDir::Files, QDir::Unsorted).size() <= keptBinaries)
        return;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Time).mid(keptBinaries / 2))
        folder.remove(name);
}

} // namespace sheen::gl
