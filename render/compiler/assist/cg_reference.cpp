#include "render/compiler/assist/cg_reference.h"

#include "render/compiler/source/diagnostic.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::assist {

const ReferenceEntry* findEntry(Reference reference, std::string_view name, bool ignoresCase) {
    const auto found = std::ranges::find_if(reference, [&](const ReferenceEntry& entry) {
        return ignoresCase ? equalsIgnoringCase(entry.name, name) : entry.name == name;
    });
    return found == reference.end() ? nullptr : &*found;
}

Reference intrinsicReference() {
    static constexpr ReferenceEntry entries[] = {
        {"saturate", "T saturate(T x)", translatable("Clamps x between 0 and 1.")},
        {"lerp", "T lerp(T a, T b, T t)", translatable("Blends from a, at t = 0, to b, at t = 1.")},
        {"dot", "float dot(T a, T b)", translatable("For unit vectors, the cosine of the angle between them.")},
        {"normalize", "T normalize(T v)", translatable("The same direction at length 1. A zero vector gives NaN.")},
        {"tex2D", "float4 tex2D(sampler2D s, float2 uv)", translatable("Samples a texture.")},
        {"mul", "T mul(matrix a, T b)",
         translatable("The matrix product. A vector is a column on the right and a row on the left.")},
        {"pow", "T pow(T x, T y)", translatable("x to the power y. A negative x gives NaN.")},
        {"max", "T max(T a, T b)", translatable("The greater of the two.")},
        {"min", "T min(T a, T b)", translatable("The lesser of the two.")},
        {"abs", "T abs(T x)", translatable("x without its sign.")},
        {"step", "T step(T edge, T x)", translatable("0 below the edge, else 1.")},
        {"smoothstep", "T smoothstep(T from, T to, T x)",
         translatable("Eases from 0 to 1 as x goes from one bound to the other.")},
        {"clamp", "T clamp(T x, T low, T high)", translatable("Keeps x between two bounds.")},
        {"frac", "T frac(T x)", translatable("x - floor(x), which is never negative.")},
        {"floor", "T floor(T x)", translatable("Rounds down.")},
        {"ceil", "T ceil(T x)", translatable("Rounds up.")},
        {"round", "T round(T x)", translatable("Rounds to the nearest whole number.")},
        {"trunc", "T trunc(T x)", translatable("Rounds toward zero.")},
        {"fmod", "T fmod(T x, T y)", translatable("The remainder of x / y, with the sign of x.")},
        {"modf", "T modf(T x, out T whole)", translatable("Splits x into its fraction and its whole part.")},
        {"sign", "T sign(T x)", translatable("-1, 0 or 1.")},
        {"sqrt", "T sqrt(T x)", translatable("The square root. A negative x gives NaN.")},
        {"rsqrt", "T rsqrt(T x)", translatable("1 / sqrt(x).")},
        {"rcp", "T rcp(T x)", translatable("1 / x.")},
        {"mad", "T mad(T a, T b, T c)", translatable("a * b + c.")},
        {"exp", "T exp(T x)", translatable("e to the power x.")},
        {"exp2", "T exp2(T x)", translatable("2 to the power x.")},
        {"log", "T log(T x)", translatable("The natural logarithm.")},
        {"log2", "T log2(T x)", translatable("The logarithm to base 2.")},
        {"log10", "T log10(T x)", translatable("The logarithm to base 10.")},
        {"sin", "T sin(T radians)", translatable("The sine.")},
        {"cos", "T cos(T radians)", translatable("The cosine.")},
        {"tan", "T tan(T radians)", translatable("The tangent.")},
        {"sincos", "void sincos(T radians, out T sine, out T cosine)",
         translatable("The sine and the cosine at once.")},
        {"asin", "T asin(T x)", translatable("The angle with that sine, in radians.")},
        {"acos", "T acos(T x)", translatable("The angle with that cosine, in radians.")},
        {"atan", "T atan(T x)", translatable("The angle with that tangent, in radians.")},
        {"atan2", "T atan2(T y, T x)", translatable("The angle of the point (x, y), from -pi to pi.")},
        {"sinh", "T sinh(T x)", translatable("The hyperbolic sine.")},
        {"cosh", "T cosh(T x)", translatable("The hyperbolic cosine.")},
        {"tanh", "T tanh(T x)", translatable("The hyperbolic tangent.")},
        {"radians", "T radians(T degrees)", translatable("Turns degrees into radians.")},
        {"degrees", "T degrees(T radians)", translatable("Turns radians into degrees.")},
        {"length", "float length(T v)", translatable("How long a vector is.")},
        {"distance", "float distance(T a, T b)", translatable("How far apart two points are.")},
        {"cross", "float3 cross(float3 a, float3 b)", translatable("A vector at right angles to both.")},
        {"reflect", "T reflect(T incoming, T normal)", translatable("Mirrors a direction that points at the surface.")},
        {"refract", "T refract(T incoming, T normal, float ratio)",
         translatable("Bends a direction by a ratio of refractive indices.")},
        {"faceforward", "T faceforward(T v, T incoming, T normal)",
         translatable("v, or -v if the surface faces away.")},
        {"lit", "float4 lit(float NdotL, float NdotH, float power)",
         translatable("Blinn-Phong terms: (1, diffuse, specular, 1).")},
        {"transpose", "matrix transpose(matrix m)", translatable("Swaps rows and columns.")},
        {"determinant", "float determinant(matrix m)", translatable("How much a square matrix scales volume.")},
        {"clip", "void clip(T x)", translatable("Discards the pixel if any component is negative.")},
        {"all", "bool all(T x)", translatable("Whether no component is zero.")},
        {"any", "bool any(T x)", translatable("Whether some component is not zero.")},
        {"ddx", "T ddx(T x)", translatable("How much x changes to the next pixel across.")},
        {"ddy", "T ddy(T x)", translatable("How much x changes to the next row of pixels.")},
        {"fwidth", "T fwidth(T x)", translatable("abs(ddx(x)) + abs(ddy(x)): the width of a pixel, for smooth edges.")},
        {"isnan", "bool isnan(T x)", translatable("Whether x is not a number.")},
        {"isinf", "bool isinf(T x)", translatable("Whether x is infinite.")},
        {"asfloat", "float asfloat(T x)", translatable("Reads the same bits as another type.")},
        {"asint", "int asint(T x)", translatable("Reads the same bits as another type.")},
        {"asuint", "uint asuint(T x)", translatable("Reads the same bits as another type.")},
        {"tex2Dlod", "float4 tex2Dlod(sampler2D s, float4 uv)",
         translatable("Samples the mip level in w. It also works in a vertex function.")},
        {"tex2Dbias", "float4 tex2Dbias(sampler2D s, float4 uv)",
         translatable("Samples with w added to the mip level.")},
        {"tex2Dgrad", "float4 tex2Dgrad(sampler2D s, float2 uv, float2 dx, float2 dy)",
         translatable("Samples with the given derivatives.")},
        {"tex2Dproj", "float4 tex2Dproj(sampler2D s, float4 uv)",
         translatable("Samples at xy / w, as screen positions need.")},
        {"tex3D", "float4 tex3D(sampler3D s, float3 uvw)", translatable("Samples a texture.")},
        {"tex3Dlod", "float4 tex3Dlod(sampler3D s, float4 uvw)",
         translatable("Samples the mip level in w. It also works in a vertex function.")},
        {"texCUBE", "float4 texCUBE(samplerCUBE s, float3 direction)",
         translatable("Samples a cubemap in a direction.")},
        {"texCUBElod", "float4 texCUBElod(samplerCUBE s, float4 direction)",
         translatable("Samples the mip level in w. It also works in a vertex function.")},
        {"texCUBEbias", "float4 texCUBEbias(samplerCUBE s, float4 direction)",
         translatable("Samples with w added to the mip level.")},
    };
    return entries;
}

Reference methodReference() {
    static constexpr ReferenceEntry entries[] = {
        {"Sample", "T Sample(SamplerState s, location)", translatable("Samples a texture.")},
        {"SampleLevel", "T SampleLevel(SamplerState s, location, float level)", translatable("Samples one mip level.")},
        {"SampleBias", "T SampleBias(SamplerState s, location, float bias)",
         translatable("Samples with a bias added to the mip level.")},
        {"SampleGrad", "T SampleGrad(SamplerState s, location, dx, dy)",
         translatable("Samples with the given derivatives.")},
        {"SampleCmp", "float SampleCmp(SamplerComparisonState s, location, float depth)",
         translatable("Compares a depth with a shadow map.")},
        {"Load", "T Load(location)", translatable("Reads one element by its whole-number position.")},
        {"GetDimensions", "void GetDimensions(out width, out height)", translatable("Gives the size.")},
        {"Append", "void Append(T vertex)", translatable("Adds an element to the output.")},
        {"RestartStrip", "void RestartStrip()", translatable("Ends the strip, so the next vertex starts a new one.")},
    };
    return entries;
}

Reference semanticReference() {
    static constexpr ReferenceEntry entries[] = {
        {"POSITION", "POSITION", translatable("The vertex's position in object space.")},
        {"SV_POSITION", "SV_POSITION", translatable("The position in clip space; in a fragment function, in pixels.")},
        {"NORMAL", "NORMAL", translatable("The vertex's normal in object space.")},
        {"TANGENT", "TANGENT", translatable("The vertex's tangent in object space; w gives the bitangent's side.")},
        {"COLOR", "COLOR", translatable("The vertex's colour.")},
        {"TEXCOORD0", "TEXCOORD0", translatable("A UV set of the mesh, or any value passed on to the next stage.")},
        {"TEXCOORD1", "TEXCOORD1", translatable("A UV set of the mesh, or any value passed on to the next stage.")},
        {"TEXCOORD2", "TEXCOORD2", translatable("A UV set of the mesh, or any value passed on to the next stage.")},
        {"TEXCOORD3", "TEXCOORD3", translatable("A UV set of the mesh, or any value passed on to the next stage.")},
        {"SV_Target", "SV_Target", translatable("The colour that the pixel gets.")},
        {"SV_Depth", "SV_Depth", translatable("The depth that the pixel gets.")},
        {"VFACE", "VFACE", translatable("Positive on a front face, negative on a back face.")},
        {"SV_VertexID", "SV_VertexID", translatable("The vertex's number.")},
    };
    return entries;
}

Reference pragmaReference() {
    static constexpr ReferenceEntry entries[] = {
        {"vertex", "vertex FUNCTION", translatable("Names the function that runs for each vertex.")},
        {"fragment", "fragment FUNCTION", translatable("Names the function that runs for each pixel.")},
        {"surface", "surface FUNCTION LIGHTING [OPTIONS]",
         translatable("Has the lighting passes generated around a surface function.")},
        {"geometry", "geometry FUNCTION", translatable("Names the function that runs for each primitive.")},
        {"hull", "hull FUNCTION", translatable("Names a function of the tessellation stages.")},
        {"domain", "domain FUNCTION", translatable("Names a function of the tessellation stages.")},
        {"target", "target 3.0", translatable("The shader model that the program needs.")},
        {"shader_feature", "shader_feature KEYWORDS",
         translatable("Makes a variant for each keyword; the material picks one.")},
        {"shader_feature_local", "shader_feature_local KEYWORDS",
         translatable("Makes a variant for each keyword; the material picks one.")},
        {"multi_compile", "multi_compile KEYWORDS",
         translatable("Makes a variant for each keyword; the material picks one.")},
        {"multi_compile_local", "multi_compile_local KEYWORDS",
         translatable("Makes a variant for each keyword; the material picks one.")},
        {"multi_compile_fwdbase", "multi_compile_fwdbase",
         translatable("Makes the variants that a ForwardBase pass needs, shadows among them.")},
        {"multi_compile_fwdadd", "multi_compile_fwdadd",
         translatable("Makes a variant for each kind of light in a ForwardAdd pass.")},
        {"multi_compile_fwdadd_fullshadows", "multi_compile_fwdadd_fullshadows",
         translatable("The same as multi_compile_fwdadd, with shadows.")},
        {"multi_compile_shadowcaster", "multi_compile_shadowcaster",
         translatable("Makes the variants that a ShadowCaster pass needs.")},
        {"multi_compile_fog", "multi_compile_fog", translatable("Makes a variant for each kind of fog.")},
        {"multi_compile_instancing", "multi_compile_instancing", translatable("Makes a variant for GPU instancing.")},
    };
    return entries;
}

Reference surfaceOptionReference() {
    static constexpr ReferenceEntry entries[] = {
        {"Standard", "Standard", translatable("Physically based lighting, with a metallic value.")},
        {"StandardSpecular", "StandardSpecular", translatable("Physically based lighting, with a specular colour.")},
        {"Lambert", "Lambert", translatable("Matte lighting.")},
        {"BlinnPhong", "BlinnPhong", translatable("Matte lighting with a highlight.")},
        {"vertex", "vertex :FUNCTION", translatable("Names a function that changes each vertex.")},
        {"finalcolor", "finalcolor :FUNCTION", translatable("Names a function that changes the lit colour.")},
        {"alpha", "alpha :fade", translatable("Makes the surface transparent.")},
        {"alphatest", "alphatest :VARIABLE", translatable("Discards pixels whose alpha is below the variable.")},
        {"keepalpha", "keepalpha", translatable("Keeps the alpha of an opaque surface.")},
        {"decal", "decal :add", translatable("Draws over another surface, by adding or blending.")},
        {"addshadow", "addshadow",
         translatable("Generates a shadow caster that follows the vertex function and the cutout.")},
        {"fullforwardshadows", "fullforwardshadows", translatable("Receives shadows from point and spot lights too.")},
        {"noshadow", "noshadow", translatable("Receives no shadows.")},
        {"noambient", "noambient", translatable("Takes no ambient light.")},
        {"novertexlights", "novertexlights", translatable("Takes no vertex lights.")},
        {"noforwardadd", "noforwardadd", translatable("Takes only the main light per pixel.")},
        {"nofog", "nofog", translatable("Takes no fog.")},
        {"halfasview", "halfasview", translatable("Passes the half vector in place of the view direction.")},
        {"exclude_path", "exclude_path :deferred", translatable("Generates no passes for that render path.")},
        {"tessellate", "tessellate :FUNCTION",
         translatable("Names a function that says how finely to split each triangle.")},
    };
    return entries;
}

std::span<const std::string_view> keywordNames() {
    static constexpr std::string_view names[] = {"return", "if",    "else",    "for",     "while",    "do",
                                                 "switch", "case",  "default", "break",   "continue", "discard",
                                                 "struct", "const", "static",  "uniform", "inline",   "in",
                                                 "out",    "inout", "true",    "false",   "cbuffer",  "nointerpolation",
                                                 "ENDCG"};
    return names;
}

} // namespace sheen::assist
