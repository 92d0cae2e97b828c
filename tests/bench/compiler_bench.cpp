#include "render/pipeline/frame/labels.h"
#include "render/pipeline/renderer.h"
#include "render/scene/input.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/long_shader.h"
#include "tests/bench/reference_compiler.h"

#include <algorithm>

namespace sheen::bench {
namespace {

/// The first pass that Unity would draw, in its default variant.
passes::PassPtr firstDrawnPass(const passes::Shader& shader) {
    for (const passes::SubShader& subShader : shader.subShaders) {
        for (const passes::PassPtr& pass : subShader.passes) {
            if (!pass->grabTexture() && pass->isDrawn() && pass->location().file == shader.path)
                return pass;
        }
    }
    return nullptr;
}

struct FramePair {
    gl::Frame ours;
    gl::Frame reference;
};

/// The frame with only the draws of `shader`, and the same with the baseline's programs.
std::optional<FramePair> framesToCompare(const gl::Frame& whole, const std::string& shader) {
    FramePair pair{whole, whole};
    pair.ours.commands.clear();
    pair.reference.commands.clear();
    std::map<const passes::Variant*, std::shared_ptr<const glsl::Program>> replacements;
    for (gl::Command command : whole.commands) {
        auto* draw = std::get_if<gl::Draw>(&command);
        const pipeline::DrawLabel* label = draw ? &pipeline::labelOf(*draw) : nullptr;
        if (draw && !(label->shader && label->shader->path == shader && draw->program))
            continue;
        pair.ours.commands.push_back(command);
        if (draw) {
            auto& replacement = replacements[label->variant.get()];
            if (!replacement) {
                const auto source = referenceSourceOf(label->pass->source(label->variant->key));
                if (!source)
                    return std::nullopt;
                replacement =
                    std::make_shared<glsl::Program>(compileReference(*source, *draw->program, Optimizer::SpirvOpt));
            }
            draw->program = replacement;
        }
        pair.reference.commands.push_back(command);
    }
    return replacements.empty() ? std::nullopt : std::optional(pair);
}

/// Programs that draw different pictures do different work, so their times say nothing.
bool drawAlike(gl::Device& device, const FramePair& pair) {
    const auto pictureOf = [&device](const gl::Frame& frame) {
        const bool ran = orThrow(device.run(frame)).diagnostics.empty();
        return ran ? device.read({frame.output}).value().bytes : std::vector<std::byte>();
    };
    const std::vector<std::byte> ours = pictureOf(pair.ours);
    const std::vector<std::byte> reference = pictureOf(pair.reference);
    if (ours.empty() || ours.size() != reference.size())
        return false;
    std::size_t different = 0;
    for (std::size_t index = 0; index < ours.size(); ++index)
        different += std::abs(std::to_integer<int>(ours[index]) - std::to_integer<int>(reference[index])) > 2;
    return different < ours.size() / 100;
}

/// So that the shader, rather than clearing and resolving, fills the frame's time.
gl::Frame withDrawsRepeated(gl::Frame frame, std::size_t times) {
    std::vector<gl::Command> commands;
    for (const gl::Command& command : frame.commands)
        commands.insert(commands.end(), std::holds_alternative<gl::Draw>(command) ? times : 1, command);
    frame.commands = std::move(commands);
    return frame;
}

} // namespace

Figures measureTranslation(const Inputs& inputs) {
    assets::AssetStore store;
    Timings all;
    for (const std::string& input : inputs) {
        Diagnostics ignored;
        const Result<assets::Material> material = store.material(input, ignored);
        const passes::ShaderPtr shader = material ? store.shaders().load(material->shader) : nullptr;
        const passes::PassPtr pass = shader ? firstDrawnPass(*shader) : nullptr;
        const auto program = pass ? pass->variant({})->program : nullptr;
        const auto source = program ? referenceSourceOf(pass->source({})) : std::nullopt;
        if (!source)
            continue;
        const auto translateEdited = [&] {
            store.shaders().setUnsavedText(shader->path, withEveryProgramEdited(shader->source->text()));
            firstDrawnPass(*store.shaders().load(shader->path))->variant({});
        };
        all.add(Timings::of(5, translateEdited, [&] { compileReference(*source, *program, Optimizer::None); }));
    }
    return {all.ratio("translate")};
}

Figures measureShaderSpeed(const Inputs& inputs) {
    assets::AssetStore store;
    const std::unique_ptr<pipeline::Renderer> renderer = orThrow(pipeline::Renderer::open(store));
    gl::Device& device = renderer->device();
    const bool isSoftware = device.isSoftware();
    const int side = isSoftware ? 384 : 2048;
    Timings all;
    for (const std::string& input : inputs) {
        Result<scene::LoadedInput> loaded = scene::loadInput(input, store);
        if (!loaded)
            continue;
        loaded->scene.msaa = 1;
        // On llvmpipe only our programs would get the code for it.
        loaded->scene.anisotropy = scene::Anisotropy::Off;
        const pipeline::RenderOptions options{.width = side, .height = side};
        // The second frame leaves out what the renderer keeps, such as shadow maps and probes.
        orThrow(renderer->render(loaded->scene, options));
        const pipeline::Rendering rendering = orThrow(renderer->render(loaded->scene, options));
        const auto pair = framesToCompare(*rendering.frame, scene::materialAt(loaded->scene, loaded->subject)->shader);
        if (!pair || !drawAlike(device, *pair))
            continue;
        const auto drawing = [&](const gl::Frame& frame) {
            return [&device, repeated = withDrawsRepeated(frame, isSoftware ? 4 : 32)] {
                orThrow(device.run(repeated));
                device.finish();
            };
        };
        all.add(Timings::of(7, drawing(pair->ours), drawing(pair->reference)));
    }
    return {all.ratio("shader")};
}

} // namespace sheen::bench
