#pragma once

#include <string>

namespace sheen::bench {

/// An unlit shader of about `lines` lines, all of which its fragment function reaches. Each `edit` gives other GLSL.
std::string longShader(int lines, int edit = 0);

} // namespace sheen::bench
