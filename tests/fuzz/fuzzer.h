#pragma once

#include <cstdint>
#include <string_view>

namespace sheen::test {

/// Each target defines this. Whatever the bytes, it must return soon, with no sanitizer report.
void fuzz(std::string_view bytes);

} // namespace sheen::test

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sheen::test::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
