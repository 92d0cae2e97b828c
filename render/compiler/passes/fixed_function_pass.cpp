#include "render/compiler/passes/fixed_function_pass.h"

#include "render/compiler/passes/builtin_dialect.h"
#include "render/compiler/passes/code_writer.h"
#include "render/compiler/source/text.h"

#include <algorithm>
#include <map>

namespace sheen::passes {
namespace {

constexpr std::string_view lightmapName = "unity_Lightmap";

constexpr std::string_view vertexLightCode = R"(// x is the number of lights.
int4 unity_VertexLightParams;

// Fixed-function lights have half strength, which is why combiners so often say DOUBLE.
void AddVertexLight(int index, float3 position, float3 normal, half3 diffuseColor, half shininess, inout half3 diffuse, inout half3 specular)
{
float4 light = unity_LightPosition[index];
half4 shape = unity_LightAtten[index];
float3 toLight = light.xyz - position * light.w;
float distanceSquared = max(dot(toLight, toLight), 0.000001);
toLight *= rsqrt(distanceSquared);

half strength = 0.5 / (1 + shape.z * distanceSquared);
strength *= saturate((max(0, dot(toLight, unity_SpotDirection[index].xyz)) - shape.x) * shape.y);
half facing = dot(normal, toLight);
if (facing <= 0 || (light.w != 0 && distanceSquared > shape.w))
{
return;
}

half3 color = strength * unity_LightColor[index].rgb;
half3 halfway = normalize(toLight - normalize(position));
diffuse += min(1, facing * diffuseColor * color);
specular += color * pow(max(0.0001, dot(normal, halfway)), 128 * shininess);
}
)";

std::string variableFor(lab::CombineSource source) {
    switch (source) {
    case lab::CombineSource::Texture: return "texel";
    case lab::CombineSource::Previous: return "previous";
    case lab::CombineSource::Primary: return "i.primary";
    case lab::CombineSource::Constant: return "constant";
    }
    return {};
}

class FixedFunctionWriter {
public:
    FixedFunctionWriter(const lab::FixedFunction& fixed, const std::vector<lab::Property>& properties, bool isRgbm)
        : m_fixed(fixed), m_properties(properties), m_isRgbm(isRgbm),
          m_stages(fixed.stages.value_or(std::vector<lab::TextureStage>())), m_lit(fixed.lighting.value_or(false)),
          m_fogged(fixed.fog.value_or(true)),
          m_separateSpecular(m_lit && fixed.specular && fixed.separateSpecular.value_or(false)) {}

    SourceFilePtr write(const Location& block) {
        writeStruct();
        writeVertex();
        writeFragment();
        CodeWriter file;
        file.text("// What the fixed-function commands of this pass do.\n#include \"UnityCG.cginc\"\n\n");
        for (const auto& [name, type] : m_uniforms)
            file.line("{} {};", type, name);
        file.blank();
        if (m_lit) {
            file.text(vertexLightCode);
            file.blank();
        }
        file.text(m_code.finish(block, "")->text());
        return file.finish(block, "fixed function");
    }

private:
    const lab::Property* property(const std::string& name) const {
        const auto found = std::ranges::find(m_properties, name, &lab::Property::name);
        return found == m_properties.end() ? nullptr : &*found;
    }

    /// `type` is for a texture, and for a name that the material does not have: a global.
    const std::string& declare(const std::string& name, std::string_view type) {
        if (const lab::Property* known = property(name); known && !known->isTexture())
            type =
                known->type == lab::PropertyType::Color || known->type == lab::PropertyType::Vector ? "half4" : "half";
        return m_uniforms.try_emplace(name, type).first->first;
    }

    std::string number(const lab::Number& number) {
        if (number.property.empty())
            return fmt::format("{}", number.value);
        const std::string& name = declare(number.property, "half");
        return m_uniforms[name] == "half" ? name : name + ".x";
    }

    std::string color(const std::optional<lab::ColorArgument>& color) {
        if (!color)
            return "half4(0, 0, 0, 0)";
        if (!color->property.empty()) {
            const std::string& name = declare(color->property, "half4");
            return m_uniforms[name] == "half4" ? name : name + ".xxxx";
        }
        const auto& parts = color->components;
        return fmt::format("half4({}, {}, {}, {})", number(parts[0]), number(parts[1]), number(parts[2]),
                           number(parts[3]));
    }

    /// The sampler's type and lookup function, and whether it takes three coordinates.
    struct Sampling {
        std::string_view type = "sampler2D";
        std::string_view lookup = "tex2D";
        bool isSolid = false;
    };

    Sampling samplingOf(const lab::TextureStage& stage) const {
        const lab::Property* texture = property(stage.texture);
        if (texture && texture->type == lab::PropertyType::Cube)
            return {"samplerCUBE", "texCUBE", true};
        if (texture && texture->type == lab::PropertyType::Texture3D)
            return {"sampler3D", "tex3D", true};
        return {};
    }

    /// A stage that only combines colours often names a property that is no texture.
    bool isSampled(const lab::TextureStage& stage) const {
        const lab::Property* known = property(stage.texture);
        return !known || known->isTexture();
    }

    void writeStruct() {
        m_code.text("struct v2f\n{\nfloat4 pos : SV_POSITION;\nhalf4 primary : COLOR0;");
        if (m_separateSpecular)
            m_code.text("half3 specular : COLOR1;");
        for (std::size_t index = 0; index < m_stages.size(); ++index) {
            if (isSampled(m_stages[index]))
                m_code.line("float{0} uv{1} : TEXCOORD{1};", samplingOf(m_stages[index]).isSolid ? 3 : 2, index);
        }
        if (m_fogged)
            m_code.line("UNITY_FOG_COORDS({})", m_stages.size());
        m_code.text("};\n\n");
    }

    void writeLighting() {
        const bool tinted = m_fixed.colorMaterial == lab::ColorMaterial::AmbientAndDiffuse;
        const bool glowing = m_fixed.colorMaterial == lab::ColorMaterial::Emission;
        const std::string diffuse = tinted ? "v.color" : color(m_fixed.diffuse);
        m_code.text("float3 position = mul(UNITY_MATRIX_MV, float4(v.vertex.xyz, 1)).xyz;\n"
                    "float3 normal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal));");
        m_code.line("half3 diffuse = {}.rgb + {}.rgb * glstate_lightmodel_ambient.rgb;",
                    glowing ? "v.color" : color(m_fixed.emission), tinted ? "v.color" : color(m_fixed.ambient));
        m_code.text("half3 specular = 0;\nfor (int index = 0; index < 8; index++)\n{\n"
                    "if (index < unity_VertexLightParams.x)\n{");
        m_code.line("AddVertexLight(index, position, normal, {}.rgb, {}, diffuse, specular);", diffuse,
                    number(m_fixed.shininess.value_or(lab::Number())));
        m_code.text("}\n}");
        if (m_separateSpecular)
            m_code.line("o.specular = saturate(specular * {}.rgb);", color(m_fixed.specular));
        else if (m_fixed.specular)
            m_code.line("diffuse += specular * {}.rgb;", color(m_fixed.specular));
        m_code.line("o.primary = saturate(half4(diffuse, {}.a));", diffuse);
    }

    void writeVertex() {
        const lab::Channels channels = m_fixed.channels.value_or(lab::Channels());
        m_code.text("v2f vert(appdata_full v)\n{\nv2f o;\no.pos = UnityObjectToClipPos(v.vertex);");
        if (m_lit)
            writeLighting();
        else
            m_code.line("o.primary = saturate({});",
                        m_fixed.color && !channels.color ? color(m_fixed.color) : "v.color");
        for (std::size_t index = 0; index < m_stages.size(); ++index) {
            const lab::TextureStage& stage = m_stages[index];
            const std::string_view set = channels.uvSets[index] == 0 ? "v.texcoord" : "v.texcoord1";
            if (!isSampled(stage))
                continue;
            if (stage.texture == lightmapName)
                m_code.line("o.uv{} = v.texcoord1.xy * unity_LightmapST.xy + unity_LightmapST.zw;", index);
            else if (samplingOf(stage).isSolid)
                m_code.line("o.uv{} = {}.xyz;", index, set);
            else
                m_code.line("o.uv{0} = {1}.xy * {2}.xy + {2}.zw;", index, set,
                            declare(stage.texture + "_ST", "float4"));
        }
        if (m_fogged)
            m_code.text("UNITY_TRANSFER_FOG(o, o.pos);");
        m_code.text("return o;\n}\n\n");
    }

    static std::string operand(lab::CombineOperand operand, bool alphaOnly = false) {

        const std::string value = variableFor(operand.source) + (alphaOnly || operand.alphaOnly ? ".aaaa" : "");
        return operand.inverted ? "(1 - " + value + ")" : value;
    }

    static std::string formula(const lab::CombineFormula& formula) {
        const std::string a = operand(formula.operands[0]);
        const std::string b = operand(formula.operands[1]);
        const std::string weight = operand(formula.operands[1], true);
        const std::string c = operand(formula.operands[2]);
        std::string result;
        switch (formula.op) {
        case lab::CombineOp::Replace: result = a; break;
        case lab::CombineOp::Multiply: result = a + " * " + b; break;
        case lab::CombineOp::Add: result = a + " + " + b; break;
        case lab::CombineOp::AddSigned: result = a + " + " + b + " - 0.5"; break;
        case lab::CombineOp::Subtract: result = a + " - " + b; break;
        case lab::CombineOp::Lerp: result = fmt::format("lerp({}, {}, {})", c, a, weight); break;
        case lab::CombineOp::MultiplyAdd: result = a + " * " + weight + " + " + c; break;
        case lab::CombineOp::MultiplyAddSigned: result = a + " * " + weight + " + " + c + " - 0.5"; break;
        case lab::CombineOp::MultiplySubtract: result = a + " * " + weight + " - " + c; break;
        case lab::CombineOp::Dot3: result = fmt::format("dot({}.rgb * 2 - 1, {}.rgb * 2 - 1).xxxx", a, b); break;
        }
        return formula.scale == 1 ? result : fmt::format("({}) * {}", result, formula.scale);
    }

    void writeStage(std::size_t index) {
        const lab::TextureStage& stage = m_stages[index];
        const Sampling sampling = samplingOf(stage);
        m_code.blank();
        m_code.line("// SetTexture [{}]", stage.texture);
        // The combiners expect a lightmap that holds a half of the light, or with RGBM an eighth.
        if (stage.texture == lightmapName)
            m_code.line("texel = half4(DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, i.uv{})) / {}, 1);", index,
                        m_isRgbm ? 8 : 2);
        else if (isSampled(stage))
            m_code.line("texel = {}({}, i.uv{});", sampling.lookup, declare(stage.texture, sampling.type), index);
        if (stage.constant)
            m_code.line("constant = {};", color(stage.constant));
        if (stage.alpha)
            m_code.line("previous = half4(({}).rgb, ({}).a);", formula(stage.color), formula(*stage.alpha));
        else
            m_code.line("previous = {};", formula(stage.color));
    }

    void writeAlphaTest(const lab::AlphaTest& test) {
        const auto keepIf = [&](std::string_view comparison) {
            m_code.line("if (!(previous.a {} {}))\n{{\ndiscard;\n}}", comparison, number(test.reference));
        };
        switch (test.compare) {
        case lab::Compare::Never: m_code.text("discard;"); break;
        case lab::Compare::Less: keepIf("<"); break;
        case lab::Compare::Equal: keepIf("=="); break;
        case lab::Compare::LEqual: keepIf("<="); break;
        case lab::Compare::Greater: keepIf(">"); break;
        case lab::Compare::NotEqual: keepIf("!="); break;
        case lab::Compare::GEqual: keepIf(">="); break;
        case lab::Compare::Disabled:
        case lab::Compare::Always: break;
        }
    }

    void writeFragment() {
        m_code.text("half4 frag(v2f i) : SV_Target\n{\nhalf4 previous = i.primary;");
        if (!m_stages.empty())
            m_code.text("half4 texel = 1;\nhalf4 constant = 0;");
        for (std::size_t index = 0; index < m_stages.size(); ++index)
            writeStage(index);
        m_code.blank();
        if (m_separateSpecular)
            m_code.text("previous.rgb += i.specular;");
        if (m_fixed.alphaTest)
            writeAlphaTest(*m_fixed.alphaTest);
        if (m_fogged && m_fixed.fogColor)
            m_code.line("UNITY_APPLY_FOG_COLOR(i.fogCoord, previous, {});", color(m_fixed.fogColor));
        else if (m_fogged)
            m_code.text("UNITY_APPLY_FOG(i.fogCoord, previous);");
        m_code.text("return previous;\n}");
    }

    const lab::FixedFunction& m_fixed;
    const std::vector<lab::Property>& m_properties;
    bool m_isRgbm;
    std::vector<lab::TextureStage> m_stages;
    bool m_lit;
    bool m_fogged;
    bool m_separateSpecular;
    CodeWriter m_code;
    std::map<std::string, std::string_view> m_uniforms;
};

} // namespace

void defineFixedFunctionPass(PassDefinition& definition, const ProgramContext& context,
                             const std::vector<lab::Property>& properties) {
    const lab::FixedFunction& fixed = definition.scope.fixedFunction;
    definition.usesVertexLighting = fixed.lighting.value_or(false);
    if (fixed.fog.value_or(true))
        definition.keywordSets = builtin::dialect().keywordShortcuts.at("fog");
    const bool isRgbm =
        equalsIgnoringCase(lab::findTag(definition.scope.tags, "LightMode"), builtin::vertexLightmappedRgbm.name);
    const SourceFilePtr code = FixedFunctionWriter(fixed, properties, isRgbm).write(definition.location);
    definition.source = [context, code](const VariantKey& key) {
        const cg::Source blocks[] = {{code}};
        return VariantSource{
            context.input(key, blocks), {{glsl::Stage::Vertex, "vert"}, {glsl::Stage::Fragment, "frag"}}, code};
    };
}

} // namespace sheen::passes
