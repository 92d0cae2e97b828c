#include "render/compiler/shadertoy/shadertoy.h"

#include "render/compiler/shadertoy/codes.h"
#include "render/compiler/shadertoy/rewriter.h"
#include "render/compiler/source/codes.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace sheen::shadertoy {
namespace {

constexpr std::string_view shaderFrame = R"(Shader "Hidden/Shadertoy" {{
    Properties {{
{}    }}

CGINCLUDE
{}
{}
ENDCG

    SubShader {{
        Tags {{ "PreviewType" = "Canvas" }}
        Cull Off ZWrite Off ZTest Always

        Pass {{
            CGPROGRAM
            #pragma vertex CanvasVertex
            #pragma fragment CanvasFragment
            #pragma target 3.5
            ENDCG
        }}
    }}
}}
)";

// The macros of the code above would reach into it, so its names are unlike theirs.
constexpr std::string_view canvasStages = R"(
void CanvasVertex(float4 canvasCorner : POSITION,
                  inout float2 canvasUv : TEXCOORD0,
                  out float4 canvasClip : SV_POSITION) {{
    canvasClip = UnityObjectToClipPos(canvasCorner);
}}

float4 CanvasFragment(float2 canvasUv : TEXCOORD0)
        : SV_Target {{
    float4 canvasColor = 0;
    float2 canvasPixel =
        floor(canvasUv * _ScreenParams.xy) + 0.5;
{}    mainImage(canvasColor, canvasPixel);
#ifndef UNITY_COLORSPACE_GAMMA
    canvasColor = pow(max(canvasColor, 0), 2.2);
#endif
    return float4(canvasColor.rgb, 1);
}})";

const std::pair<const char*, const char*> inputDefinitions[] = {
    {"iResolution", "static float3 iResolution =\n    float3(_ScreenParams.xy, 1);"},
    {"iTime", "static float iTime = _Time.y;"},
    {"iGlobalTime", "static float iGlobalTime = _Time.y;"},
    {"iTimeDelta", "static float iTimeDelta = unity_DeltaTime.x;"},
    {"iFrameRate", "static float iFrameRate = unity_DeltaTime.y;"},
    {"iFrame", "static int iFrame = _Time.y * 60;"},
    {"iMouse", "float4 _Mouse;\nstatic float4 iMouse = _Mouse * _ScreenParams.xyxy;"},
    {"iDate", "static float4 iDate = float4(0, 0, 0, _Time.y);"},
    {"iSampleRate", "static float iSampleRate = 44100;"},
    {"iChannelTime", "static float iChannelTime[4] = {_Time.yyyy};"},
    {"iChannelResolution",
     "static float3 iChannelResolution[4] = {\n    iChannel0_TexelSize.zw, 1, iChannel1_TexelSize.zw, 1,\n"
     "    iChannel2_TexelSize.zw, 1, iChannel3_TexelSize.zw, 1};"},
    {"gl_FragCoord", "static float4 fragPosition;"}};

/// By cofactors.
const std::map<int, const char*> inverseDefinitions{{2, R"(float2x2 inverse(float2x2 m) {
    return float2x2(m._22, -m._12, -m._21, m._11)
         / determinant(m);
})"},
                                                    {3, R"(float3x3 inverse(float3x3 m) {
    return transpose(float3x3(cross(m[1], m[2]),
        cross(m[2], m[0]), cross(m[0], m[1])))
         / determinant(m);
})"},
                                                    {4, R"(float4 cross4(float4 a, float4 b, float4 c) {
    return float4(dot(a.yzw, cross(b.yzw, c.yzw)),
                 -dot(a.xzw, cross(b.xzw, c.xzw)),
                  dot(a.xyw, cross(b.xyw, c.xyw)),
                 -dot(a.xyz, cross(b.xyz, c.xyz)));
}
float4x4 inverse(float4x4 m) {
    return transpose(float4x4(
        cross4(m[1], m[2], m[3]), -cross4(m[0], m[2], m[3]),
        cross4(m[0], m[1], m[3]), -cross4(m[0], m[1], m[2])))
         / determinant(m);
})"}};

std::string propertiesFor(const Needs& needs) {
    std::string text = "        [HideInInspector] _MainTex (\"\", 2D) = \"\" {}\n";
    if (needs.inputs.contains("iMouse"))
        text += "        [Mouse(Drag)]\n        _Mouse (\"Mouse\", Vector) = (0, 0, 0, 0)\n";
    for (const auto& [name, type] : needs.channels)
        text += fmt::format("        [NoScaleOffset]\n        {0} (\"{0}\", {1}) = \"gray\" {{}}\n", name, type);
    return text;
}

std::string definitionsFor(Needs needs) {
    if (needs.inputs.contains("iChannelResolution"))
        needs.sizes.insert({"iChannel0", "iChannel1", "iChannel2", "iChannel3"});
    std::string text;
    for (const auto& [name, type] : needs.channels)
        text += fmt::format("sampler{} {};\n", upperCase(type), name);
    for (const std::string& name : needs.sizes)
        text += name.starts_with("iChannel") ? fmt::format("float4 {}_TexelSize;\n", name) : "";
    for (const auto& [name, definition] : inputDefinitions)
        text += needs.inputs.contains(name) ? definition + std::string("\n") : "";
    if (!needs.mod.empty())
        text += "\n// Unlike fmod, it has the sign of y.\n";
    for (const int size : needs.mod)
        text += fmt::format("{0} mod({0} x, {0} y) {{\n    return x - y * floor(x / y);\n}}\n",
                            Type{"float", size}.spelling());
    for (const int size : needs.inverse)
        text += fmt::format("\n{}\n", inverseDefinitions.at(size));
    return text;
}

/// Those that the site defines on a desktop.
std::string siteMacrosFor(std::string_view code) {
    std::string text;
    for (const auto& [name, value] : {std::pair("GL_ES", 1), {"__VERSION__", 300}, {"HW_PERFORMANCE", 1}})
        text += code.find(name) == std::string_view::npos ? "" : fmt::format("#define {} {}\n", name, value);
    return text;
}

/// Text copied from a page may have any line ends and odd spaces. ENDCG would end the block even in a comment.
std::string cleaned(std::string_view glsl) {
    static const QRegularExpression lineEnd("\r\n?");
    static const QRegularExpression oddSpace("[\\x{0}\\x{A0}\\x{3000}\\x{FEFF}\\x{200B}]");
    static const QRegularExpression blockEnd("END(?=CG|HLSL)");
    QString text = QString::fromUtf8(glsl.data(), std::ssize(glsl));
    return text.replace(lineEnd, "\n").replace(oddSpace, " ").replace(blockEnd, "END_").trimmed().toStdString();
}

} // namespace

Result<std::string> convert(std::string_view glsl) {
    const std::string code = cleaned(glsl);
    if (code.find("mainImage") == std::string::npos)
        return failure(code::notShadertoy, {},
                       phrase("this is not a Shadertoy image shader: it has no mainImage function"));
    Rewriter rewriter;
    try {
        std::string body = rewriter.rewrite(code) + '\n';
        const Needs& needs = rewriter.needs();
        body +=
            fmt::format(canvasStages,
                        needs.inputs.contains("gl_FragCoord") ? "    fragPosition = float4(canvasPixel, 0, 1);\n" : "");
        return fmt::format(shaderFrame, propertiesFor(needs), siteMacrosFor(code) + definitionsFor(needs), body);
    } catch (const Rewriter::TooInvolved&) {
        return failure(code::overLimit, {}, phrase("this code is too long, or nested too deeply, to be converted"));
    }
}

} // namespace sheen::shadertoy
