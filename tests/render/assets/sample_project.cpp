#include "tests/render/assets/sample_project.h"

#include "render/assets/texture/image_file.h"

#include <stdexcept>

namespace sheen::test {

SampleProject::SampleProject() {
    writeAsset("Assets/Shaders/Tinted.shader", R"(Shader "Test/Tinted" {
    Properties {
        _MainTex ("Main", 2D) = "white" {}
        _Cube ("Cube", Cube) = "" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
        _Gloss ("Gloss", Float) = 0.5
        _Extra ("Extra", Float) = 3
        [Toggle] _Rim ("Rim", Float) = 0
    }
    SubShader { Pass {
        Blend SrcAlpha OneMinusSrcAlpha
        CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #pragma shader_feature _RIM_ON
        #include "UnityCG.cginc"
        #include "../Lib/Tint.cginc"
        // #include "Gone.cginc"
        sampler2D _MainTex;
        float4 frag(v2f_img i) : SV_Target { return tint(tex2D(_MainTex, i.uv)); }
        ENDCG
    } }
})",
               sampleShaderGuid);
    write("Assets/Lib/Tint.cginc",
          "float4 _Color;\nfloat _Gloss;\n"
          "float4 tint(float4 c) { for (float k = 0; k < _Gloss; k += 1) c *= _Color; return c; }\n");
    const assets::Image grid = imageOf(2, {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 0.2f}});
    writeAsset("Assets/Art/grid.png", assets::encodeImage(grid, "grid.png").value(), sampleTextureGuid,
               "TextureImporter:\n  textureSettings:\n    filterMode: 0\n    wrapMode: 1\n");
}

std::string SampleProject::writeAsset(const std::string& relative, std::string_view bytes, std::string_view guid,
                                      std::string_view importer) const {
    write(relative + ".meta", fmt::format("fileFormatVersion: 2\nguid: {}\n{}", guid, importer));
    return write(relative, bytes);
}

assets::Material SampleProject::load(const std::string& path) {
    Result<assets::Material> material = store.material(path, warnings);
    if (!material)
        throw std::runtime_error(toString(material.error()));
    return std::move(*material);
}

std::string sampleMat(MatGeneration generation) {
    using enum MatGeneration;
    const bool repeatsData = generation <= Unity50;
    const auto entry = [&](std::string_view name, std::string value) {
        for (std::size_t at = 0; (at = value.find('\n', at)) != std::string::npos; ++at)
            value.insert(at + 1, repeatsData ? 10 : 8, ' ');
        if (repeatsData)
            return fmt::format("      data:\n        first:\n          name: {}\n        second:{}\n", name, value);
        if (generation == Unity55)
            return fmt::format("    - first:\n        name: {}\n      second:{}\n", name, value);
        return fmt::format("    - {}:{}\n", name, value);
    };
    constexpr int versions[] = {3, 4, 6, 6, 8};
    std::string text =
        fmt::format("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &-1\nMonoBehaviour:\n  version: 4\n"
                    "--- !u!21 &2100000\nMaterial:\n  serializedVersion: {}\n  m_Name: Sample\n"
                    "  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n",
                    versions[static_cast<int>(generation)], sampleShaderGuid);
    text += generation == Unity4   ? "  m_ShaderKeywords:\n  - A\n  - B\n"
            : generation == Unity6 ? "  m_ValidKeywords:\n  - A\n  m_InvalidKeywords:\n  - B\n"
                                   : "  m_ShaderKeywords: A\n    B\n";
    text += "  m_CustomRenderQueue: -1\n  m_Unknown: {kept: 1}\n  m_SavedProperties:\n    m_TexEnvs:\n";
    text +=
        entry("_MainTex", fmt::format("\nm_Texture: {{fileID: 2800000, guid: {}, type: 3}}\nm_Scale: {{x: 2, y: 2}}\n"
                                      "m_Offset: {{x: 0, y: 0}}",
                                      sampleTextureGuid));
    text += "    m_Floats:\n" + entry("_Color", " 7") + entry("_Gloss", " .25") + entry("_Stale", " 1.50");
    return text + "    m_Colors:\n" + entry("_Color", " {r: .800000012, g: .400000006, b: 0.2, a: 1}");
}

assets::Image imageOf(int width, const std::vector<glm::vec4>& pixels, assets::PixelFormat format) {
    const int count = static_cast<int>(pixels.size());
    assets::Image image = assets::Image::blank(width, count / width, format);
    for (int index = 0; index < count; ++index)
        image.setPixel(index % width, index / width, pixels[index]);
    return image;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos)
        throw std::logic_error("the text lacks " + std::string(from));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

} // namespace sheen::test
