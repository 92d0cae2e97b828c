#pragma once

#include "render/assets/unity/unity_file.h"

#include <algorithm>
#include <bit>
#include <map>

namespace sheen::test {

/// Writes the objects of a text file in Unity 4's binary format. Those of one class must have the same fields.
class BinarySceneWriter {
public:
    static std::string convert(const std::string& text) {
        constexpr int format = 9;
        const assets::UnityFile file = assets::UnityFile::open(text, "").value();
        BinarySceneWriter writer;
        std::map<int, std::string> trees;
        std::string table = number(file.objects().size());
        for (const assets::UnityFile::Object& object : file.objects()) {
            const assets::UnityNode fields = file.read(object).value();
            const std::size_t offset = writer.m_data.size();
            trees.emplace(object.classId, number(object.classId) + writer.write(fields, "Base"));
            table += number(object.fileId) + number(offset) + number(writer.m_data.size() - offset) +
                     number(object.classId) + number(object.classId);
        }
        std::string description = terminated("4.6") + number(0) + number(trees.size());
        for (const auto& [classId, tree] : trees)
            description += tree;
        description += number(0) + table + number(writer.m_guids.size());
        for (const std::string& guid : writer.m_guids) {
            description += terminated("");
            for (std::size_t digit = 0; digit < 32; digit += 2)
                description += static_cast<char>(std::stoi(std::string{guid[digit + 1], guid[digit]}, nullptr, 16));
            description += number(3) + terminated("");
        }
        return number(0) + number(0) + bigEndian(format) + bigEndian(20 + description.size()) + number(0) +
               description + writer.m_data;
    }

private:
    static std::string number(std::uint64_t value) {
        return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
                static_cast<char>(value >> 24)};
    }
    static std::string bigEndian(std::uint64_t value) {
        std::string bytes = number(value);
        std::ranges::reverse(bytes);
        return bytes;
    }
    static std::string terminated(const std::string& text) { return text + '\0'; }

    static std::string field(const std::string& type, const std::string& name, int size, std::size_t children = 0) {
        const bool isArray = type == "Array";
        return terminated(type) + terminated(name) + number(size) + number(0) + number(isArray) + number(1) +
               number(isArray ? 0x4000 : 0) + number(children);
    }
    static std::string arrayOf(const std::string& type, const std::string& name, const std::string& element) {
        return field(type, name, -1, 1) + field("Array", "Array", -1, 2) + field("int", "size", 4) + element;
    }

    /// Adds the node's value to the data, and returns its type tree.
    std::string write(const assets::UnityNode& node, const std::string& name) {
        if (node["fileID"].exists()) {
            const std::string& guid = node["guid"].text;
            if (!guid.empty() && std::ranges::count(m_guids, guid) == 0)
                m_guids.push_back(guid);
            m_data += number(guid.empty() ? 0 : std::ranges::find(m_guids, guid) - m_guids.begin() + 1) +
                      number(node["fileID"].integer(0));
            return field("PPtr<Object>", name, 8, 2) + field("int", "m_FileID", 4) + field("int", "m_PathID", 4);
        }
        if (node.kind == assets::UnityNode::Kind::List) {
            std::string element = field("int", "data", 4);
            m_data += number(node.children.size());
            for (const assets::UnityNode& item : node.children)
                element = write(item, "data");
            return arrayOf("vector", name, element);
        }
        if (node.kind == assets::UnityNode::Kind::Map) {
            std::string tree = field("Generic", name, -1, node.children.size());
            for (const assets::UnityNode& child : node.children)
                tree += write(child, child.key);
            return tree;
        }
        if (name == "m_Name" || name == "m_TagString" || name == "propertyPath" || name == "value") {
            m_data += number(node.text.size()) + node.text + std::string(-node.text.size() % 4, '\0');
            return arrayOf("string", name, field("char", "data", 1));
        }
        m_data += number(std::bit_cast<std::uint32_t>(node.number(0)));
        return field("float", name, 4);
    }

    std::string m_data;
    std::vector<std::string> m_guids;
};

} // namespace sheen::test
