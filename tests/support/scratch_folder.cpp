#include "tests/support/scratch_folder.h"

#include "render/compiler/source/files.h"

#include <QDir>

namespace sheen::test {

std::string ScratchFolder::path(std::string_view relative) const {
    return resolvePath(absolutePath(m_folder.path().toStdString()), relative);
}

std::string ScratchFolder::write(std::string_view relative, std::string_view bytes) const {
    std::string file = path(relative);
    QDir().mkpath(QString::fromStdString(folderOf(file)));
    if (const auto written = writeAtomically(file, bytes); !written)
        qFatal("%s", toString(written.error()).c_str());
    return file;
}

void ScratchFolder::link(std::string_view relative, const std::string& target) const {
    if (!canMakeLinks || !QFile::link(QString::fromStdString(target), QString::fromStdString(path(relative))))
        qFatal("cannot link to %s", target.c_str());
}

} // namespace sheen::test
