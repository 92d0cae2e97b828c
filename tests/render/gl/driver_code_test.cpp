#include "render/compiler/glsl/loop_guard.h"
#include "render/gl/driver_code.h"
#include "tests/support/registry.h"

namespace sheen::test {

/// The guards' forms on drivers whose limits no machine here has.
class DriverCodeTest : public QObject {
    Q_OBJECT

    using Stages = std::vector<glsl::Stage>;

    static glsl::Program guardedProgram(int ownBuffers = 0) {
        glsl::Program program{.colorOutputs = 1};
        for (const glsl::Stage stage : {glsl::Stage::Vertex, glsl::Stage::Fragment}) {
            glsl::Lines lines;
            glsl::addGuardDirectives(lines);
            program.stages.push_back(lines.finish(stage));
        }
        program.storage.resize(static_cast<std::size_t>(ownBuffers));
        return program;
    }

    static std::map<glsl::Stage, int> blocks(int vertex, int fragment) {
        return {{glsl::Stage::Vertex, vertex}, {glsl::Stage::Fragment, fragment}};
    }

    static gl::Safeguards chosen(const gl::StorageLimits& limits, int ownBuffers = 0) {
        return gl::chooseSafeguards(guardedProgram(ownBuffers), true, {.storage = limits});
    }

private slots:
    void everyStageWithRoomGetsTheBuffer() {
        const gl::Safeguards roomy = chosen({16, blocks(16, 16), 80, 80});
        QCOMPARE(roomy.bufferedStages, (Stages{glsl::Stage::Fragment, glsl::Stage::Vertex}));
        QVERIFY(!roomy.asksFragments);
    }

    void theLeastThatOpenGl43AllowsServesOnlyTheFragmentStage() {
        const gl::Safeguards least = chosen({8, blocks(0, 8), 8, 8});
        QCOMPARE(least.bufferedStages, Stages{glsl::Stage::Fragment});
        QVERIFY(!least.asksFragments);
    }

    void withNoRoomTheFragmentStageIsAsked() {
        for (const gl::Safeguards& cramped :
             {chosen({}), chosen({4, blocks(8, 8), 8, 8}), chosen({16, blocks(2, 2), 80, 80}, 2),
              chosen({16, blocks(8, 8), 4, 80}, 2), chosen({16, blocks(8, 8), 80, 5}, 2)}) {
            QVERIFY(cramped.bufferedStages.empty());
            QVERIFY(cramped.asksFragments);
        }
    }
};

SHEEN_SUITE(DriverCodeTest);

} // namespace sheen::test

#include "driver_code_test.moc"
