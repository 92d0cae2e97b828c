#include "editor/frame/draw_details.h"

#include "editor/commands/scene_items.h"
#include "editor/rows/unity_enums.h"
#include "editor/widgets/controls.h"
#include "render/compiler/source/files.h"

#include "editor/frame/frame_names.h"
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
    return sizedName(target.name, target.width, target.height);
}

QString boundTextureText(const gl::Draw& draw, const gl::Frame& frame, const std::string& name) {
    for (const gl::UniformsPtr& uniforms : draw.uniforms) {
        const gl::TextureRef* bound = uniforms ? uniforms->texture(gl::UniformName(name)) : nullptr;
        if (!bound)
            continue;
        if (const auto* target = std::get_if<gl::TargetId>(bound))
            return targetText(frame[*target]);
        if (const assets::TexturePtr& texture = std::get<assets::TexturePtr>(*bound);
            texture && !texture->layers.empty())
            return sizedName(fileNameOf(texture->name), texture->layers.front().width, texture->layers.front().height);
    }
    return QObject::tr("not set");
}

void addUniformDetails(DetailList& list, const gl::Draw& draw, const glsl::Uniform& uniform) {
    const gl::UniformName key(uniform.name);
    std::span<const float> numbers;
    for (const gl::UniformsPtr& uniforms : draw.uniforms)
        if (uniforms && numbers.empty())
            numbers = uniforms->numbers(key);
    const QString name = qt(uniform.name);
    if (numbers.empty()) {
        // The device works these out from the textures that it binds.
        list.add(name, name.endsWith("_TexelSize") ? QObject::tr("from the texture") : QObject::tr("not set (0)"));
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
    const glsl::Program& program = *draw.variant->program;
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

QString drawnObject(const gl::Draw& draw, const scene::Scene& scene) {
    return itemName(scene, {Selection::Kind::Object, draw.label.object});
}

QString drawnLight(const gl::Draw& draw, const scene::Scene& scene) {
    return itemName(scene, {Selection::Kind::Light, draw.label.light});
}

QString drawKind(const gl::Draw& draw) {
    return draw.label.lightMode.empty() ? stageTitle(draw.label.stage) : qt(draw.label.lightMode);
}

} // namespace

std::vector<BoundDraw> drawsOf(const gl::Frame& frame) {
    std::vector<BoundDraw> draws;
    const gl::Bind* bind = nullptr;
    for (const gl::Command& command : frame.commands) {
        if (const auto* draw = std::get_if<gl::Draw>(&command))
            draws.push_back({draw, bind});
        else if (std::holds_alternative<gl::Bind>(command))
            bind = &std::get<gl::Bind>(command);
    }
    return draws;
}

QString drawTitle(const gl::Draw& draw, const scene::Scene& scene) {
    QStringList parts{drawKind(draw), drawnObject(draw, scene), drawnLight(draw, scene)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString drawReason(const gl::Draw& draw, const scene::Scene& scene) {
    const std::string& mode = draw.label.lightMode;
    const QString light = drawnLight(draw, scene);
    if (mode == "ForwardBase")
        return QObject::tr("Each object is drawn once with the main directional light, the ambient light and the "
                           "lights that are not per-pixel.");
    if (mode == "ForwardAdd")
        return QObject::tr("The object is drawn again for each further per-pixel light. This draw adds %1.").arg(light);
    if (mode == "ShadowCaster")
        return light.isEmpty() ? QObject::tr("The object's depth goes into the camera's depth texture.")
                               : QObject::tr("The object's depth goes into the shadow map of %1.").arg(light);
    if (mode == "Deferred")
        return QObject::tr("The object's surface goes into the G-buffer once, however many lights there are.");
    if (mode == "PrePassBase")
        return QObject::tr("The object's normals and shininess are stored, for the lights to be drawn from.");
    if (mode == "PrePassFinal")
        return QObject::tr("The object is drawn again, to combine its colours with the light buffer.");
    if (mode == "Vertex")
        return QObject::tr("The object is drawn once, with up to eight lights worked out at its vertices.");
    if (mode == "Always")
        return QObject::tr("A pass with no LightMode is drawn once, whatever the lights.");
    if (mode == "Skybox")
        return QObject::tr("The sky is drawn after the opaque objects, where they have left the background empty.");
    if (mode == "ImageEffect")
        return QObject::tr("A pass of an image effect is drawn over the whole picture.");
    if (draw.label.stage == "Shadow collection")
        return QObject::tr("The shadow map of %1 is looked up once for each pixel of the screen.").arg(light);
    if (draw.label.object < 0 && !light.isEmpty())
        return QObject::tr("%1 is worked out on the screen, once for all the objects that it reaches.").arg(light);
    return {};
}

QString drawTally(const std::vector<BoundDraw>& draws) {
    QStringList kinds;
    std::vector<int> counts;
    for (const BoundDraw& bound : draws) {
        const QString kind = drawKind(*bound.draw);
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
    DetailList list;
    list.add(QObject::tr("Stage"), stageTitle(draw.label.stage));
    list.add(QObject::tr("Shader"), draw.label.shader ? qt(draw.label.shader->name) : QString());
    list.add(QObject::tr("Pass"), draw.label.pass ? qt(draw.label.pass->name()) : QString());
    list.add("LightMode", qt(draw.label.lightMode));
    list.add(QObject::tr("Object"), drawnObject(draw, scene));
    list.add(QObject::tr("Light"), drawnLight(draw, scene));
    if (draw.mesh && draw.submesh < std::ssize(draw.mesh->submeshes))
        list.add(QObject::tr("Triangles"), QString::number(draw.mesh->submeshes[draw.submesh].indexCount / 3));
    if (bound.bind) {
        for (const gl::TargetView& color : bound.bind->colors)
            list.add(QObject::tr("Target"), targetText(frame[color.target]));
        if (bound.bind->depth)
            list.add(QObject::tr("Depth target"), targetText(frame[bound.bind->depth->target]));
    }
    if (draw.variant && !draw.variant->key.keywords.empty()) {
        list.heading(QObject::tr("Keywords"));
        for (const std::string& keyword : draw.variant->key.keywords)
            list.add(qt(keyword), QObject::tr("defined"));
    }
    addStateDetails(list, draw.state);
    if (draw.variant && draw.variant->program)
        addProgramDetails(list, draw, frame);
    return list.take();
}

} // namespace sheen::editor
