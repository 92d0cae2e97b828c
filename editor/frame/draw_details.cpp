#include "editor/frame/draw_details.h"

#include "editor/commands/material_access.h"
#include "editor/commands/scene_items.h"
#include "editor/rows/unity_enums.h"
#include "editor/widgets/controls.h"
#include "render/compiler/fold/fold.h"
#include "render/compiler/source/files.h"
#include "render/pipeline/planner.h"

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

class DetailList {
public:
    void heading(const QString& title) { m_entries.push_back({.text = title, .heading = true}); }

    /// An empty value makes no row.
    void add(const QString& name, const QString& value) {
        if (!value.isEmpty())
            m_entries.push_back({.text = name, .note = value, .toolTip = name + " = " + value});
    }

    std::vector<ListEntry> take() { return std::move(m_entries); }

private:
    std::vector<ListEntry> m_entries;
};

template <class Enum>
QString stateName(std::string_view enumName, Enum value) {
    for (const Choice& choice : unityEnum(enumName))
        if (choice.value == static_cast<float>(value))
            return choice.label;
    return {};
}

QString onOffText(bool on) {
    return on ? "On" : "Off";
}

QString blendText(const lab::BlendState& blend) {
    const auto pair = [](lab::BlendFactor source, lab::BlendFactor destination) {
        return stateName("BlendMode", source) + ' ' + stateName("BlendMode", destination);
    };
    const QString color = pair(blend.sourceColor, blend.destinationColor);
    const QString alpha = pair(blend.sourceAlpha, blend.destinationAlpha);
    if (color != alpha)
        return color + ", " + alpha;
    return color == pair(lab::BlendFactor::One, lab::BlendFactor::Zero) ? onOffText(false) : color;
}

QString colorMaskText(int mask) {
    QString text;
    for (int channel = 0; channel < 4; ++channel)
        if (mask & (8 >> channel))
            text += "RGBA"[channel];
    return text.isEmpty() ? "0" : text;
}

void addStencilDetails(DetailList& list, const lab::StencilState& stencil) {
    if (stencil == lab::StencilState())
        return;
    list.add("Stencil",
             QString("Ref %1, read %2, write %3").arg(stencil.reference).arg(stencil.readMask).arg(stencil.writeMask));
    const auto addFace = [&list](const QString& side, const lab::StencilFace& face) {
        list.add("Comp" + side, stateName("CompareFunction", face.compare));
        list.add("Pass" + side, stateName("StencilOp", face.pass));
        list.add("Fail" + side, stateName("StencilOp", face.fail));
        list.add("ZFail" + side, stateName("StencilOp", face.depthFail));
    };
    addFace(stencil.front == stencil.back ? "" : "Front", stencil.front);
    if (stencil.front != stencil.back)
        addFace("Back", stencil.back);
}

void addStateDetails(DetailList& list, const lab::DrawState& state) {
    const lab::BlendState& blend = state.blend.front();
    list.heading(QObject::tr("State"));
    list.add("Blend", blendText(blend));
    if (blend.colorOp != lab::BlendOp::Add || blend.alphaOp != lab::BlendOp::Add)
        list.add("BlendOp", stateName("BlendOp", blend.colorOp) + ", " + stateName("BlendOp", blend.alphaOp));
    list.add("ColorMask", colorMaskText(blend.colorMask));
    list.add("Cull", stateName("CullMode", state.cull));
    list.add("ZTest", stateName("CompareFunction", state.depthTest));
    list.add("ZWrite", onOffText(state.depthWrite));
    if (!state.depthClip)
        list.add("ZClip", onOffText(false));
    if (state.alphaToMask)
        list.add("AlphaToMask", onOffText(true));
    if (state.offsetFactor != 0 || state.offsetUnits != 0)
        list.add("Offset", numberText(state.offsetFactor) + ", " + numberText(state.offsetUnits));
    addStencilDetails(list, state.stencil);
}

QString sizedName(const std::string& name, int width, int height) {
    return QString("%1 (%2 × %3)").arg(qt(name), QString::number(width), QString::number(height));
}

QString targetText(const gl::Target& target) {
    return sizedName(pipeline::labelOf(target).name(), target.width, target.height);
}

QString boundTextureText(const gl::Draw& draw, const gl::Frame& frame, const std::string& name) {
    const gl::TextureRef* bound = draw.texture(gl::UniformName(name));
    if (const auto* target = std::get_if<gl::TargetId>(bound))
        return targetText(frame[*target]);
    if (const auto* texture = std::get_if<assets::TexturePtr>(bound);
        texture && *texture && !(*texture)->layers.empty())
        return sizedName(fileNameOf((*texture)->name), (*texture)->layers[0].width, (*texture)->layers[0].height);
    return QObject::tr("not set");
}

void addUniformDetails(DetailList& list, const gl::Draw& draw, const glsl::Uniform& uniform) {
    const std::span<const float> numbers = draw.numbers(gl::UniformName(uniform.name));
    const QString name = qt(uniform.name);
    if (numbers.empty()) {
        // The device works these out from the textures that it binds.
        list.add(name,
                 gl::textureMeasuredBy(uniform.name) ? QObject::tr("from the texture") : QObject::tr("not set (0)"));
        return;
    }

    constexpr int mostElements = 16;
    const int elements = std::max(1, uniform.arraySize);
    const bool packedScalars = uniform.rows == 1 && uniform.columns == 1 && std::ssize(numbers) < 4 * elements;
    const int stride = uniform.rows > 1 ? 16 : packedScalars ? 1 : 4;
    for (int element = 0; element < std::min(elements, mostElements); ++element) {
        for (int row = 0; row < uniform.rows; ++row) {
            QStringList values;
            for (int column = 0; column < uniform.columns; ++column) {
                const int index = element * stride + row * 4 + column;
                const float value = index < std::ssize(numbers) ? numbers[index] : 0;
                values << QString::number(std::abs(value) < 1e-7f ? 0 : value, 'g', 4);
            }
            const QString arrayIndex = uniform.arraySize > 0 ? QString("[%1]").arg(element) : QString();
            const QString rowIndex = uniform.rows > 1 ? QString("[%1]").arg(row) : QString();
            list.add(name + arrayIndex + rowIndex, values.join(", "));
        }
    }
}

void addProgramDetails(DetailList& list, const gl::Draw& draw, const gl::Frame& frame) {
    const glsl::Program& program = fold::generalOf(*draw.program);
    if (!program.samplers.empty())
        list.heading(QObject::tr("Textures"));
    for (const glsl::Sampler& sampler : program.samplers)
        list.add(qt(sampler.textureName), boundTextureText(draw, frame, sampler.textureName));
    if (!program.uniforms.empty())
        list.heading(QObject::tr("Uniforms"));
    std::vector<glsl::Uniform> uniforms = program.uniforms;
    std::ranges::sort(uniforms, {},
                      [](const glsl::Uniform& uniform) { return std::pair(uniform.rows > 1, uniform.name); });
    for (const glsl::Uniform& uniform : uniforms)
        addUniformDetails(list, draw, uniform);
}

} // namespace

QString targetTitle(const std::optional<pipeline::TargetLabel>& target, const scene::Scene& scene) {
    if (!target)
        return QObject::tr("The picture");
    const char* title = rowOf(pipeline::targetNames, target->role).title;
    if (!title)
        return qt(target->name());
    if (target->role == pipeline::TargetRole::Effect)
        return QObject::tr(title).arg(target->owner + 1) + ": " + qt(target->text);
    return target->owner < 0 ? QObject::tr(title) : QObject::tr(title).arg(lightName(scene, target->owner));
}

std::vector<pipeline::TargetLabel> viewableTargets(const gl::Frame& frame, bool isUniversal) {
    using pipeline::TargetRole;
    std::vector<pipeline::TargetLabel> labels{{TargetRole::DepthTexture}, {TargetRole::DepthNormalsTexture}};
    if (isUniversal)
        labels = {{TargetRole::DepthTexture}, {TargetRole::PrepassNormals}, {TargetRole::OpaqueTexture}};
    for (const gl::Target& target : frame.targets) {
        const pipeline::TargetLabel& label = pipeline::labelOf(target);
        if (label.role != TargetRole::Scratch && std::ranges::find(labels, label) == labels.end())
            labels.push_back(label);
    }
    return labels;
}

QString drawReason(const pipeline::DrawLabel& draw, const scene::Scene& scene) {
    return qt(pipeline::pipelineOf(scene).explain(draw, lightName(scene, draw.light).toStdString()));
}

QString drawTally(const std::vector<BoundDraw>& draws) {
    QStringList kinds;
    std::vector<int> counts;
    for (const BoundDraw& bound : draws) {
        const QString kind = qt(bound.label->lightMode());
        if (!kinds.contains(kind)) {
            kinds << kind;
            counts.push_back(0);
        }
        ++counts[kinds.indexOf(kind)];
    }
    for (qsizetype index = 0; index < kinds.size(); ++index)
        kinds[index].prepend(QString::number(counts[index]) + QChar::Nbsp);
    return kinds.join(" + ");
}

std::vector<ListEntry> drawDetails(const BoundDraw& bound, const gl::Frame& frame, const scene::Scene& scene) {
    const gl::Draw& draw = *bound.draw;
    const pipeline::DrawLabel& label = *bound.label;
    DetailList list;
    list.add(QObject::tr("Stage"), QObject::tr(rowOf(pipeline::stageNames, label.stage).title));
    list.add(QObject::tr("Shader"), qt(label.shader->name));
    list.add(QObject::tr("Pass"), qt(label.pass->name()));
    list.add("LightMode", qt(label.lightMode()));
    list.add(QObject::tr("Object"), drawnObject(label, scene));
    list.add(QObject::tr("Light"), lightName(scene, label.light));
    if (draw.mesh && draw.submesh < std::ssize(draw.mesh->submeshes))
        list.add(QObject::tr("Triangles"), QString::number(draw.mesh->submeshes[draw.submesh].indexCount / 3));
    if (bound.bind) {
        for (const gl::TargetView& color : bound.bind->colors)
            list.add(QObject::tr("Target"), targetText(frame[color.target]));
        if (bound.bind->depth)
            list.add(QObject::tr("Depth target"), targetText(frame[bound.bind->depth->target]));
    }
    if (!label.variant->key.keywords.empty()) {
        list.heading(QObject::tr("Keywords"));
        for (const std::string& keyword : label.variant->key.keywords)
            list.add(qt(keyword), QObject::tr("defined"));
    }
    addStateDetails(list, draw.state);
    addProgramDetails(list, draw, frame);
    return list.take();
}

} // namespace sheen::editor
