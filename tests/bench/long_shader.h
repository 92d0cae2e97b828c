#pragma once

#include <string>

namespace sheen::bench {

/// An unlit shader of about `lines` lines, all of which its fragment function reaches. Each `edit` gives other GLSL.
std::string longShader(int lines, int edit = 0);

/// The text with a declaration that is new each time in every program, so that no cache can answer for it.
std::string withEveryProgramEdited(std::string_view text);

} // namespace sheen::bench
