#include "render/gl/codes.h"
#include "render/gl/driver_log.h"
#include "tests/render/gl/test_frame.h"
#include "tests/support/registry.h"

namespace sheen::test {

class DriverLogTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLine_data() {
        QTest::addColumn<QString>("log");
        QTest::addColumn<int>("line");
        QTest::newRow("Mesa") << "0:3(1): warning: odd\n0:4(12): error: no x\n" << 104;
        QTest::newRow("NVIDIA") << "0(4) : error C1008: no x\n" << 104;
        QTest::newRow("NVIDIA's linker") << "Vertex info\n---\n0(3) : warning C7024: odd\n(0) : error C6020: no x\n"
                                         << 7;
        QTest::newRow("AMD") << "ERROR: 0:4: no x\n" << 104;
        QTest::newRow("linker") << "error: no x\n" << 7;
        QTest::newRow("past the end") << "0:99(1): error: no x" << 7;
        QTest::newRow("unknown form") << " no x\n" << 7;
    }

    void findsTheLine() {
        QFETCH(QString, log);
        QFETCH(int, line);
        const Diagnostics found =
            gl::locateDriverLog({glsl::Stage::Fragment, log.toStdString()}, fragmentProgram("", ""));
        QCOMPARE(found, (Diagnostics{Diagnostic::error(code::driverRefusesProgram, {"a.shader", line, 1},
                                                       "the OpenGL driver refuses this: no x")}));
    }
};

SHEEN_SUITE(DriverLogTest);

} // namespace sheen::test

#include "driver_log_test.moc"
