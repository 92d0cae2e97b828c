#include "render/assets/unity/mat_record.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/render/assets/unity/binary_mat_writer.h"

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    std::vector<std::string> seeds;
    for (const int format : {9, 15, 17, 22})
        seeds.push_back(sheen::test::BinaryMatWriter(format).bytes());
    return sheen::test::seedCorpus(*argc, *argv, seeds);
}

void sheen::test::fuzz(std::string_view bytes) {
    if (const auto file = assets::parseMatFile(std::string(bytes), "fuzz.mat"))
        assets::namedEntries(file->object);
}
