#pragma once

#include "render/gl/context.h"
#include "render/gl/object.h"

#include <cstdint>
#include <string>

namespace sheen::gl {

/// Linked programs in the user's cache folder, so that the next start skips the driver's compiler.
/// Losing or failing to write one costs only time, so nothing here reports an error.
class ProgramBinaries {
public:
    explicit ProgramBinaries(const Capabilities& capabilities);

    bool enabled() const { return !m_folder.empty(); }

    /// True when `program` is now linked.
    bool load(std::uint64_t hash, const Object& program) const;
    void save(std::uint64_t hash, const Object& program) const;

    /// Removes the oldest files when there are too many.
    void prune() const;

private:
    std::string pathOf(std::uint64_t hash) const;

    std::string m_folder;
    std::size_t m_driverHash;
};

} // namespace sheen::gl
