#pragma once

#include "render/os/system.h"

#include <QTemporaryDir>

#include <string>
#include <string_view>

namespace sheen::test {

/// On Windows it takes a privilege that users lack, and Wine only pretends.
constexpr bool canMakeLinks = !os::isWindows;

/// A temporary folder that tests fill with input files.
class ScratchFolder {
public:
    std::string path(std::string_view relative = {}) const;

    /// Creates the file and its folders, and returns its path.
    std::string write(std::string_view relative, std::string_view bytes) const;

    /// Makes `relative` a symbolic link. Only where canMakeLinks.
    void link(std::string_view relative, const std::string& target) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sheen::test

#define SHEEN_NEEDS_LINKS()                                                                                            \
    if (!::sheen::test::canMakeLinks)                                                                                  \
    QSKIP("No symbolic link can be made here.")
