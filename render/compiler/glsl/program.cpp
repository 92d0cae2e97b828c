#include "render/compiler/glsl/program.h"

namespace sheen::glsl {
namespace {

// FNV-1a: the hash also names program binaries on disk, so it must not vary between runs or builds.
void mixInto(std::uint64_t& hash, std::string_view text) {
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
}

} // namespace

void StageCode::replace(std::size_t begin, std::size_t length, std::string_view with) {
    text.replace(begin, length, with);
    for (LiteralSite& site : literals) {
        if (site.offset > begin)
            site.offset = static_cast<std::uint32_t>(site.offset + with.size() - length);
    }
}

StageCode withoutLoopGuards(const StageCode& code) {
    StageCode plain{.stage = code.stage};
    std::size_t begin = 0;
    for (const LineOrigin& origin : code.origins) {
        const std::size_t end = code.text.find('\n', begin) + 1;
        if (!origin.isLoopGuard) {
            plain.text.append(code.text, begin, end - begin);
            plain.origins.push_back(origin);
        }
        begin = end;
    }
    return plain;
}

void computeHashes(Program& program) {
    program.hash = program.shapeHash = 0xcbf29ce484222325;
    for (const StageCode& code : program.stages) {
        const std::string_view text = code.text;
        mixInto(program.hash, text);
        std::size_t begin = 0;
        for (const LiteralSite& site : code.literals) {
            mixInto(program.shapeHash, text.substr(begin, site.offset - begin));
            mixInto(program.shapeHash, "#");
            begin = site.offset + site.length;
        }
        mixInto(program.shapeHash, text.substr(begin));
    }
}

} // namespace sheen::glsl
