#pragma once

#include "tests/render/assets/sample_project.h"

#include <bit>

namespace sheen::test {

struct TreeField {
    int depth;
    const char* type;
    const char* name;
    int size = -1;
};

inline constexpr TreeField materialTree[] = {{0, "Material", "Base"},
                                             {1, "PPtr<Shader>", "m_Shader", 12},
                                             {2, "int", "m_FileID", 4},
                                             {2, "SInt64", "m_PathID", 8},
                                             {1, "UnityPropertySheet", "m_SavedProperties"},
                                             {2, "map", "m_Floats"},
                                             {3, "Array", "Array"},
                                             {4, "int", "size", 4},
                                             {4, "pair", "data"},
                                             {5, "string", "first"},
                                             {6, "Array", "Array"},
                                             {7, "int", "size", 4},
                                             {7, "char", "data", 1},
                                             {5, "float", "second", 4}};

/// Writes a material of the sample shader with _Gloss 0.25 and _Stale 2, in format 9, 15, 17 or 22.
class BinaryMatWriter {
public:
    explicit BinaryMatWriter(int format) : m_format(format) {}

    std::string bytes() {
        constexpr int dataOffset = 2048;
        number(0, 8).bigEndian(m_format, 4).bigEndian(m_format < 22 ? dataOffset : 0, 4).number(0, 4);
        if (m_format == 22)
            number(0, 4).number(0, 8).bigEndian(dataOffset, 8).number(0, 8);
        text("5.x").number(0, 4).number(1, m_format == 9 ? 0 : 1).number(1, 4).number(21, 4);
        m_format == 9 ? nestedTree() : flatTree();
        objectTable();
        number(1, 4).text("");
        for (std::size_t digit = 0; digit < 32; digit += 2)
            number(std::stoi(std::string{sampleShaderGuid[digit + 1], sampleShaderGuid[digit]}, nullptr, 16), 1);
        number(3, 4).text("");
        m_bytes.resize(dataOffset);
        number(1, 4).number(4800000, 8).number(2, 4);
        number(6, 4).text("_Gloss").align().number(std::bit_cast<std::uint32_t>(0.25f), 4);
        number(6, 4).text("_Stale").align().number(std::bit_cast<std::uint32_t>(2.0f), 4);
        return m_bytes;
    }

private:
    static bool isArray(const TreeField& field) { return std::string_view(field.type) == "Array"; }

    void nestedTree() {
        for (const TreeField* field = materialTree; field != std::end(materialTree); ++field) {
            int children = 0;
            for (const TreeField* next = field + 1; next != std::end(materialTree) && next->depth > field->depth;
                 ++next)
                children += next->depth == field->depth + 1 ? 1 : 0;
            text(field->type).text(field->name).number(field->size, 4).number(0, 4).number(isArray(*field), 4);
            number(1, 4).number(isArray(*field) ? 0x4000 : 0, 4).number(children, 4);
        }
    }

    void flatTree() {
        std::string names;
        const auto offsetOf = [&](std::string_view name) -> std::size_t {
            constexpr std::uint32_t sharedArrayName = 0x80000031;
            if (name == "Array")
                return sharedArrayName;
            names.append(name).push_back('\0');
            return names.size() - name.size() - 1;
        };
        BinaryMatWriter fields(m_format);
        for (const TreeField& field : materialTree) {
            fields.number(1, 2).number(field.depth, 1).number(isArray(field), 1).number(offsetOf(field.type), 4);
            fields.number(offsetOf(field.name), 4).number(field.size, 4).number(0, 4);
            fields.number(isArray(field) ? 0x4000 : 0, 4).number(0, m_format == 22 ? 8 : 0);
        }
        number(0, m_format == 15 ? 0 : 3)
            .number(0, 8)
            .number(0, 8)
            .number(std::size(materialTree), 4)
            .number(names.size(), 4);
        m_bytes += fields.m_bytes + names;
        number(0, m_format == 22 ? 4 : 0);
    }

    void objectTable() {
        constexpr int objectBytes = 48;
        if (m_format == 9) {
            number(0, 4)
                .number(1, 4)
                .number(2100000, 4)
                .number(0, 4)
                .number(objectBytes, 4)
                .number(21, 4)
                .number(21, 4);
            return;
        }
        number(1, 4).align().number(2100000, 8).number(0, m_format == 22 ? 8 : 4).number(objectBytes, 4);
        number(m_format == 15 ? 21 : 0, 4).number(0, m_format == 15 ? 5 : 0).number(0, 4);
    }

    BinaryMatWriter& number(std::uint64_t value, int size) {
        for (int byte = 0; byte < size; ++byte)
            m_bytes += static_cast<char>(value >> 8 * byte);
        return *this;
    }
    BinaryMatWriter& bigEndian(std::uint64_t value, int size) {
        while (size-- > 0)
            number(value >> 8 * size, 1);
        return *this;
    }
    BinaryMatWriter& text(std::string_view words) {
        m_bytes += words;
        return number(0, 1);
    }
    BinaryMatWriter& align() { return number(0, static_cast<int>(-m_bytes.size() % 4)); }

    int m_format;
    std::string m_bytes;
};

} // namespace sheen::test
