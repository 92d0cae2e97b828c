#include "tests/support/production_shader.h"

#include <QByteArray>

#include <array>

// In these texts @ stands for a feature's number, % for a layer's, and $ for a constant that differs between features.
namespace sheen::test {
namespace {

constexpr const char* featureProperties = R"(
        [Header(Feature @)]
        [SWITCH] _Feature@ ("Feature @", Float) = STATE
        [Enum(Replace, 0, Add, 1, Multiply, 2, Screen, 3, Overlay, 4)] _Blend@ ("Blend", Int) = MODE
        [Enum(UV, 0, Polar, 1, World, 2, Matcap, 3)] _Space@ ("Coordinates", Int) = 0
        _Color@ ("Colour", Color) = (0.$, 0.7, 0.4, 1)
        _Strength@ ("Strength", Range(0, 1)) = 0.4
        _HueShift@ ("Hue shift", Range(0, 1)) = 0
        _Shape@ ("Shape", Vector) = (3, 2, 0.5, 0.2)
        [NoScaleOffset] _Mask@ ("Mask", 2D) = "white" {}
)";

constexpr const char* library = R"(    }
    CGINCLUDE
    #include "UnityCG.cginc"
    #include "Lighting.cginc"
    #include "AutoLight.cginc"

    UNITY_DECLARE_TEX2D(_MainTex);
    float4 _MainTex_ST;
    float4 _Color;
    float _Cutoff;

    struct Mesh { float2 uv; float3 position; float3 normal; float3 view; };
    struct Light { float3 color; float3 direction; float attenuation; };
    struct Surface { float3 albedo; float3 emission; float3 normal; float alpha; };

    float2 coordinates(Mesh mesh, int space) {
        switch (space) {
        case 1: return float2(length(mesh.uv - 0.5), mesh.uv.x - mesh.uv.y);
        case 2: return mesh.position.xz;
        case 3: return mesh.normal.xy * 0.5 + 0.5;
        default: return mesh.uv;
        }
    }

    float3 blend(float3 base, float3 layer, int mode) {
        switch (mode) {
        case 1: return base + layer;
        case 2: return base * layer;
        case 3: return 1 - (1 - base) * (1 - layer);
        case 4: return base * (base + 2 * layer * (1 - base));
        default: return layer;
        }
    }

    float3 shiftHue(float3 color, float turn) {
        return lerp(color, turn < 0.5 ? color.gbr : color.brg, frac(turn * 2));
    }

    float hash(float2 cell) {
        float2 spread = frac(cell * float2(0.3719, 0.7193));
        return frac(spread.x * spread.y * 37.1 + spread.x);
    }
)";

constexpr const char* featureHead = R"(
    // Feature @
    float _Feature@;
    int _Blend@;
    int _Space@;
    float4 _Color@;
    float _Strength@;
    float _HueShift@;
    float4 _Shape@;
    UNITY_DECLARE_TEX2D_NOSAMPLER(_Mask@);
)";

/// Code that no variant of the frame reaches. Half of it is left out by the preprocessor, and half is never called.
constexpr const char* layer = R"(
    #if CONDITION
    // Layer % of feature @, for the highest quality.
    float3 layer@_%(Mesh mesh, inout Surface surface, float3 color) {
        float2 uv = coordinates(mesh, _Space@) * (_Shape@.xy + %.5);
        float2 cell = floor(uv);
        float nearest = 1.$;
        for (int y = -1; y <= 1; ++y) {
            float2 offset = float2(hash(cell + y), hash(cell - y)) - frac(uv);
            nearest = min(nearest, dot(offset, offset));
        }
        float edge = smoothstep(_Shape@.w, _Shape@.z, nearest);
        if (_HueShift@ > 0)
            color = shiftHue(color, _HueShift@ * edge);
        surface.normal = normalize(surface.normal + float3(frac(uv) - 0.5, 0) * edge * 0.0$);
        surface.emission += color * edge * _Strength@ * 0.0$;
        return blend(color, _Color@.rgb * edge, _Blend@);
    }
    #endif
)";

constexpr const char* featureFunction = R"(
    void feature@(Mesh mesh, Light light, inout Surface surface) {
        float2 uv = coordinates(mesh, _Space@) * _Shape@.xy;
        float3 color = _Color@.rgb;
        BODY
        if (_HueShift@ > 0)
            color = shiftHue(color, _HueShift@);
        surface.albedo = lerp(surface.albedo, blend(surface.albedo, color, _Blend@), weight * _Strength@);
    }
)";

constexpr std::array bodies = {
    R"(float weight = saturate(1.$ - dot(surface.normal, mesh.view) + uv.x * 0.01);
        weight *= UNITY_SAMPLE_TEX2D_SAMPLER(_Mask@, _MainTex, uv).r;)",
    R"(float weight = smoothstep(_Shape@.w, _Shape@.z, abs(frac(uv.x + uv.y * 0.$) - 0.5));
        surface.emission += color * weight * 0.0$;)",
    R"(float3 halfway = normalize(light.direction + mesh.view + float3(uv, 0) * 0.0$);
        float weight = pow(saturate(dot(surface.normal, halfway)), _Shape@.x * 4);
        color *= light.color;)",
    R"(float weight = step(_Shape@.z, hash(floor(uv * 9.$)));
        surface.normal = normalize(surface.normal + weight * 0.0$);)",
    R"(float weight = saturate(_Shape@.z - length(frac(uv) - 0.$));
        surface.alpha *= 1 - weight * _Shape@.w;)"};

constexpr const char* programs = R"(
    struct Varyings {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
        float3 position : TEXCOORD1;
        float3 normal : TEXCOORD2;
        UNITY_SHADOW_COORDS(3)
    };

    Varyings vert(appdata_full v) {
        Varyings o;
        UNITY_INITIALIZE_OUTPUT(Varyings, o);
        o.uv = TRANSFORM_TEX(v.texcoord.xy, _MainTex);
        o.position = mul(unity_ObjectToWorld, v.vertex).xyz;
        o.normal = UnityObjectToWorldNormal(v.normal);
    #ifdef UNITY_PASS_SHADOWCASTER
        o.pos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, v.normal));
    #else
        o.pos = UnityObjectToClipPos(v.vertex);
        UNITY_TRANSFER_SHADOW(o, v.texcoord1.xy);
    #endif
        return o;
    }

    float4 frag(Varyings i) : SV_Target {
        Mesh mesh = {i.uv, i.position, normalize(i.normal), normalize(UnityWorldSpaceViewDir(i.position))};
        Light light = {_LightColor0.rgb, normalize(UnityWorldSpaceLightDir(i.position)), 1};
        float4 base = UNITY_SAMPLE_TEX2D(_MainTex, i.uv) * _Color;
        Surface surface = {base.rgb, float3(0, 0, 0), mesh.normal, base.a};
        applyFeatures(mesh, light, surface);
        clip(surface.alpha - _Cutoff);
    #ifdef UNITY_PASS_SHADOWCASTER
        return 0;
    #else
        UNITY_LIGHT_ATTENUATION(attenuation, i, i.position);
        float lit = smoothstep(0.05, 0.35, dot(surface.normal, light.direction)) * attenuation;
        float3 color = surface.albedo * light.color * lit;
        #ifdef UNITY_PASS_FORWARDBASE
        color += surface.albedo * ShadeSH9(float4(surface.normal, 1)) + surface.emission;
        #endif
        return float4(color, 1);
    #endif
    }
    ENDCG

    SubShader {
        Tags { "RenderType" = "TransparentCutout" "Queue" = "AlphaTest" }
)";

constexpr const char* pass = R"(        Pass {
            Tags { "LightMode" = "MODE" }
            STATE
            CGPROGRAM
            #pragma target 4.0
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_VARIANTS
KEYWORDS            ENDCG
        }
)";

QByteArray forFeature(QByteArray text, int feature) {
    return text.replace('@', QByteArray::number(feature)).replace('$', QByteArray::number(101 + feature * 37 % 797));
}

} // namespace

std::string productionShader(ShaderSize size) {
    constexpr int linesBesideLayers = 40;
    const int layers =
        (size.lines / size.features - linesBesideLayers) / static_cast<int>(QByteArray(layer).count('\n'));
    QByteArray properties = R"(Shader "Generated/Production" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (0.8, 0.8, 0.8, 1)
        _Cutoff ("Cutoff", Range(0, 1)) = 0.1
)";
    QByteArray functions;
    QByteArray calls = "\n    void applyFeatures(Mesh mesh, Light light, inout Surface surface) {\n";
    QByteArray keywords;
    for (int feature = 0; feature < size.features; ++feature) {
        const bool isKeyword = feature % 4 == 3;
        properties += forFeature(QByteArray(featureProperties)
                                     .replace("SWITCH", isKeyword ? "Toggle(_FEATURE@)" : "ToggleUI")
                                     .replace("STATE", feature % 37 == 0 ? "1" : "0")
                                     .replace("MODE", QByteArray::number(feature / 5 % 5)),
                                 feature);
        QByteArray code = featureHead;
        for (int index = 0; index < layers; ++index)
            code += QByteArray(layer)
                        .replace("CONDITION", index % 2 == 0 ? "defined(_QUALITY_HIGHEST)" : "SHADER_TARGET >= 30")
                        .replace('%', QByteArray::number(index));
        code += QByteArray(featureFunction).replace("BODY", bodies[static_cast<std::size_t>(feature) % bodies.size()]);
        functions += forFeature(code, feature);
        calls += forFeature(isKeyword ? "    #ifdef _FEATURE@\n        feature@(mesh, light, surface);\n    #endif\n"
                                      : "        if (_Feature@ > 0.5)\n            feature@(mesh, light, surface);\n",
                            feature);
        if (isKeyword)
            keywords += forFeature("            #pragma shader_feature_local _FEATURE@\n", feature);
    }
    const auto passOf = [&](const char* mode, const char* state, const char* variants) {
        return QByteArray(pass)
            .replace("MODE", mode)
            .replace("STATE", state)
            .replace("VARIANTS", variants)
            .replace("KEYWORDS", keywords);
    };
    return QByteArray(properties + library + functions + calls + "    }\n" + programs +
                      passOf("ForwardBase", "ZWrite On", "fwdbase") +
                      passOf("ForwardAdd", "Blend One One ZWrite Off", "fwdadd_fullshadows") +
                      passOf("ShadowCaster", "ZWrite On", "shadowcaster") + "    }\n}\n")
        .toStdString();
}

} // namespace sheen::test
