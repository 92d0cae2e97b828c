#pragma once

#include "render/assets/mesh/source_model.h"

namespace sheen::assets::fbx {

/// An entry of an FBX file, the same for the binary and the text form. Its values are sorted by kind.
struct Record {
    /// FBX 6 writes an animation key as its time, its value and a letter for how to go on from it.
    struct Letter {
        char letter = 0;
        std::size_t numbersBefore = 0;
    };

    std::string name;
    std::vector<std::string> texts;
    std::vector<double> numbers;
    std::vector<std::int64_t> ids; ///< The first two whole numbers, which a double may not hold.
    std::vector<Letter> letters;
    std::vector<Record> children;

    /// The first child of that name, or an empty record.
    const Record& operator[](std::string_view child) const;
    std::string_view text(std::size_t index = 0) const;
    double number(double fallback) const { return numbers.empty() ? fallback : numbers.front(); }
};

/// A record that holds the file's. Throws ModelFault.
Record parse(std::string_view bytes, const WorkNotice& notice);

} // namespace sheen::assets::fbx
