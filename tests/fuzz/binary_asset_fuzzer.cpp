#include "render/assets/unity/mat_record.h"
#include "tests/fuzz/fuzzer.h"

void sheen::test::fuzz(std::string_view bytes) {
    if (const auto file = assets::parseMatFile(std::string(bytes), "fuzz.mat"))
        assets::namedEntries(file->object);
}
