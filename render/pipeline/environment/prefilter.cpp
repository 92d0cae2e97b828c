#include "render/pipeline/environment/prefilter.h"

#include "render/assets/values/cube_convolution.h"
#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/world/canvas.h"

namespace sheen::pipeline {

gl::TargetId prefilter(World& world, const assets::TexturePtr& source, const std::string& name) {
    const gl::TargetId cube = world.plan.addTarget(name, {reflectionSize, reflectionSize}, gl::TargetFormat::Rgba16F);
    gl::Target& target = world.plan.target(cube);
    target.cube = true;
    target.sampling.filter = assets::Filter::Trilinear;
    target.sampling.mipmaps = true;
    target.keepAs = name;

    // The filter reads coarse levels in place of taking thousands of samples.
    const gl::TargetId scratch = world.plan.frame.add([&] {
        gl::Target copy = target;
        copy.name = name + ", unfiltered";
        copy.keepAs.clear();
        return copy;
    }());

    Canvas canvas(world, "Reflections", {});
    const auto drawFaces = [&](gl::TargetId to, int level, const gl::TextureRef& from, const char* pass) {
        const auto inputs = std::make_shared<gl::Uniforms>();
        inputs->setTexture(gl::UniformName("_Source"), from);
        inputs->set(gl::UniformName("_Roughness"), assets::roughnessOfMipLevel(level));
        inputs->set(gl::UniformName("_SourceSize"), static_cast<float>(reflectionSize));
        inputs->set(gl::UniformName("_SampleCount"), level == 0   ? 1.0f
                                                     : level == 1 ? 16.0f
                                                     : level == 2 ? 48.0f
                                                                  : 128.0f);
        for (int face = 0; face < 6; ++face) {
            const auto basis = std::make_shared<gl::Uniforms>();
            basis->set(gl::UniformName("_FaceToWorld"), glm::mat4(cubeFaceBasis(face)));
            canvas.bind({{{to, face, level}}});
            canvas.drawScreen({"Prefilter", pass}, 0, {inputs, basis});
        }
    };
    drawFaces(scratch, 0, source, "Linearize");
    canvas.generateMipmaps(scratch);
    for (int level = 0; reflectionSize >> level; ++level)
        drawFaces(cube, level, scratch, "Convolve");
    canvas.finish({.fills = cube, .hidden = true});
    return cube;
}

} // namespace sheen::pipeline
