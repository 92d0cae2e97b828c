#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace sheen::test {

/// Keeps a file open as another program on Windows would. It exists only there.
class HeldFile {
public:
    enum class Allows { Nothing, Reading, Writing };

    HeldFile(const std::string& path, Allows allows);

    void overwrite(std::string_view bytes) const;
    void release() { m_handle.reset(); }

private:
    std::shared_ptr<void> m_handle;
};

} // namespace sheen::test
