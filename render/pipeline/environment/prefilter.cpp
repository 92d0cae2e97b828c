#include "render/pipeline/environment/prefilter.h"

#include "render/assets/values/cube_convolution.h"
#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/world/recorder.h"

namespace sheen::pipeline {

gl::TargetId prefilter(World& world, const assets::TexturePtr& source, const std::string& name) {
    const gl::TargetId cube = world.plan.addTarget({TargetRole::Other, -1, name}, {reflectionSize, reflectionSize},
                                                   gl::TargetFormat::Rgba16F);
    gl::Target& target = world.plan.frame[cube];
    target.cube = true;
    target.sampling.filter = assets::Filter::Trilinear;
    target.sampling.mipmaps = true;
    target.keepAs = name;

    // The filter reads coarse levels in place of taking thousands of samples.
    gl::Target unfiltered = target;
    unfiltered.label = TargetLabel{TargetRole::Scratch, -1, name + ", unfiltered"};
    unfiltered.keepAs.clear();
    const gl::TargetId scratch = world.plan.frame.add(std::move(unfiltered));

    Recorder recorder(world, Stage::Reflections, {});
    const auto drawFaces = [&](gl::TargetId to, int level, const gl::TextureRef& from, InternalPass pass) {
        const auto inputs = std::make_shared<gl::Uniforms>();
        inputs->setTexture("_Source", from);
        inputs->set("_Roughness", assets::roughnessOfMipLevel(level));
        inputs->set("_SourceSize", static_cast<float>(reflectionSize));
        constexpr float samplesOfLevel[] = {1, 16, 48, 128};
        inputs->set("_SampleCount", samplesOfLevel[std::min(level, 3)]);
        for (int face = 0; face < 6; ++face) {
            const auto basis = std::make_shared<gl::Uniforms>();
            basis->set("_FaceToWorld", glm::mat4(cubeFaceBasis(face)));
            recorder.bind({{{to, face, level}}});
            recorder.drawScreen(pass, 0, {inputs, basis});
        }
    };
    drawFaces(scratch, 0, source, internal::linearize);
    recorder.generateMipmaps(scratch);
    for (int level = 0; reflectionSize >> level; ++level)
        drawFaces(cube, level, scratch, internal::convolve);
    recorder.finish({.fills = cube, .hidden = true});
    return cube;
}

} // namespace sheen::pipeline
