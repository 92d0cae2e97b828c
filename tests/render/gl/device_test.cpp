#include "render/gl/egl_context.h"
#include "render/os/user_folders.h"
#include "tests/render/gl/test_frame.h"
#include "tests/support/registry.h"

#include <QDateTime>
#include <QDir>
#include <glm/gtc/epsilon.hpp>

#ifdef SHEEN_HAS_EGL
#define EGL_NO_X11
#include <epoxy/egl.h>
#endif

#define VERIFY_TEXEL(actual, ...)                                                                                      \
    QCOMPARE(QString::fromStdString(texelMismatch(actual, glm::vec4(__VA_ARGS__))), QString())

namespace sheen::test {

class DeviceTest : public QObject {
    Q_OBJECT

    std::unique_ptr<gl::Device> m_device;
    gl::RunReport m_report;

    static std::string texelMismatch(glm::vec4 actual, glm::vec4 wanted) {
        if (glm::all(glm::epsilonEqual(actual, wanted, 0.006f)))
            return {};
        return fmt::format("got {} {} {} {}", actual.r, actual.g, actual.b, actual.a);
    }

    static gl::Draw flatDraw(const std::string& color) {
        return coveringDraw(fragmentProgram("", "color = vec4(" + color + ");"));
    }

    /// Two texels side by side: `left`, then white.
    static assets::TexturePtr twoTexels(float left, assets::PixelFormat format, assets::Sampling sampling) {
        assets::Image image = assets::Image::blank(2, 1, format);
        image.setPixel(0, 0, glm::vec4(left));
        image.setPixel(1, 0, glm::vec4(1));
        return std::make_shared<assets::Texture>(assets::Texture{.layers = {image}, .sampling = sampling});
    }

    assets::Image picture(const gl::Frame& frame) {
        m_report = m_device->run(frame).value();
        return m_device->read({frame.output}).value();
    }

    glm::vec4 colorOf(std::vector<gl::Draw> draws, bool linear = false) {
        gl::Frame frame = smallFrame();
        frame.linearColorSpace = linear;
        frame.commands.insert(frame.commands.end(), draws.begin(), draws.end());
        return picture(frame).pixel(1, 2);
    }

    static bool loseContext() {
#ifdef SHEEN_HAS_EGL
        EGLDisplay display = eglGetCurrentDisplay();
        eglReleaseThread();
        eglTerminate(display);
#endif
        return gl::hasEgl;
    }

private slots:
    void init() {
        qputenv("SHEEN_NO_PROGRAM_CACHE", "1");
        m_device = gl::Device::open().value();
    }

    void cleanup() {
        m_device.reset();
        qunsetenv("SHEEN_NO_PROGRAM_CACHE");
    }

    void firstRowIsTheBottomAndMissingUvSetsRepeatTheFirst() {
        VERIFY_TEXEL(colorOf({flatDraw("uv, 0, 1")}), 0.375, 0.625, 0, 1);
        QVERIFY(m_report.diagnostics.empty());
    }

    void uniformsAreCutDownToTheirDeclaredTypes() {
        glsl::Program program =
            fragmentProgram("uniform mat3 m; uniform vec2 v[2]; uniform int n; uniform float unset;",
                            "color = vec4(m[0][2], v[1].y, n, unset);");
        program.uniforms = {{"M", "m", glsl::Component::Float, 3, 3},
                            {"V", "v", glsl::Component::Float, 1, 2, 2},
                            {"N", "n", glsl::Component::Int},
                            {"Unset", "unset"}};
        gl::Uniforms first;
        gl::Uniforms second;
        glm::mat4 matrix(0);
        matrix[2][0] = 5; // Row 0, column 2.
        first.set(gl::UniformName("M"), matrix);
        first.set(gl::UniformName("N"), -7.9f);
        second.set(gl::UniformName("N"), 1.0f);
        second.set(gl::UniformName("V"), std::vector<glm::vec4>{{1, 2, 3, 4}, {5, 6, 7, 8}});
        VERIFY_TEXEL(colorOf({coveringDraw(program, {first, second})}), 5, 6, -7, 0);
        VERIFY_TEXEL(colorOf({coveringDraw(program, {second})}), 0, 6, 1, 0);
    }

    void samplerStatesAndTexelSizes() {
        glsl::Program program = fragmentProgram("uniform sampler2D own, spelled, borrowed; uniform vec4 size;",
                                                "vec2 p = vec2(1.25, 0.5); color = vec4(texture(own, p).r, "
                                                "texture(spelled, p).r, texture(borrowed, p).r, size.x);");
        program.samplers = {
            {"_A", "", "own"}, {"_A", "my_Point_ClampU_RepeatV", "spelled"}, {"_A", "sampler_B", "borrowed"}};
        program.uniforms = {{"_A_TexelSize", "size", glsl::Component::Float, 1, 4}};
        gl::Uniforms uniforms;
        uniforms.setTexture(gl::UniformName("_A"), twoTexels(0.2f, assets::PixelFormat::Rgba8, {}));
        uniforms.setTexture(gl::UniformName("_B"),
                            twoTexels(0, assets::PixelFormat::Rgba8, {.wrapU = assets::Wrap::Mirror}));
        VERIFY_TEXEL(colorOf({coveringDraw(program, {uniforms})}), 0.2, 1, 1, 0.5);
        VERIFY_TEXEL(colorOf({coveringDraw(program)}), 0.5, 0.5, 0.5, 1);
    }

    void texturesArriveInTheFramesColorSpace() {
        glsl::Program program = fragmentProgram("uniform sampler2D t;", "color = texture(t, vec2(0.25));");
        program.samplers = {{"_T", "", "t"}};
        const auto sample = [&](float stored, assets::PixelFormat format, bool linear) {
            gl::Uniforms uniforms;
            uniforms.setTexture(gl::UniformName("_T"), twoTexels(stored, format, {}));
            return colorOf({coveringDraw(program, {uniforms})}, linear);
        };
        for (const auto format : {assets::PixelFormat::Rgba8, assets::PixelFormat::Rgba16}) {
            VERIFY_TEXEL(sample(0.5f, format, false), 0.5);
            VERIFY_TEXEL(sample(0.5f, format, true), 0.214, 0.214, 0.214, 0.5);
        }
        VERIFY_TEXEL(sample(0.214f, assets::PixelFormat::Rgba32F, false), 0.5, 0.5, 0.5, 0.214);
        VERIFY_TEXEL(sample(0.214f, assets::PixelFormat::Rgba32F, true), 0.214);
    }

    void eachMipmapLevelAveragesTheOneBefore() {
        glsl::Program program = fragmentProgram(
            "uniform sampler2D t;", "color = vec4(texelFetch(t, ivec2(0), 1).r, texelFetch(t, ivec2(1, 0), 1).r, "
                                    "texelFetch(t, ivec2(0), 2).r, textureLod(t, vec2(0.1), 9).r);");
        program.samplers = {{"_T", "", "t"}};
        for (const auto format :
             {assets::PixelFormat::Rgba8, assets::PixelFormat::Rgba16, assets::PixelFormat::Rgba32F}) {
            assets::Image image = assets::Image::blank(4, 2, format);
            for (int texel = 0; texel < 8; ++texel)
                image.setPixel(texel % 4, texel / 4, glm::vec4(static_cast<float>(texel) / 10));
            gl::Uniforms uniforms;
            uniforms.setTexture(gl::UniformName("_T"),
                                std::make_shared<assets::Texture>(assets::Texture{.layers = {image}, .srgb = false}));
            VERIFY_TEXEL(colorOf({coveringDraw(program, {uniforms})}), 0.25, 0.45, 0.35, 0.35);
        }
    }

    void shadowSamplerWithNoMapIsLit() {
        glsl::Program program =
            fragmentProgram("uniform samplerCubeShadow t;", "color = vec4(texture(t, vec4(1, 0, 0, 0.9)));");
        program.samplers = {
            {.textureName = "_T", .glslName = "t", .shape = glsl::TextureShape::Cube, .comparesDepth = true}};
        VERIFY_TEXEL(colorOf({coveringDraw(program)}), 1);
    }

    void stateDoesNotLeakBetweenDrawsOrIntoClears() {
        gl::Draw masked = flatDraw("0.25");
        masked.state.blend[0] = {.destinationColor = lab::BlendFactor::One, .colorMask = 8};
        masked.state.stencil = {.reference = 3, .front = {.pass = lab::StencilOp::Replace}};
        gl::Draw whereMarked = flatDraw("0.5");
        whereMarked.state.stencil = {.reference = 3, .writeMask = 0, .front = {.compare = lab::Compare::Equal}};
        gl::Draw backFacing = flatDraw("1");
        backFacing.mirrored = true;
        VERIFY_TEXEL(colorOf({masked, masked, backFacing}), 0.5, 0, 0, 0);
        VERIFY_TEXEL(colorOf({masked, whereMarked}), 0.5);
        VERIFY_TEXEL(colorOf({whereMarked}), 0);
    }

    void clearKeepsToTheViewport() {
        gl::Frame frame = smallFrame();
        frame.commands.push_back(gl::Bind{.colors = {{frame.output}}, .viewport = glm::ivec4(2, 0, 2, 4)});
        frame.commands.push_back(gl::Clear{glm::vec4(1)});
        const assets::Image image = picture(frame);
        VERIFY_TEXEL(image.pixel(1, 1), 0);
        VERIFY_TEXEL(image.pixel(2, 1), 1);
    }

    void multisampledSrgbTargetResolvesAndReadsAsStored() {
        gl::Frame frame = smallFrame(gl::TargetFormat::Srgb8);
        for (gl::Target& target : frame.targets)
            target.samples = 4;
        frame.commands.push_back(flatDraw("0.214"));
        VERIFY_TEXEL(picture(frame).pixel(0, 0), 0.5, 0.5, 0.5, 0.214);
        VERIFY_TEXEL(m_device->read({gl::TargetId{1}})->pixel(0, 0), 0.5, 0, 0, 1);
    }

    void keptTargetsOutliveTheirFrameUntilIgnored() {
        gl::Frame frame = smallFrame();
        frame.targets[0].keepAs = "history";
        frame.commands.push_back(flatDraw("0.75"));
        picture(frame);
        colorOf({flatDraw("0.1")});
        frame.commands.clear();
        VERIFY_TEXEL(picture(frame).pixel(0, 0), 0.75);
        for (int count = 0; count < 20; ++count)
            colorOf({});
        QVERIFY(!m_device->keptTargets().contains("history"));
    }

    void runsAndTimesOnlyTheCommandsThatItIsGiven() {
        gl::Frame frame = smallFrame();
        frame.commands.insert(frame.commands.end(), {flatDraw("0.25"), flatDraw("0.5"), flatDraw("1")});
        gl::CommandList allButLast;
        for (std::size_t index = 0; index + 1 < frame.commands.size(); ++index)
            allButLast.push_back(&frame.commands[index]);
        QCOMPARE(m_device->run(frame, allButLast, true)->drawSeconds.size(), 2u);
        VERIFY_TEXEL(m_device->read({frame.output})->pixel(0, 0), 0.5);
    }

    void refusedProgramIsReportedAtTheAuthorsLineAndSkipped() {
        VERIFY_TEXEL(colorOf({flatDraw("0.5"), flatDraw("missing")}), 0.5);
        QCOMPARE(m_report.diagnostics.at(0).location, (Location{"a.shader", 104, 1}));
        QVERIFY(m_report.diagnostics[0].message.find("missing") != std::string::npos);
        QVERIFY(hasErrors(m_device->link(*flatDraw("missing").program)));
        QVERIFY(m_device->link(*flatDraw("1").program).empty());
    }

    void equalGlslIsCompiledOnceAndEditedLiteralsGoLive() {
        const auto withLiteral = [](float value) {
            glsl::Program program = fragmentProgram("", fmt::format("color = vec4({:.2f});", value));
            glsl::StageCode& code = program.stages[1];
            code.literals = {{static_cast<std::uint32_t>(code.text.rfind('(') + 1), 4, value}};
            return coveringDraw(program);
        };
        int compiled = 0;
        for (const float value : {0.1f, 0.1f, 0.2f, 0.3f, 0.4f, 0.1f}) {
            VERIFY_TEXEL(colorOf({withLiteral(value)}), value);
            compiled += m_report.programsCompiled;
        }
        QCOMPARE(compiled, 2);
    }

    void structuredBuffersHoldZeros() {
        glsl::Program program = fragmentProgram("layout(std430, binding = 2) buffer B { vec4 b[]; };",
                                                "color = b[9] + b[b.length() - 1] + 0.5;");
        program.storage = {{.name = "_B", .binding = 2}};
        program.version = 430;
        for (glsl::StageCode& code : program.stages)
            code.text.replace(0, code.text.find('\n'), "#version 430");
        const glm::vec4 color = colorOf({coveringDraw(program)});
        if (m_device->runsKernels())
            VERIFY_TEXEL(color, 0.5);
        else
            QVERIFY(m_report.diagnostics.at(0).message.starts_with("this program needs OpenGL 4.3"));
    }

    void objectsStayFlatOverReloads() {
        const auto reload = [this](int from, int to) {
            for (int edit = from; edit < to; ++edit) {
                gl::Frame frame = smallFrame();
                frame.add({.width = 1 + edit, .height = 1});
                frame.commands.push_back(flatDraw(std::to_string(edit)));
                picture(frame);
            }
            return gl::Device::objectCount();
        };
        const int settled = reload(0, 40);
        QCOMPARE(reload(40, 60), settled);
    }

    void lostContextIsRebuilt() {
        const gl::Draw draw = flatDraw("0.5");
        colorOf({draw});
        if (!loseContext())
            QSKIP("Only EGL can be made to lose a context.");
        VERIFY_TEXEL(colorOf({draw}), 0.5);
        QVERIFY(m_report.diagnostics.empty());
    }

    void oversizedTargetIsTheMachinesFault() {
        gl::Frame frame = smallFrame();
        frame.add({.width = 1 << 20, .height = 1});
        QCOMPARE(m_device->run(frame).error().fault, Fault::Machine);
        VERIFY_TEXEL(colorOf({flatDraw("0.5")}), 0.5);
    }

    void aPictureThatCannotBeReadIsAFailure() {
        gl::Frame frame = smallFrame();
        QVERIFY(m_device->run(frame));
        QCOMPARE(m_device->read({frame.output, 0, 1}).error().fault, Fault::Machine); // It has no such level.
        VERIFY_TEXEL(colorOf({flatDraw("0.5")}), 0.5);

        if (!loseContext())
            QSKIP("Only EGL can be made to lose a context.");
        QCOMPARE(m_device->read({frame.output}).error().fault, Fault::Machine);
    }

    void aDrawThatTheDriverSkipsIsAnErrorAtItsProgram() {
        glsl::Program program = fragmentProgram("", "color = vec4(1);");
        // The draw gives this stage triangles.
        program.stages.insert(program.stages.begin() + 1,
                              glslStage(glsl::Stage::Geometry, "layout(lines) in; layout(points, max_vertices = 1) out;"
                                                               "void main() { EmitVertex(); }"));
        const gl::Draw draw = coveringDraw(program);
        for (int frame = 0; frame < 2; ++frame) {
            colorOf({draw});
            QVERIFY(hasErrors(m_report.diagnostics));
            QCOMPARE(m_report.diagnostics[0].location, program.location);
        }
    }

    void aTextureTooLargeForTheDriverIsNamed() {
        glsl::Program program = fragmentProgram("uniform sampler2D t;", "color = texture(t, uv);");
        program.samplers = {{"_T", "", "t"}};
        gl::Uniforms uniforms;
        const assets::Image strip = assets::Image::blank(1 << 17, 1, assets::PixelFormat::Rgba8);
        uniforms.setTexture(gl::UniformName("_T"),
                            std::make_shared<assets::Texture>(assets::Texture{.name = "Strip", .layers = {strip}}));
        colorOf({coveringDraw(program, {uniforms})});
        QVERIFY(m_report.diagnostics.at(0).message.starts_with("the texture 'Strip' is too large"));
    }

    void aStoppedFrameFailsAndKeepsNothing() {
        gl::Frame frame = smallFrame();
        frame.targets[0].keepAs = "history";
        frame.commands.push_back(flatDraw("0.5"));
        QVERIFY(m_device->run(frame));
        m_device->activity()->stop();
        QVERIFY(!m_device->read({frame.output}));
        QVERIFY(!m_device->run(frame));
        QVERIFY(!m_device->keptTargets().contains("history"));
        m_device->setActivity(std::make_shared<gl::Activity>());
        VERIFY_TEXEL(picture(frame).pixel(0, 0), 0.5);
        QCOMPARE(m_report.programsCompiled, 0);
    }

    void programsComeBackFromDiskUnlessDamaged() {
        QDir folder(QString::fromStdString(os::cacheFolder() + "/programs"));
        const std::string unique = fmt::format("0.5 + 0 * {}", QDateTime::currentMSecsSinceEpoch() % 1'000'000'000);
        const gl::Draw draw = flatDraw(unique);
        qunsetenv("SHEEN_NO_PROGRAM_CACHE");
        const auto compiledByNewDevice = [&] {
            m_device = gl::Device::open().value();
            const bool isRight = texelMismatch(colorOf({draw}), glm::vec4(0.5)).empty();
            m_device.reset();
            return isRight ? m_report.programsCompiled : -1;
        };
        QCOMPARE(compiledByNewDevice(), 1);
        const QStringList saved =
            folder.entryList({QString::fromStdString(fmt::format("*{:016x}", draw.program->hash))});
        if (saved.isEmpty())
            QSKIP("This driver offers no program binaries.");
        QCOMPARE(compiledByNewDevice(), 0);
        QVERIFY(QFile::resize(folder.filePath(saved[0]), 50));
        QCOMPARE(compiledByNewDevice(), 1);
        QVERIFY(folder.remove(saved[0]));
    }
};

SHEEN_SUITE(DeviceTest);

} // namespace sheen::test

#include "device_test.moc"
