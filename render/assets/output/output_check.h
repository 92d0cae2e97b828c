#pragma once

#include "render/assets/base/codes.h"
#include "render/assets/output/input_files.h"

namespace sheen::assets {

struct Output {
    std::string path;
    /// A save in place, or a picture over the one that it was made from.
    bool isInPlace = false;
};

enum class MissingFolders { Refused, Created };

/// Whatever writes for the user asks this first, with all of its outputs. None may replace an input or another output,
/// a file from a newer Sheen or one with merge conflicts, and nothing may be in the way.
Result<void> checkOutputs(const std::vector<Output>& outputs, const InputFiles& inputs = {},
                          MissingFolders folders = MissingFolders::Refused);

} // namespace sheen::assets
