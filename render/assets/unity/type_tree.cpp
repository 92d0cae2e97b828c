#include "render/assets/unity/type_tree.h"

#include "render/compiler/source/input_limits.h"

namespace sheen::assets {
namespace {

constexpr std::uint32_t alignFlag = 0x4000;
constexpr std::uint32_t sharedNameFlag = 0x80000000;

/// The names that every file shares. A tree refers to one by its offset, so order and spelling are the format's.
constexpr std::string_view sharedTypeNames =
    "AABB|AnimationClip|AnimationCurve|AnimationState|Array|Base|BitField|bitset|bool|char|ColorRGBA|Component|data|"
    "deque|double|dynamic_array|FastPropertyName|first|float|Font|GameObject|Generic Mono|GradientNEW|GUID|GUIStyle|"
    "int|list|long long|map|Matrix4x4f|MdFour|MonoBehaviour|MonoScript|m_ByteSize|m_Curve|m_EditorClassIdentifier|"
    "m_EditorHideFlags|m_Enabled|m_ExtensionPtr|m_GameObject|m_Index|m_IsArray|m_IsStatic|m_MetaFlag|m_Name|"
    "m_ObjectHideFlags|m_PrefabInternal|m_PrefabParentObject|m_Script|m_StaticEditorFlags|m_Type|m_Version|Object|"
    "pair|PPtr<Component>|PPtr<GameObject>|PPtr<Material>|PPtr<MonoBehaviour>|PPtr<MonoScript>|PPtr<Object>|"
    "PPtr<Prefab>|PPtr<Sprite>|PPtr<TextAsset>|PPtr<Texture>|PPtr<Texture2D>|PPtr<Transform>|Prefab|Quaternionf|"
    "Rectf|RectInt|RectOffset|second|set|short|size|SInt16|SInt32|SInt64|SInt8|staticvector|string|TextAsset|"
    "TextMesh|Texture|Texture2D|Transform|TypelessData|UInt16|UInt32|UInt64|UInt8|unsigned int|unsigned long long|"
    "unsigned short|vector|Vector2f|Vector3f|Vector4f|m_ScriptingClassIdentifier|Gradient|Type*|int2_storage|"
    "int3_storage|BoundsInt|m_CorrespondingSourceObject|m_PrefabInstance|m_PrefabAsset|FileSize|Hash128|";

std::string_view typeNameAt(std::uint32_t offset, std::string_view ownNames) {
    constexpr std::size_t longestName = 256;
    const bool shared = offset & sharedNameFlag;
    const std::string_view names = shared ? sharedTypeNames : ownNames;
    offset &= ~sharedNameFlag;
    // Later versions add shared names, for fields that are of no use here.
    if (offset >= names.size())
        return {};
    const std::string_view rest = names.substr(offset, longestName);
    return rest.substr(0, rest.find(shared ? '|' : '\0'));
}

TypeTree readNestedTypeTree(ByteReader& reader, int depth) {
    if (depth > limits::nesting)
        throw DamagedAsset();
    TypeTree tree;
    tree.type = reader.until('\0');
    tree.name = reader.until('\0').substr(0, 256);
    tree.byteSize = static_cast<int>(reader.u32());
    reader.u32();
    tree.isArray = reader.u32() & 1;
    reader.u32();
    tree.alignsAfter = reader.u32() & alignFlag;
    for (std::uint32_t count = reader.u32(); count > 0; --count)
        tree.children.push_back(readNestedTypeTree(reader, depth + 1));
    return tree;
}

/// Fields in file order, each with its depth, and then their names.
TypeTree readFlatTypeTree(ByteReader& reader, std::uint64_t fieldBytes) {
    const std::uint32_t count = reader.u32();
    const std::uint32_t nameBytes = reader.u32();
    ByteReader fields = reader;
    reader.take(count * fieldBytes);
    const std::string_view names = reader.take(nameBytes);

    TypeTree root;
    std::vector<TypeTree*> path;
    for (std::uint32_t index = 0; index < count; ++index) {
        fields.u16();
        const std::size_t depth = fields.u8();
        if (depth > path.size() || (depth == 0) != (index == 0))
            throw DamagedAsset();
        path.resize(depth);
        TypeTree& field = depth == 0 ? root : path.back()->children.emplace_back();
        path.push_back(&field);
        field.isArray = fields.u8() & 1;
        field.type = typeNameAt(fields.u32(), names);
        field.name = typeNameAt(fields.u32(), names);
        field.byteSize = static_cast<int>(fields.u32());
        fields.u32();
        field.alignsAfter = fields.u32() & alignFlag;
        fields.take(fieldBytes - 24);
    }
    return root;
}

} // namespace

TypeTree readTypeTree(ByteReader& reader, std::uint32_t format) {
    if (format == 9 || format == 11)
        return readNestedTypeTree(reader, 0);
    return readFlatTypeTree(reader, format >= 19 ? 32 : 24);
}

} // namespace sheen::assets
