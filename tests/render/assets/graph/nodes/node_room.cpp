#include "tests/render/assets/graph/nodes/node_room.h"

#include <QImage>
#include <QJsonDocument>

#include <limits>

namespace sheen::test::nodes {
namespace {

const scene::Camera roomCamera{.transform = {.position = room::camera, .rotation = {4, -6, 10}},
                               .nearPlane = room::nearPlane,
                               .farPlane = room::farPlane};
const scene::Transform roomQuad{.position = room::origin, .rotation = {12, 8, -5}, .scale = room::scale};

vec4 faceColor(int face) {
    return room::texel(face, 3);
}

/// A graph whose colour is that of one case or another, by the pixel. _ShowsAlpha shows the fourth component.
class CaseGraph {
public:
    CaseGraph(std::span<const Case> cases, RenderPipeline pipeline) {
        const Settings transparent{{"m_SurfaceType", 1}};
        if (pipeline == RenderPipeline::Universal)
            m_graph.setTarget(universalTarget, transparent, universalUnlit);
        else
            m_graph.setTarget("UnityEditor.Rendering.BuiltIn.ShaderGraph.BuiltInTarget", transparent,
                              "UnityEditor.Rendering.BuiltIn.ShaderGraph.BuiltInUnlitSubTarget");
        QString ports = "Pixel:Vector2 ShowsAlpha:Vector1 >Out:Vector3";
        QString body = QString("int turn = (int(Pixel.x) + %1 * int(Pixel.y)) % %2;\nfloat4 value = 0;\n")
                           .arg(room::pixels.x)
                           .arg(cases.size());
        for (std::size_t index = 0; index < cases.size(); ++index) {
            ports += QString(" Case%1:Vector4").arg(index);
            body += QString("value = turn == %1 ? Case%1 : value;\n").arg(index);
        }
        body += "Out = ShowsAlpha > 0 ? value.aaa : value.rgb;";
        const GraphBuilder::Node choice = m_graph.add(
            "CustomFunctionNode", ports, {{"m_SourceType", 1}, {"m_FunctionName", "Choose"}, {"m_FunctionBody", body}});
        m_graph.connect(Input::from("ScreenPosition", "Vector4", {{"m_ScreenSpaceType", 4}}).source(m_graph),
                        choice["Pixel"]);
        m_graph.connect(property("_ShowsAlpha"), choice["ShowsAlpha"]);
        for (std::size_t index = 0; index < cases.size(); ++index)
            m_graph.connect(add(cases[index]), choice[QString("Case%1").arg(index)]);
        m_graph.connect(choice["Out"], m_graph.block("SurfaceDescription.BaseColor"));
    }

    std::string text() const { return m_graph.text(); }

private:
    static QString kindOf(const QString& reference) {
        static const QMap<QString, QString> textures{{"_Map", "Texture2D"},
                                                     {"_Tiled", "Texture2D"},
                                                     {"_Array", "Texture2DArray"},
                                                     {"_Volume", "Texture3D"},
                                                     {"_Cube", "Cubemap"}};
        return textures.value(reference, "Vector1");
    }

    GraphBuilder::Port property(const QString& reference) {
        const QString kind = kindOf(reference);
        if (!m_properties.contains(reference))
            m_properties[reference] =
                m_graph.property(kind, reference, reference, kind == "Vector1" ? QJsonValue(0) : Settings(),
                                 {{"useTilingAndOffset", reference == "_Tiled"}});
        return m_properties[reference];
    }

    /// Takes the mark off `name`.
    static QString slotText(QString& name, const QString& kind) {
        static const QMap<QChar, QString> marks{
            {'~', "DynamicVector"}, {'#', "DynamicMatrix"}, {'*', "DynamicValue"}, {'@', "Texture2D"}};
        const QString slot = marks.value(name.front(), kind);
        name = marks.contains(name.front()) ? name.mid(1) : name;
        return name + ':' + slot;
    }

    GraphBuilder::Port add(const Case& tried) {
        QStringList names = tried.ports.split(' ');
        QString output = names.takeLast();
        const QString outputKind = tried.expected.at(Fragment({})).kind;
        QString ports;
        for (qsizetype index = 0; index < names.size(); ++index) {
            const Input& input = tried.inputs.at(index);
            const QString kind = input.reference.isEmpty() ? input.kind : kindOf(input.reference);
            ports +=
                slotText(names[index], kind.contains("Texture") || kind == "Cubemap" ? kind + "Input" : kind) + ' ';
        }
        const GraphBuilder::Node node =
            m_graph.add(tried.type + "Node", ports + '>' + slotText(output, outputKind), tried.settings);
        for (qsizetype index = 0; index < names.size(); ++index) {
            const Input& input = tried.inputs.at(index);
            m_graph.setSlot(node[names[index]], input.fields);
            if (input.source || !input.reference.isEmpty())
                m_graph.connect(input.source ? input.source(m_graph) : property(input.reference), node[names[index]]);
        }
        if (tried.ports.contains('@'))
            return probed(node[output], "SampleTexture2DNode",
                          "Texture:Texture2DInput UV:UV Sampler:SamplerState >RGBA:Vector4", {"Texture", "UV", "RGBA"});
        if (outputKind.startsWith("Matrix"))
            return probed(node[output], "MultiplyNode", "A:DynamicValue B:DynamicValue >Out:DynamicValue",
                          {"A", "B", "Out"});
        return node[output];
    }

    /// Joins a value and the probe in a node. `names` are the slots of those two and of the result.
    GraphBuilder::Port probed(const GraphBuilder::Port& value, const QString& type, const QString& ports,
                              const QStringList& names) {
        const GraphBuilder::Node node = m_graph.add(type, ports);
        m_graph.connect(value, node[names[0]]);
        m_graph.connect(Input(Value::probe).source(m_graph), node[names[1]]);
        return node[names[2]];
    }

    GraphBuilder m_graph;
    QMap<QString, GraphBuilder::Port> m_properties;
};

bool agrees(const Case& tried, glm::ivec2 pixel, vec4 actual) {
    return std::ranges::any_of(std::array<glm::ivec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, [&](glm::ivec2 side) {
        const vec4 wanted = tried.expected.at(Fragment(pixel, side)).numbers;
        return glm::all(
            glm::lessThanEqual(glm::abs(actual - wanted), tried.tolerance * glm::max(glm::abs(wanted), 1.0f)));
    });
}

QString textOf(vec4 numbers) {
    return QString("(%1, %2, %3, %4)").arg(numbers.x).arg(numbers.y).arg(numbers.z).arg(numbers.w);
}

} // namespace

mat4 room::model() {
    return roomQuad.matrix();
}

mat4 room::view() {
    return roomCamera.view();
}

mat4 room::projection() {
    return roomCamera.projection(static_cast<float>(pixels.x) / pixels.y);
}

vec4 room::texel(int x, int y, int slice) {
    const vec4 phases = 2 * pi / texels * (vec4(1, 2, 1, 3) * float(x) + vec4(2, -1, 1, 0) * float(y));
    return glm::round(150.0f + 70.0f * glm::sin(phases + vec4(0, 1, 2, 3) + float(slice))) / 255.0f;
}

vec4 room::face(vec3 direction) {
    const vec3 size = glm::abs(direction);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    return faceColor(2 * axis + (direction[axis] < 0 ? 1 : 0));
}

NodeRoom::NodeRoom() {
    using namespace room;
    const auto paint = [](int x, int y) { return texel(x, y, x / texels); };
    const assets::TextureSource map = picture("map", glm::ivec2(texels), paint);
    const assets::TextureSource slices = picture("slices", {2 * texels, texels}, paint);
    assets::FaceFiles faces;
    for (int face = 0; face < 6; ++face) {
        const assets::TextureSource file =
            picture(fmt::format("face{}", face), glm::ivec2(texels), [&](int, int) { return faceColor(face); });
        faces.paths.at(face) = std::get<assets::ImageFile>(file.origin).path;
    }
    const assets::TextureSource cube{.origin = faces, .srgb = false};
    m_values = {{"_Map", assets::TextureSlot{map}},
                {"_Tiled", assets::TextureSlot{map, tiling, offset}},
                {"_Array", assets::TextureSlot{slices}},
                {"_Volume", assets::TextureSlot{slices}},
                {"_Cube", assets::TextureSlot{cube}},
                {"_Infinite", std::numeric_limits<float>::infinity()},
                {"_Undefined", std::numeric_limits<float>::quiet_NaN()}};

    scene::Scene& scene = m_stage.scene;
    scene.camera = roomCamera;
    scene.time = time;
    scene.hdr = true;
    scene.fog = {.color = srgbOf(fog), .start = 0, .end = fogEnd};
    scene.ambient = {scene::Ambient::Mode::Gradient, srgbOf(sky), srgbOf(equator), srgbOf(ground)};
    scene.reflections = {cube};
    m_stage.addSun(glm::degrees(std::asin(lightDirection.x)));
    m_stage.addQuad(m_stage.unlit(wall)).transform = roomQuad;
    m_stage.addQuad(m_stage.unlit(wall)).transform = {camera + wallDepth * roomCamera.transform.forward(),
                                                      roomCamera.transform.rotation, vec3(40)};
    m_stage.options.width = pixels.x;
    m_stage.options.height = pixels.y;
    m_stage.options.deltaTime = deltaTime;
    m_stage.expectsFaults = true;
}

assets::TextureSource NodeRoom::picture(const std::string& name, glm::ivec2 size,
                                        const std::function<vec4(int, int)>& paint) {
    QImage image(size.x, size.y, QImage::Format_RGBA8888);
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec4 bytes = glm::round(255.0f * paint(index % size.x, index / size.x));
        image.setPixelColor(index % size.x, size.y - 1 - index / size.x, QColor(bytes.r, bytes.g, bytes.b, bytes.a));
    }
    const std::string path = m_stage.folder.path(name + ".png");
    image.save(QString::fromStdString(path));
    return {assets::ImageFile{path}, assets::Filter::Bilinear, assets::Wrap::Repeat, true, false};
}

QStringList NodeRoom::mismatches(std::span<const Case> cases, RenderPipeline pipeline) {
    m_stage.scene.pipeline = pipeline;
    materialOfObject(m_stage.scene, 1) =
        pipeline == RenderPipeline::Universal ? m_stage.stock("Unlit", room::wall) : m_stage.unlit(room::wall);
    materialOfObject(m_stage.scene) = {.shader = m_stage.folder.write(fmt::format("Cases{}.shadergraph", ++m_graphs),
                                                                      CaseGraph(cases, pipeline).text()),
                                       .values = m_values};
    const assets::Image colors = m_stage.render().image;
    materialOfObject(m_stage.scene).values["_ShowsAlpha"] = 1.0f;
    const assets::Image alphas = m_stage.render().image;

    QStringList found;
    for (const Diagnostic& diagnostic : m_stage.last.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            found.append(QString::fromStdString(toString(diagnostic)));
    }
    const bool isDrawn = found.isEmpty();
    for (int index = 0; isDrawn && index < std::ssize(cases); ++index) {
        const Case& tried = cases[index];
        if (tried.needsUniversal && pipeline != RenderPipeline::Universal)
            continue;
        for (int turn = index; turn < room::pixels.x * room::pixels.y; turn += static_cast<int>(cases.size())) {
            const glm::ivec2 pixel(turn % room::pixels.x, turn / room::pixels.x);
            const vec4 actual(vec3(colors.pixel(pixel.x, pixel.y)), alphas.pixel(pixel.x, pixel.y).r);
            if (agrees(tried, pixel, actual))
                continue;
            found.append(QString("case %1, %2 (%3) %4: got %5 at %6, %7, not %8")
                             .arg(QString::number(index), tried.type, tried.ports,
                                  QJsonDocument(tried.settings).toJson(QJsonDocument::Compact), textOf(actual),
                                  QString::number(pixel.x), QString::number(pixel.y),
                                  textOf(tried.expected.at(Fragment(pixel)).numbers)));
            break;
        }
    }
    return found;
}

} // namespace sheen::test::nodes
