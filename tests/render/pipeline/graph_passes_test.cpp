#include "tests/render/pipeline/target_stage.h"

namespace sheen::test {

class GraphPassesTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec3 behind{0.2f, 0.5f, 0.4f};
    static constexpr const char* tinted = "o.baseColor = float3(0.8, 0.4, 0.2); o.alpha = 0.25;";

    using Fields = std::vector<std::pair<std::string, glm::vec3>>;

    static void setBackground(TargetStage& stage) { stage.scene.background = encodedAsSrgb(behind); }

    /// What Alpha, Premultiply, Additive and Multiply make of `tinted`.
    static glm::vec3 blended(int mode, bool isBuiltIn) {
        const glm::vec3 mixed = glm::mix(behind, orangePaint, 0.25f);
        const glm::vec3 colors[] = {mixed, isBuiltIn ? mixed : orangePaint + behind * 0.75f,
                                    behind + orangePaint * 0.25f,
                                    behind * (isBuiltIn ? orangePaint : glm::mix(glm::vec3(1), orangePaint, 0.25f))};
        return colors[mode];
    }

    /// The spatial members of GraphInput at a point of a quad, which faces -Z and has its tangent along X.
    static Fields fieldsAt(const scene::Scene& scene, glm::vec3 local) {
        const glm::mat4 model = scene.objects[0].transform.matrix();
        const glm::mat3 view(scene.camera.view());
        const glm::mat3 toObject = glm::inverse(glm::mat3(model));
        const glm::vec3 position = model * glm::vec4(local, 1);
        const glm::vec3 toCamera = scene.camera.transform.position - position;
        const glm::mat3 axes = scene.objects[0].transform.axes();
        const glm::mat3 toTangent = glm::transpose(glm::mat3(axes[0], axes[1], -axes[2]));
        Fields fields = {{"positionOS", local},
                         {"positionWS", position},
                         {"positionVS", scene.camera.view() * glm::vec4(position, 1)},
                         {"positionTS", glm::vec3(0)}};
        for (const auto& [name, world] : Fields{{"normal", -axes[2]},
                                                {"tangent", axes[0]},
                                                {"bitangent", axes[1]},
                                                {"viewVector", toCamera},
                                                {"viewDirection", glm::normalize(toCamera)}}) {
            fields.insert(fields.end(),
                          {{name + "OS", name == "viewVector" ? toObject * world : glm::normalize(toObject * world)},
                           {name + "WS", world},
                           {name + "VS", view * world},
                           {name + "TS", toTangent * world}});
        }
        const glm::vec4 clip = scene.camera.projection(1) * scene.camera.view() * glm::vec4(position, 1);
        const glm::vec2 screen = (glm::vec2(clip) / clip.w + 1.0f) / 2.0f;
        fields.insert(fields.end(), {{"screenPosition.xyw", glm::vec3(screen, 1) * clip.w},
                                     {"screenUV.xyx", {screen, screen.x}},
                                     {"pixel.xyx / 65", {screen, screen.x}},
                                     {"color.rgb", glm::vec3(1)}});
        for (const char* set : {"uv0.xyz", "uv1.xyz", "uv2.xyz", "uv3.xyz"})
            fields.emplace_back(set, glm::vec3(glm::vec2(local) + 0.5f, 0));
        return fields;
    }

    /// Code that sets `wrong` to the number of a field that differs, counting from 1, or to 0.
    static std::string checksOf(const Fields& fields) {
        std::string code = "float wrong = 0;";
        int number = 0;
        for (const auto& [name, value] : fields)
            code += fmt::format("if (!(distance(i.{}, float3({}, {}, {})) < 0.01)) wrong = {};\n", name, value.x,
                                value.y, value.z, ++number);
        return code;
    }

private Q_SLOTS:
    void inputsAreRightInBothStages_data() { addBothPipelines(); }
    void inputsAreRightInBothStages() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        stage.scene.camera.transform = {.position = {0.5f, 1, -3}, .rotation = {15, -8, 20}};
        scene::Object& quad = stage.addQuad({});
        // The middle pixel shows the quad's pivot.
        quad.transform = {stage.scene.camera.transform.position + 3.0f * stage.scene.camera.transform.forward(),
                          {20, 30, 40},
                          {2, 3, 0.5f}};
        const Fields fields = fieldsAt(stage.scene, glm::vec3(0));
        // Each vertex answers for the corner at (0.5, 0.5), whose share of the middle is a half or nothing.
        materialOfObject(stage.scene) = stage.target(
            {.surface = checksOf(fields) + "o.baseColor = float3(wrong, i.custom.found.x / i.custom.found.y, 1);",
             .vertex = checksOf(fieldsAt(stage.scene, {0.5f, 0.5f, 0})) +
                       "o.custom.found = all(i.uv0.xy == 1) ? float2(wrong, 1) : 0;",
             .head = "#define GRAPH_UV1\n#define GRAPH_UV2\n#define GRAPH_UV3\n#define GRAPH_COLOR\n"
                     "#define GRAPH_CUSTOM\nstruct GraphCustom { float2 found : TEXCOORD12; };"});
        QCOMPARE(stage.centre().r, 0.0f);
        const glm::vec3 nearCorner = stage.scene.objects[0].transform.matrix() * glm::vec4(0.2f, 0.2f, 0, 1);
        const glm::vec4 clip = stage.scene.camera.projection(1) * stage.scene.camera.view() * glm::vec4(nearCorner, 1);
        const glm::ivec2 pixel = (glm::vec2(clip) / clip.w + 1.0f) * 32.5f;
        QCOMPARE(stage.last.image.pixel(pixel.x, pixel.y).g, 0.0f);
        QCOMPARE(stage.last.image.pixel(pixel.x, pixel.y).b, 1.0f);
    }

    void anOrthographicCameraIsStraightBehindEachPoint() {
        TargetStage stage;
        stage.scene.camera.orthographic = true;
        stage.addQuad(stage.target({"Unlit", "o.baseColor = abs(i.viewVectorWS) / 6;"}), 8);
        stage.render();
        COMPARE_COLOR(stage.at(3, 2), glm::vec3(0, 0, 0.5f));
    }

    void theBoundsAreTheRenderers() {
        TargetStage stage;
        stage.addQuad(stage.target({"Unlit", "o.baseColor = float3(GraphBoundsMax().xy, -GraphBoundsMin().x);"}), 1,
                      {0.25f, 0.125f, 0});
        COMPARE_COLOR(stage.centre(), glm::vec3(0.75f, 0.625f, 0.25f));
    }

    void theBuiltInPipelineHasUrpsNames() {
        TargetStage stage(true);
        stage.addQuad(stage.target({"Unlit", R"(
            float4 back = mul(UNITY_MATRIX_I_VP, TransformObjectToHClip(float3(0.1, 0.2, 0.3)));
            o.baseColor = LinearToSRGB(SRGBToLinear(TransformWorldToObject(back.xyz / back.w)));)"}));
        for (const bool isOrthographic : {false, true}) {
            stage.scene.camera.orthographic = isOrthographic;
            COMPARE_COLOR(stage.centre(), glm::vec3(0.1f, 0.2f, 0.3f));
        }
    }

    void blendModes_data() { addBothPipelines(); }
    void blendModes() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        setBackground(stage);
        stage.addQuad(stage.target({"Unlit", tinted}));
        COMPARE_COLOR(stage.centre(), orangePaint);
        const std::string prefix = isBuiltIn ? "_BUILTIN_" : "_";
        assets::Material tuned = stage.target({"Unlit", tinted, {{"m_AllowMaterialOverride", true}}});
        stage.tune(tuned, prefix + "Surface", 1);
        QCOMPARE(tuned.queue, 3000);
        for (int mode = 0; mode < 4; ++mode) {
            QJsonObject settings{{"m_SurfaceType", 1}, {"m_AlphaMode", mode}};
            const assets::Material fixed = stage.target({"Unlit", tinted, settings});
            settings["m_AllowMaterialOverride"] = true;
            stage.tune(tuned, prefix + "Blend", static_cast<float>(mode));
            for (const assets::Material& material : {fixed, stage.target({"Unlit", tinted, settings}), tuned}) {
                materialOfObject(stage.scene) = material;
                COMPARE_COLOR(stage.centre(), blended(mode, isBuiltIn));
            }
        }
        stage.tune(tuned, prefix + "Surface", 0);
        stage.tune(tuned, prefix + "AlphaClip", 1);
        stage.tune(tuned, prefix + "QueueOffset", 7);
        QCOMPARE(tuned.queue, 2457);
        materialOfObject(stage.scene) = tuned;
        COMPARE_COLOR(stage.centre(), behind);
    }

    void olderTargetsBlendAsTheyDid() {
        TargetStage stage;
        setBackground(stage);
        stage.addQuad({});
        for (const auto& [mode, color] :
             {std::pair(1, blended(0, false)), {2, behind + orangePaint}, {3, behind * orangePaint}}) {
            materialOfObject(stage.scene) =
                stage.target({"Unlit", tinted, {{"m_SGVersion", 0}, {"m_SurfaceType", 1}, {"m_AlphaMode", mode}}});
            COMPARE_COLOR(stage.centre(), color);
        }
    }

    void facesAreCulledAndToldApart() {
        TargetStage stage;
        stage.addQuad({});
        const auto sides = [&](const QJsonObject& settings) {
            materialOfObject(stage.scene) = stage.target({.surface = "o.baseColor = i.isFrontFace ? 1 : 0.5;",
                                                          .settings = settings,
                                                          .head = "#define GRAPH_FACE"});
            glm::vec3 seen(0);
            for (const int side : {0, 1}) {
                stage.scene.objects.edit(0).transform.rotation.y = 180.0f * static_cast<float>(side);
                seen[side] = stage.centre().r;
            }
            return seen;
        };
        COMPARE_COLOR(sides({}), glm::vec3(1, 0, 0));
        COMPARE_COLOR(sides({{"m_RenderFace", 1}}), glm::vec3(0, 0.5f, 0));
        COMPARE_COLOR(sides({{"m_RenderFace", 0}}), glm::vec3(1, 0.5f, 0));
        COMPARE_COLOR(sides({{"m_SGVersion", 0}, {"m_TwoSided", true}}), glm::vec3(1, 0.5f, 0));
    }

    void depthIsWrittenAndTestedAsAsked() {
        TargetStage stage;
        stage.addQuad({});
        stage.addQuad({}, 2, {0, 0, 1});
        const auto shown = [&](const QJsonObject& front, QJsonObject back) {
            back["m_SurfaceType"] = 1;
            materialOfObject(stage.scene, 0) = stage.target({"Unlit", "o.baseColor = 1;", front});
            materialOfObject(stage.scene, 1) = stage.target({"Unlit", "o.baseColor = 0.5;", back});
            return stage.centre().r;
        };
        QCOMPARE(shown({}, {}), 1.0f);
        QCOMPARE(shown({{"m_ZWriteControl", 2}}, {}), 0.5f);
        QCOMPARE(shown({}, {{"m_ZTestMode", 5}}), 0.5f);
    }

    void theDepthTextureHasMovedVertices_data() { addBothPipelines(); }
    void theDepthTextureHasMovedVertices() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        stage.addQuad(stage.target({.vertex = "o.position.z += 2;"}));
        // Being opaque, it needs the depth passes and cannot take a copy.
        stage.addQuad(
            stage.target({.surface = "o.baseColor = LinearEyeDepth(GraphSceneDepth(i.screenUV), _ZBufferParams) / 10;",
                          .settings = {{"m_ZWriteControl", 2}, {"m_SurfaceType", isBuiltIn ? 1 : 0}},
                          .head = "#define REQUIRE_DEPTH_TEXTURE"}));
        materialOfObject(stage.scene, 1).queue = isBuiltIn ? 3000 : 2001;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.5f));
    }

    void aFullscreenPassSeesThePictureAndTheScene() {
        TargetStage stage;
        stage.addQuad(stage.target({"Lit", "o.emission = float3(0.8, 0.4, 0.2); o.normalTS = float3(0.6, 0, 0.8);"}),
                      3);
        const auto effect = [&](const std::string& color, const std::string& input, glm::vec2 at = {}) {
            setEffects(
                stage.scene,
                {stage.target({.kind = "Fullscreen", .surface = "o.baseColor = " + color + ";", .inputs = {input}})});
            stage.render();
            return glm::vec3(stage.at(at.x, at.y));
        };
        COMPARE_COLOR(effect("GraphBlitSource(i.uv0.xy).bgr", "uv0"), glm::vec3(0.2f, 0.4f, 0.8f));
        QVERIFY(stage.draws("DepthNormals").empty());
        COMPARE_COLOR(effect("i.normalWS * float3(1, 1, -1)", "normalWS"), glm::vec3(0.6f, 0, 0.8f), 3);
        COMPARE_COLOR(effect("i.positionWS + float3(0, 0, 0.5)", "positionWS", {0.8f, 0.4f}),
                      glm::vec3(0.8f, 0.4f, 0.5f), 8);
        COMPARE_COLOR(effect("LinearEyeDepth(SHADERGRAPH_SAMPLE_SCENE_DEPTH(i.uv0.xy), _ZBufferParams) / 6", "uv0"),
                      glm::vec3(0.5f));
        COMPARE_COLOR(effect("-i.viewDirectionWS", "viewDirectionWS"), glm::vec3(0, 0, 1));
        effect("float3(i.screenUV.x, i.uv0.y, i.pixel.x / 65)", "screenUV");
        COMPARE_COLOR(stage.last.image.pixel(6, 45), glm::vec3(0.1f, 0.7f, 0.1f));
    }

    void aFullscreenPassBlends() {
        TargetStage stage;
        setBackground(stage);
        const glm::vec3 colors[] = {orangePaint,       blended(0, false),    blended(1, false),
                                    blended(2, false), behind * orangePaint, glm::max(behind, orangePaint)};
        for (int mode = 0; mode < 6; ++mode) {
            for (const bool isOverridable : {false, true}) {
                const QJsonObject settings{
                    {"m_BlendMode", mode}, {"m_ColorBlendOperation", 4}, {"m_AllowMaterialOverride", isOverridable}};
                setEffects(stage.scene, {stage.target({"Fullscreen", tinted, settings})});
                COMPARE_COLOR(stage.centre(), colors[mode]);
            }
        }
    }

    void aFullscreenPassUsesDepthAndStencil_data() {
        QTest::addColumn<int>("samples");
        QTest::addColumn<scene::FrameEvent>("event");
        QTest::newRow("in the frame") << 1 << scene::FrameEvent::BeforeTransparents;
        QTest::newRow("after it, multisampled") << 4 << scene::FrameEvent::AfterPostProcessing;
    }
    void aFullscreenPassUsesDepthAndStencil() {
        QFETCH(int, samples);
        QFETCH(scene::FrameEvent, event);
        TargetStage stage;
        stage.scene.msaa = samples;
        stage.addQuad(stage.urpShader(UniversalStage::urpPass("return 0.5;", "", "Stencil { Ref 3 Pass Replace }")), 1);
        const auto insideAndOut = [&](const std::string& depth, const QJsonObject& settings) {
            setEffects(stage.scene,
                       {stage.target({"Fullscreen", "o.baseColor = 1; o.depth = " + depth + ";", settings})});
            stage.scene.effects.edit(0).event = event;
            stage.render();
            return glm::vec3(stage.at(0, 0).r, stage.at(1, 1).r, 0);
        };
        COMPARE_COLOR(
            insideAndOut("0", {{"m_EnableStencil", true}, {"m_StencilReference", 3}, {"m_StencilCompareFunction", 3}}),
            glm::vec3(1, 0, 0));
        QJsonObject tested{{"m_DepthWrite", true}, {"m_DepthTestMode", 4}};
        COMPARE_COLOR(insideAndOut("3.1", tested), glm::vec3(0.5f, 1, 0));
        COMPARE_COLOR(insideAndOut("2.9", tested), glm::vec3(1, 1, 0));
        tested["m_depthWriteMode"] = 1;
        COMPARE_COLOR(insideAndOut("0.031", tested), glm::vec3(0.5f, 1, 0));
    }

    void spritesAndCanvasesAreTintedAndBlended_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"SpriteUnlit", "SpriteLit", "SpriteCustomLit", "Canvas"})
            QTest::newRow(kind) << kind;
    }
    void spritesAndCanvasesAreTintedAndBlended() {
        QFETCH(QString, kind);
        TargetStage stage;
        setBackground(stage);
        scene::Object& object = stage.addQuad({});
        object.sprite = assets::Sprite{.color = {1, 0, 1, 0.5f}};
        object.transform.rotation.y = 180;
        for (const bool isPlain : {false, true}) {
            materialOfObject(stage.scene) =
                stage.target({kind.toStdString(), tinted, {{"m_DisableTint", isPlain}, {"m_AlphaClip", false}}});
            COMPARE_COLOR(stage.centre(),
                          isPlain ? blended(0, false) : glm::mix(behind, orangePaint * glm::vec3(1, 0, 1), 0.125f));
        }
    }
};

SHEEN_SUITE(GraphPassesTest);

} // namespace sheen::test

#include "graph_passes_test.moc"
