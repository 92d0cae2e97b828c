#pragma once

#include "render/compiler/source/files.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace sheen::test {

/// Each target defines this. Whatever the bytes, it must return soon, with no sanitizer report.
void fuzz(std::string_view bytes);

/// For LLVMFuzzerInitialize(): writes the seeds into the corpus, which is the first argument.
inline int seedCorpus(int argc, char** argv, const std::vector<std::string>& seeds) {
    for (std::size_t index = 0; index < seeds.size() && argc > 1 && isFolder(argv[1]); ++index) {
        if (!writeAtomically(fmt::format("{}/seed-{}", argv[1], index), seeds[index]))
            return 1;
    }
    return 0;
}

} // namespace sheen::test

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sheen::test::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
