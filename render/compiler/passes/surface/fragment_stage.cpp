#include "render/compiler/passes/surface/pass_writer.h"

namespace sheen::passes::surface {
namespace {

class FragmentWriter {
public:
    FragmentWriter(CodeWriter& code, const PassPlan& plan)
        : m_code(code), m_plan(plan), m_options(plan.options), m_model(plan.model) {}

    void write() {
        writeSignature();
        writeDirections();
        writeInput();
        writeSurfaceCall();
        switch (m_plan.kind) {
        case PassKind::ForwardBase:
        case PassKind::ForwardAdd: writeForward(); break;
        case PassKind::Deferred: writeGBuffer(); break;
        case PassKind::PrePassBase: writePrePassBase(); break;
        case PassKind::PrePassFinal: writePrePassFinal(); break;
        case PassKind::ShadowCaster: m_code.text("SHADOW_CASTER_FRAGMENT(IN)"); break;
        case PassKind::Meta: writeMeta(); break;
        }
        m_code.text("}");
    }

private:
    bool outputHas(std::string_view member) const { return m_model.outputMembers.contains(member); }

    void writeSignature() {
        std::string parameters = "v2f_surf IN";
        if (m_model.reads(InputRole::Facing))
            parameters += ", float facing : VFACE";
        if (m_model.reads(InputRole::IsFrontFace))
            parameters += ", bool isFrontFace : SV_IsFrontFace";
        if (m_plan.kind == PassKind::Deferred)
            m_code.line("void frag_surf({}, out half4 outDiffuse : SV_Target0, out half4 outSpecular : SV_Target1, "
                        "out half4 outNormal : SV_Target2, out half4 outEmission : SV_Target3)\n{{",
                        parameters);
        else
            m_code.line("half4 frag_surf({}) : SV_Target\n{{", parameters);
    }

    void writeDirections() {
        m_code.text("float3 worldPos = IN.worldPos;");
        m_code.text(m_plan.interpolatesView() && m_options.viewMode == ViewMode::Interpolated
                        ? "float3 worldViewDir = normalize(IN.viewDir);"
                        : "float3 worldViewDir = normalize(UnityWorldSpaceViewDir(worldPos));");
        if (m_plan.isForward() || m_model.reads(InputRole::LightDirection))
            m_code.text("#ifdef USING_DIRECTIONAL_LIGHT\nfloat3 lightDir = _WorldSpaceLightPos0.xyz;\n#else\n"
                        "float3 lightDir = normalize(UnityWorldSpaceLightDir(worldPos));\n#endif");
        if (m_model.writesNormal)
            m_code.text("float3x3 worldToTangent = float3x3(IN.worldTangent, IN.worldBitangent, IN.worldNormal);");
        m_code.blank();
    }

    /// Empty for a member that stays zero.
    std::string inputValue(const InputMember& input) const {
        const bool bumped = m_model.writesNormal;
        switch (input.role) {
        case InputRole::Uv: return "IN." + input.name;
        case InputRole::WorldPosition: return "worldPos";
        case InputRole::ScreenPosition: return "IN.screenPos";
        case InputRole::ViewDirection: return bumped ? "mul(worldToTangent, worldViewDir)" : "worldViewDir";
        case InputRole::LightDirection: return bumped ? "mul(worldToTangent, lightDir)" : "lightDir";
        case InputRole::WorldNormal: return bumped ? "" : "IN.worldNormal";
        case InputRole::WorldReflection: return bumped ? "-worldViewDir" : "IN.worldRefl";
        case InputRole::VertexColor: return "IN.color";
        case InputRole::Facing: return "facing";
        case InputRole::IsFrontFace: return "isFrontFace";
        case InputRole::TangentFrame:
            return bumped ? fmt::format("transpose(worldToTangent)[{}]", input.name.back()) : "";
        case InputRole::Custom: return m_model.vertexFunctionFillsInput ? "IN.custom_" + input.name : "";
        }
        return {};
    }

    /// The member's part that a built-in value fills, where the author declared it wider than that.
    static std::string_view filledPart(const InputMember& input) {
        if (input.role == InputRole::Uv)
            return input.columns > 2 ? ".xy" : "";
        const bool isWhole = input.role == InputRole::Custom || input.role == InputRole::ScreenPosition ||
                             input.role == InputRole::VertexColor;
        return input.columns > 3 && !isWhole ? ".xyz" : "";
    }

    void writeInput() {
        m_code.line("{0} surfIN = ({0})0;", m_model.inputType);
        for (const InputMember& input : m_model.inputs) {
            if (const std::string value = inputValue(input); !value.empty())
                m_code.line("surfIN.{}{} = {};", input.name, filledPart(input), value);
        }
        m_code.blank();
    }

    void writeSurfaceCall() {
        m_code.line("{0} o = ({0})0;", m_model.outputType);
        if (outputHas("Occlusion"))
            m_code.text("o.Occlusion = 1;");
        if (outputHas("Normal"))
            m_code.line("o.Normal.xyz = {};", m_model.writesNormal ? "float3(0, 0, 1)" : "IN.worldNormal");
        m_code.line("{}(surfIN, o);", m_options.surfaceFunction.text());
        if (m_options.alphaCutoff.file)
            m_code.line("clip(o.Alpha - {});", m_options.alphaCutoff.text());
        if (m_model.writesNormal)
            m_code.text("o.Normal.xyz = normalize(mul(o.Normal.xyz, worldToTangent));");
        m_code.blank();
    }

    /// For lighting models that have no _GI function to read the lightmap.
    void writeAmbient() {
        m_code.line(R"(half3 ambient = IN.ambient;
            #ifdef LIGHTMAP_ON
            ambient = DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, IN.lightmapUV));
            #ifdef DIRLIGHTMAP_COMBINED
            half4 lightmapDirection = UNITY_SAMPLE_TEX2D_SAMPLER(unity_LightmapInd, unity_Lightmap, IN.lightmapUV);
            ambient = DecodeDirectionalLightmap(ambient, lightmapDirection, {});
            #endif
            #endif)",
                    worldNormal());
    }

    std::string_view worldNormal() const { return outputHas("Normal") ? "o.Normal.xyz" : "IN.worldNormal"; }

    void writeGi(std::string_view color, std::string_view direction) {
        m_code.line("UnityGI gi = (UnityGI)0;\ngi.light.color = {};\ngi.light.dir = {};", color, direction);
        if (!m_plan.usesGi()) {
            m_code.text("gi.light.color *= atten;");
            if (m_plan.hasAmbient()) {
                writeAmbient();
                m_code.text("gi.indirect.diffuse = ambient;");
            }
            return;
        }
        m_code.text(R"(UnityGIInput giInput = (UnityGIInput)0;
            giInput.light = gi.light;
            giInput.worldPos = worldPos;
            giInput.worldViewDir = worldViewDir;
            giInput.atten = atten;
            giInput.ambient = IN.ambient;
            #ifdef LIGHTMAP_ON
            giInput.lightmapUV.xy = IN.lightmapUV;
            #endif
            giInput.probeHDR[0] = unity_SpecCube0_HDR;
            #ifdef UNITY_SPECCUBE_BOX_PROJECTION
            giInput.boxMin[0] = unity_SpecCube0_BoxMin;
            giInput.boxMax[0] = unity_SpecCube0_BoxMax;
            giInput.probePosition[0] = unity_SpecCube0_ProbePosition;
            #endif)");
        m_code.line("{}(o, giInput, gi);", m_model.gi->name);
        m_code.blank();
    }

    void writeLightingCall(const LightingFunction& function, std::string_view arguments) {
        const std::string call = fmt::format("{}(o, {})", function.name, arguments);
        m_code.line("half4 c = {};", function.resultColumns == 3 ? "half4(" + call + ", 1)" : call);
    }

    void writeForward() {
        const LightingFunction& lighting = *m_model.forward;
        std::string view;
        if (lighting.takesViewDirection)
            view = m_options.viewMode == ViewMode::HalfVector ? "IN.viewDir, " : "worldViewDir, ";
        m_code.text("UNITY_LIGHT_ATTENUATION(atten, IN, worldPos)");
        if (lighting.takesGi)
            writeGi("_LightColor0.rgb", "lightDir");
        writeLightingCall(lighting, lighting.takesGi ? view + "gi" : "lightDir, " + view + "atten");
        if (!lighting.takesGi && m_plan.hasAmbient() && outputHas("Albedo")) {
            writeAmbient();
            m_code.text("c.rgb += o.Albedo * ambient;");
        }
        writeFinalColor();
    }

    void writeFinalColor() {
        const bool isAdded = m_plan.kind == PassKind::ForwardAdd;
        const bool isOpaque = m_options.blending == Blending::Opaque;
        if (!isAdded && outputHas("Emission"))
            m_code.text("c.rgb += o.Emission;");
        if (isAdded && isOpaque)
            m_code.text("c.a = 0;");
        if (m_options.finalColor.file)
            m_code.line("{}(surfIN, o, c);", m_options.finalColor.text());
        if (m_plan.isFogged())
            m_code.text(m_options.blending == Blending::DecalAdd
                            ? "UNITY_APPLY_FOG_COLOR(IN.fogCoord, c, half4(0, 0, 0, 0));"
                            : "UNITY_APPLY_FOG(IN.fogCoord, c);");
        if (!isAdded && isOpaque && !m_options.keepAlpha)
            m_code.text("c.a = 1;");
        m_code.text("return c;");
    }

    void writeGBuffer() {
        const LightingFunction& lighting = *m_model.deferred;
        m_code.text("// The lights are added later, so only ambient light and emission are computed here.\n"
                    "half atten = 1;");
        writeGi("0", "half3(0, 1, 0)");
        m_code.line("outEmission = {}(o, {}gi, outDiffuse, outSpecular, outNormal);", lighting.name,
                    lighting.takesViewDirection ? "worldViewDir, " : "");
        if (m_options.finalGBuffer.file)
            m_code.line("{}(surfIN, o, outDiffuse, outSpecular, outNormal, outEmission);",
                        m_options.finalGBuffer.text());
        // An 8-bit buffer holds light as exp2(-light), so that it can exceed 1 and lights add by multiplying.
        m_code.text("#ifndef UNITY_HDR_ON\noutEmission.rgb = exp2(-outEmission.rgb);\n#endif");
    }

    void writePrePassBase() {
        m_code.line("half4 normalAndSpecular = half4({} * 0.5 + 0.5, 0);", worldNormal());
        if (outputHas("Specular"))
            m_code.text("normalAndSpecular.a = o.Specular;");
        if (m_options.finalPrePass.file)
            m_code.line("{}(surfIN, o, normalAndSpecular);", m_options.finalPrePass.text());
        m_code.text("return normalAndSpecular;");
    }

    void writePrePassFinal() {
        m_code.text("half4 lightSum = tex2Dproj(_LightBuffer, IN.screenPos);\n"
                    "#ifndef UNITY_HDR_ON\nlightSum = -log2(max(lightSum, 0.001));\n#endif");
        writeAmbient();
        m_code.text("lightSum.rgb += ambient;");
        writeLightingCall(*m_model.prePass, "lightSum");
        writeFinalColor();
    }

    void writeMeta() {
        m_code.text("UnityMetaInput metaIN = (UnityMetaInput)0;");
        for (const std::string_view member : {"Albedo", "Emission"}) {
            if (outputHas(member))
                m_code.line("metaIN.{0} = o.{0};", member);
        }
        m_code.text("return UnityMetaFragment(metaIN);");
    }

    CodeWriter& m_code;
    const PassPlan& m_plan;
    const Options& m_options;
    const Model& m_model;
};

} // namespace

void writeFragmentStage(CodeWriter& code, const PassPlan& plan) {
    FragmentWriter(code, plan).write();
}

} // namespace sheen::passes::surface
