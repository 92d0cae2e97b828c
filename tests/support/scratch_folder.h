#pragma once

#include <QTemporaryDir>

#include <string>
#include <string_view>

namespace sheen::test {

/// A temporary folder that tests fill with input files.
class ScratchFolder {
public:
    std::string path(std::string_view relative = {}) const;

    /// Creates the file and its folders, and returns its path.
    std::string write(std::string_view relative, std::string_view bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sheen::test
