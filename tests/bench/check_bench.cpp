#include "tests/bench/benchmarks.h"
#include "tests/support/production_shader.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThread>

#include <sched.h>

namespace sheen::bench {
namespace {

/// Many small shaders, and a few large ones that come last by name.
void writeProjectToCheck(const test::ScratchFolder& folder) {
    constexpr int smallCount = 400;
    constexpr int largeCount = 4;
    for (int index = 0; index < smallCount + largeCount; ++index) {
        const int features = 2 + index % 8;
        folder.write(fmt::format("Assets/{:02}/{:03}.shader", index / 20, index),
                     index < smallCount ? test::productionShader({features * 200, features})
                                        : test::productionShader());
    }
}

QByteArray reportOfCheck(const QStringList& folders, bool onOneCore) {
    QProcess process;
    if (onOneCore) {
        process.setChildProcessModifier([] {
            cpu_set_t cores{};
            CPU_SET(static_cast<std::size_t>(sched_getcpu()), &cores);
            sched_setaffinity(0, sizeof cores, &cores);
        });
    }
    process.start(QCoreApplication::applicationDirPath() + "/sheen", QStringList{"check", "--json"} + folders);
    process.waitForFinished(-1);
    QByteArray report = process.readAllStandardOutput();
    if (!report.contains("\"ok\""))
        throw std::runtime_error("sheen checked no file: " + process.readAllStandardError().toStdString());
    return report;
}

} // namespace

Figures measureCheck(QStringList folders) {
    const test::ScratchFolder generated;
    if (folders.empty()) {
        writeProjectToCheck(generated);
        folders.push_back(QString::fromStdString(generated.path()));
    }
    QByteArray ofOne;
    QByteArray ofAll;
    const auto onOne = [&] { ofOne = reportOfCheck(folders, true); };
    const auto onAll = [&] { ofAll = reportOfCheck(folders, false); };
    Figure figure = Timings::of(3, onOne, onAll).ratio("checkPerCore");
    if (ofOne != ofAll)
        throw std::runtime_error("the report differs between one core and all");
    const int cores = QThread::idealThreadCount();
    figure.detail = fmt::format("{:.1f} times as fast on {} cores: {}", figure.value, cores, figure.detail);
    figure.value /= cores;
    return {figure};
}

} // namespace sheen::bench
