#pragma once

#include "render/compiler/cg/input.h"

#include <string>
#include <vector>

namespace sheen::passes {

/// With `Ignored`, programs that differ only in numbers such as 0.25 have equal keys too.
enum class Fractions { Kept, Ignored };

/// A program without its comments, blank lines and place in the file. Given the same include files, programs with
/// equal keys compile to the same thing.
struct CodeOutline {
    CodeOutline(const cg::Input& input, const SourceFilePtr& generated, Fractions fractions = Fractions::Kept);

    std::string key;
    std::vector<cg::Source> blocks; ///< The author's, which are all in one file.
};

/// Tells where the places in one outline's code stand in a later one with the same key.
class PlaceMover {
public:
    /// Both have blocks.
    PlaceMover(const CodeOutline& earlier, const CodeOutline& later);

    const std::string& path() const { return m_earlier.file->path(); }

    int lineOf(int line) const;
    /// Where the token now is that was the first at or after `offset`. The code has tokens.
    std::uint32_t offsetOf(std::uint32_t offset) const;
    /// What lies in another file stays as it is.
    void move(Location& location) const;
    /// Likewise. False if an edit lies where the two texts differ.
    bool move(Fix& fix) const;

private:
    struct Places {
        explicit Places(const CodeOutline& outline);

        SourceFilePtr file;
        std::vector<std::uint32_t> offsets; ///< Of the tokens, ascending.
    };

    std::optional<std::uint32_t> exactOffsetOf(std::uint32_t offset) const;

    Places m_earlier;
    Places m_later;
};

} // namespace sheen::passes
