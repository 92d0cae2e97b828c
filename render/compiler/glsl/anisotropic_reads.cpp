#include "render/compiler/glsl/anisotropic_reads.h"

#include "render/compiler/glsl/resources.h"

namespace sheen::glsl {
namespace {

/// Taps spread along the longer side of the pixel's footprint, as EXT_texture_filter_anisotropic suggests. A running
/// mean of equal taps is exact, which alpha tests depend on.
constexpr std::string_view readFunctions =
    " vec4 {function}(vec2 at, float bias) {{"
    " vec2 size = vec2(textureSize({sampler}, 0)), dx = dFdx(at), dy = dFdy(at);"
    " float x = length(dx * size), y = length(dy * size), major = max(x, y);"
    " float ratio = clamp(major / max(min(x, y), 1.0), 1.0, {most}.0), taps = ceil(ratio - 0.05);"
    " float level = log2(max(major / ratio, 1e-6)) + bias;"
    " vec2 stride = (x > y ? dx : dy) / taps;"
    " vec4 mean = vec4(0.0);"
    " for (float tap = 1.0; tap <= taps; ++tap)"
    " mean += (textureLod({sampler}, at + stride * (tap - 0.5 - taps / 2.0), level) - mean) / tap;"
    " return mean; }}"
    " vec4 {function}(vec2 at) {{ return {function}(at, 0.0); }}";

void rewriteReads(StageCode& code, const Sampler& sampler, const std::string& function, int most) {
    const std::string declaration = '\n' + declarationOf(sampler);
    const std::string call = fmt::format("texture({}, ", sampler.glslName);
    const std::size_t declared = code.text.find(declaration + '\n');
    if (declared == std::string::npos || code.text.find(call) == std::string::npos)
        return;
    for (std::size_t at = code.text.find(call); at != std::string::npos; at = code.text.find(call, at))
        code.replace(at, call.size(), function + '(');
    code.replace(declared + declaration.size(), 0,
                 fmt::format(readFunctions, fmt::arg("function", function), fmt::arg("sampler", sampler.glslName),
                             fmt::arg("most", most)));
}

} // namespace

std::shared_ptr<const Program> withAnisotropicReads(const Program& program, const TapCounts& taps) {
    auto result = std::make_shared<Program>(program);
    for (StageCode& code : result->stages) {
        for (std::size_t index = 0; index < taps.size() && code.stage == Stage::Fragment; ++index) {
            if (taps[index] > 1)
                rewriteReads(code, program.samplers[index], fmt::format("sheen_readSlanted{}", index), taps[index]);
        }
    }
    computeHashes(*result);
    return result;
}

} // namespace sheen::glsl
