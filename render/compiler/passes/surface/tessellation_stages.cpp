#include "render/compiler/passes/surface/pass_writer.h"

namespace sheen::passes::surface {
namespace {

void writeCopy(CodeWriter& code, const Model& model, std::string_view function, std::string_view to,
               std::string_view from) {
    code.line("{0} {1}({2} v)\n{{\n{0} o;", to, function, from);
    for (const Member& member : model.vertexMembers)
        code.line("o.{0} = v.{0};", member.name);
    code.text("return o;\n}\n\n");
}

void writeHull(CodeWriter& code, const PassPlan& plan) {
    code.text("struct factors_surf\n{\nfloat edge[3] : SV_TessFactor;\nfloat inside : SV_InsideTessFactor;\n};\n\n"
              "factors_surf hullconst_surf(InputPatch<corner_surf, 3> corners)\n{");
    code.line("float4 amounts = {}({});", plan.options.tessellation.text(),
              plan.model.tessellationTakesCorners
                  ? "tovertex_surf(corners[0]), tovertex_surf(corners[1]), tovertex_surf(corners[2])"
                  : "");
    code.text(R"(factors_surf factors;
        factors.edge[0] = amounts.x;
        factors.edge[1] = amounts.y;
        factors.edge[2] = amounts.z;
        factors.inside = amounts.w;
        return factors;
        }

        [domain("tri")]
        [partitioning("fractional_odd")]
        [outputtopology("triangle_cw")]
        [patchconstantfunc("hullconst_surf")]
        [outputcontrolpoints(3)]
        corner_surf hull_surf(InputPatch<corner_surf, 3> corners, uint index : SV_OutputControlPointID)
        {
        return corners[index];
        })");
    code.blank();
}

void writeDomain(CodeWriter& code, const PassPlan& plan) {
    code.text("[domain(\"tri\")]\n"
              "v2f_surf domain_surf(factors_surf factors, const OutputPatch<corner_surf, 3> corners, "
              "float3 weights : SV_DomainLocation)\n{");
    code.line("{} v = tovertex_surf(corners[0]);", plan.model.vertexType);
    for (const Member& member : plan.model.vertexMembers) {
        if (member.isFloat && member.arraySuffix.empty())
            code.line("v.{0} = corners[0].{0} * weights.x + corners[1].{0} * weights.y + corners[2].{0} * weights.z;",
                      member.name);
    }
    if (plan.options.phongStrength.file) {
        code.text(R"(
            // Phong tessellation: move towards the corners' tangent planes.
            float3 bulge = 0;
            for (int corner = 0; corner < 3; corner++)
            {
            float3 normal = corners[corner].normal.xyz;
            bulge += weights[corner] * normal * dot(corners[corner].vertex.xyz - v.vertex.xyz, normal);
            })");
        code.line("v.vertex.xyz += {} * bulge;", plan.options.phongStrength.text());
    }
    code.text("return vert_surf(v);\n}\n\n");
}

} // namespace

void writeTessellationStages(CodeWriter& code, const PassPlan& plan) {
    const Model& model = plan.model;
    code.text("struct corner_surf\n{");
    int slot = 0;
    for (const Member& member : model.vertexMembers) {
        code.line("{} : TEXCOORD{};", member.declaration(member.name), slot);
        slot += member.slots;
    }
    code.text("};\n\n");
    writeCopy(code, model, "tessvert_surf", "corner_surf", model.vertexType);
    writeCopy(code, model, "tovertex_surf", model.vertexType, "corner_surf");
    writeHull(code, plan);
    writeDomain(code, plan);
}

} // namespace sheen::passes::surface
