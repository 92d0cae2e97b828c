#include "render/assets/unity/mat_record.h"
#include "render/compiler/source/files.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/render/assets/unity/binary_mat_writer.h"

/// Seeds the corpus, which is the first argument, with a material in each binary format.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    if (*argc < 2 || !sheen::isFolder((*argv)[1]))
        return 0;
    for (const int format : {9, 15, 17, 22}) {
        const std::string path = fmt::format("{}/format-{}.mat", (*argv)[1], format);
        if (!sheen::writeAtomically(path, sheen::test::BinaryMatWriter(format).bytes()))
            return 1;
    }
    return 0;
}

void sheen::test::fuzz(std::string_view bytes) {
    if (const auto file = assets::parseMatFile(std::string(bytes), "fuzz.mat"))
        assets::namedEntries(file->object);
}
