#include "render/compiler/glsl/kernel.h"

#include "render/compiler/glsl/entry_call.h"
#include "render/compiler/glsl/operators.h"

#include <array>

namespace sheen::glsl {

StageCode writeKernel(Draft& draft, const cg::Function& function) {
    draft.requireVersion430();
    StageWriter writer(draft, Stage::Kernel, std::array{&function});
    Prelude& prelude = writer.prelude();
    prelude.declare(fmt::format("layout(local_size_x = {0}, local_size_y = {0}) in;", kernelGroupSide));
    prelude.declare(fmt::format("layout(binding = {}) writeonly uniform image2D sheen_target;", kernelTargetUnit));

    Lines body(1);
    body.add("ivec2 sheen_pixel = ivec2(gl_GlobalInvocationID.xy);");
    body.add("if (any(greaterThanEqual(sheen_pixel, imageSize(sheen_target)))) return;");
    const EntryCall::Source position = [](const Port&, const std::string&) {
        return Value{"vec4(vec2(sheen_pixel) + 0.5, 0.0, 1.0)", float4Type};
    };
    const EntryCall entry(writer, function, "entry", position, body);
    for (const Port& color : outputsOf(function))
        body.add(fmt::format("imageStore(sheen_target, sheen_pixel, {});",
                             fitTo(prelude, entry.place(color), float4Type).text));
    return writer.finish(Lines(), body);
}

} // namespace sheen::glsl
