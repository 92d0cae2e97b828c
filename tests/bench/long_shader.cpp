#include "tests/bench/long_shader.h"

#include <QByteArray>
#include <fmt/format.h>

namespace sheen::bench {

std::string longShader(int lines, int edit) {
    std::string functions;
    std::string calls;
    for (int index = 0; index < lines / 6; ++index) {
        functions += fmt::format(R"(float3 step{0}(float3 c, float2 uv) {{
    float w = saturate(dot(uv, c.xy) * {0}.5);
    c = lerp(c, c.zxy, w);
    return frac(c + uv.xyx);
}}
)",
                                 index);
        // Summed, since feeding each step to the next would pass the limit on chained operations.
        calls += fmt::format("    c += step{}(i.uv.xyx, i.uv) / {};\n", index, lines / 3);
    }
    return fmt::format(R"(Shader "Long" {{ SubShader {{ Pass {{
CGPROGRAM
#pragma vertex vert_img
#pragma fragment frag
#include "UnityCG.cginc"
{0}float4 frag(v2f_img i) : SV_Target {{
    float3 c = 0.5;
{1}    float4 edit{2} = float4(c, 1);
    return edit{2};
}}
ENDCG
}} }} }}
)",
                       functions, calls, edit);
}

std::string withEveryProgramEdited(std::string_view text) {
    static int edits = 0;
    const QByteArray declaration = "\nstatic float edit" + QByteArray::number(++edits) + ";\n";
    return QByteArray(text.data(), std::ssize(text))
        .replace("ENDCG", declaration + "ENDCG")
        .replace("ENDHLSL", declaration + "ENDHLSL")
        .toStdString();
}

} // namespace sheen::bench
