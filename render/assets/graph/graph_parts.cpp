#include "render/assets/graph/graph_parts.h"

#include "render/assets/graph/settings.h"
#include "render/assets/graph/spelling.h"
#include "render/assets/graph/target_settings.h"
#include "render/compiler/source/look_up.h"

#include <QUuid>

#include <algorithm>
#include <array>

namespace sheen::assets::graph {
namespace {

/// By the kind of a slot or a property.
constexpr std::pair<std::string_view, Type> typesOfKinds[] = {{"Boolean", Type::Bool},
                                                              {"PropertyConnectionState", Type::Bool},
                                                              {"Vector1", Type::Float},
                                                              {"Vector2", Type::Float2},
                                                              {"UV", Type::Float2},
                                                              {"Vector3", Type::Float3},
                                                              {"ColorRGB", Type::Float3},
                                                              {"Position", Type::Float3},
                                                              {"Normal", Type::Float3},
                                                              {"Tangent", Type::Float3},
                                                              {"Bitangent", Type::Float3},
                                                              {"ViewDirection", Type::Float3},
                                                              {"Vector4", Type::Float4},
                                                              {"Color", Type::Float4},
                                                              {"ColorRGBA", Type::Float4},
                                                              {"ScreenPosition", Type::Float4},
                                                              {"VertexColor", Type::Float4},
                                                              {"Matrix2", Type::Matrix2},
                                                              {"Matrix3", Type::Matrix3},
                                                              {"Matrix4", Type::Matrix4},
                                                              {"Texture", Type::Texture2D},
                                                              {"Texture2D", Type::Texture2D},
                                                              {"Texture2DArray", Type::Texture2DArray},
                                                              {"Texture3D", Type::Texture3D},
                                                              {"Cubemap", Type::Cubemap},
                                                              {"SamplerState", Type::Sampler},
                                                              {"Gradient", Type::Gradient}};

constexpr std::pair<std::string_view, Slot::Dynamic> dynamicKinds[] = {{"DynamicVector", Slot::Dynamic::Vector},
                                                                       {"DynamicMatrix", Slot::Dynamic::Matrix},
                                                                       {"DynamicValue", Slot::Dynamic::Either}};

/// By the folded name of a master node's slot.
constexpr std::pair<std::string_view, std::string_view> masterBlocks[] = {
    {"albedo", "SurfaceDescription.BaseColor"},
    {"color", "SurfaceDescription.BaseColor"},
    {"basecolor", "SurfaceDescription.BaseColor"},
    {"metallic", "SurfaceDescription.Metallic"},
    {"specular", "SurfaceDescription.Specular"},
    {"emission", "SurfaceDescription.Emission"},
    {"emissive", "SurfaceDescription.Emission"},
    {"smoothness", "SurfaceDescription.Smoothness"},
    {"occlusion", "SurfaceDescription.Occlusion"},
    {"alpha", "SurfaceDescription.Alpha"},
    {"alphaclipthreshold", "SurfaceDescription.AlphaClipThreshold"},
    {"alphathreshold", "SurfaceDescription.AlphaClipThreshold"},
    {"mask", "SurfaceDescription.SpriteMask"},
    {"position", "VertexDescription.Position"},
    {"vertexposition", "VertexDescription.Position"},
    {"vertexnormal", "VertexDescription.Normal"},
    {"vertextangent", "VertexDescription.Tangent"}};

std::string withoutEnding(std::string text, std::string_view ending) {
    if (text.ends_with(ending))
        text.resize(text.size() - ending.size());
    return text;
}

std::string classIn(const std::string& type, std::string_view ending) {
    return withoutEnding(std::string(classNameOf(type)), ending);
}

glm::vec2 centerOf(const Json& object, const std::string& rectangle) {
    const auto at = [&](const char* field) { return numberSetting(object, rectangle + field); };
    return {at(".x") + at(".width") / 2, at(".y") + at(".height") / 2};
}

Slot readSlot(const Record& record) {
    Slot slot{.id = wholeSetting(*record.json, "m_Id"),
              .name = textSetting(*record.json, "m_ShaderOutputName"),
              .title = textSetting(*record.json, "m_DisplayName"),
              .kind = withoutEnding(classIn(record.type, "MaterialSlot"), "Input"),
              .json = record.json};
    slot.type = lookUp(typesOfKinds, slot.kind).value_or(Type::Other);
    slot.dynamic = lookUp(dynamicKinds, slot.kind).value_or(Slot::Dynamic::No);
    return slot;
}

/// Unity 2018 did not store a name that it had made up: the kind, and .NET's hash of the GUID's bytes in Base64.
void makeUpReference(Item& item) {
    QByteArray bytes = QUuid::fromString(QString::fromStdString(item.guid)).toRfc4122();
    for (const auto& [begin, end] : {std::pair(0, 4), {4, 6}, {6, 8}})
        std::reverse(bytes.begin() + begin, bytes.begin() + end);
    std::uint32_t older = 0;
    std::array<std::uint32_t, 2> halves{5381, 5381};
    for (const char letter : bytes.toBase64()) {
        older = older * 31 + static_cast<std::uint32_t>(letter);
        halves = {halves[1], (halves[0] * 33) ^ static_cast<std::uint32_t>(letter)};
    }
    const std::string kind = identifierOf(item.kind == "Texture" ? "Texture2D" : item.kind);
    item.reference = fmt::format("{}_{:X}", kind, halves[0] + halves[1] * 1'566'083'941);
    item.olderReference = fmt::format("{}_{:X}", kind, older);
}

} // namespace

Node readNode(const Record& record, const std::vector<Record>& slotRecords) {
    const Json* name = record.json->find("m_Name");
    Node node{.type = record.type,
              .kind = record.type.starts_with("UnityEditor.") ? classIn(record.type, "Node") : "",
              .title = textSetting(*record.json, "m_Name"),
              .place = (name ? name : record.json)->roughLocation(),
              .json = record.json,
              .center = centerOf(*record.json, "m_DrawState.m_Position")};
    if (node.title.empty())
        node.title = classIn(record.type, "Node");
    for (const Record& slot : slotRecords)
        (wholeSetting(*slot.json, "m_SlotType") == 0 ? node.inputs : node.outputs).push_back(readSlot(slot));
    return node;
}

Item readItem(const Record& record) {
    const Json& json = *record.json;
    Item item{.kind = classIn(record.type, "ShaderProperty"),
              .guid = textSetting(json, "m_Guid.m_GuidSerialized"),
              .title = textSetting(json, "m_Name"),
              .reference = identifierOf(textSetting(json, "m_OverrideReferenceName")),
              .json = &json};
    item.type = lookUp(typesOfKinds, item.kind).value_or(Type::Other);
    if (item.kind == "ShaderKeyword" || item.kind == "ShaderDropdown")
        item.role = item.kind == "ShaderKeyword" ? Item::Role::Keyword : Item::Role::Dropdown;
    if (item.reference.empty())
        item.reference = identifierOf(textSetting(json, "m_DefaultReferenceName"));
    if (item.reference.empty())
        makeUpReference(item);
    // A Boolean keyword keeps the entries that it had as an enum.
    if (item.role == Item::Role::Dropdown || wholeSetting(json, "m_KeywordType") != 0) {
        for (const Json& entry : listSetting(json, "m_Entries"))
            item.entries.push_back({wholeSetting(entry, "id"), textSetting(entry, "displayName"),
                                    identifierOf(item.reference + '_' + textSetting(entry, "referenceName"))});
    }
    return item;
}

Note readNote(const Json& object) {
    return {.title = textSetting(object, "m_Title"),
            .content = textSetting(object, "m_Content"),
            .center = centerOf(object, "m_Position")};
}

std::vector<Exit> exitsOfMaster(const Node& master, std::size_t index) {
    constexpr std::string_view normals[] = {"SurfaceDescription.NormalTS", "SurfaceDescription.NormalOS",
                                            "SurfaceDescription.NormalWS"};
    std::vector<Exit> exits;
    for (std::size_t input = 0; input < master.inputs.size(); ++input) {
        const std::string name = foldedName(master.inputs[input].name);
        if (name == "normal")
            exits.push_back({std::string(normals[std::clamp(wholeSetting(*master.json, "m_NormalDropOffSpace"), 0, 2)]),
                             index, input});
        else if (const std::optional<std::string_view> block = lookUp(masterBlocks, name))
            exits.push_back({std::string(*block), index, input});
        if (name == "color" && master.inputs[input].type == Type::Float4)
            exits.push_back({"SurfaceDescription.Alpha", index, input, true});
    }
    return exits;
}

} // namespace sheen::assets::graph
