#include "tests/bench/benchmarks.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThread>

namespace sheen::bench {
namespace {

struct Launch {
    double seconds = 0;
    double megabytes = 0;
};

/// Starts a program that stands beside this one, and waits until it logs its first frame.
Launch launch(const QString& name, const QStringList& arguments, const test::ScratchFolder& cache) {
    const test::ScratchFolder home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* coldOnly :
         {"MESA_SHADER_CACHE_DISABLE", "__GL_SHADER_DISK_CACHE", "SHEEN_NO_PROGRAM_CACHE", "QT_QPA_PLATFORM"})
        environment.remove(coldOnly);
    environment.insert("QT_LOGGING_RULES", "sheen.timing.debug=true");
    environment.insert("XDG_CACHE_HOME", QString::fromStdString(cache.path()));
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        environment.insert(folder, QString::fromStdString(home.path()));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    QByteArray log;
    const double seconds = secondsOf([&] {
        process.start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
        while (!log.contains("first frame")) {
            if (!process.waitForReadyRead())
                throw std::runtime_error(name.toStdString() + " drew no frame: " + log.toStdString());
            log += process.readAll();
        }
    });
    QThread::sleep(1);
    const Launch result{seconds, residentMegabytes(process.processId())};
    process.kill();
    process.waitForFinished();
    return result;
}

} // namespace

Figures measureStart() {
    const test::ScratchFolder cache;
    Timings timings;
    std::vector<double> extraMegabytes;
    for (int round = 0; round <= 7; ++round) {
        const Launch ours = launch("sheen", {"preset:blinn-phong"}, cache);
        const Launch empty = launch("sheen_empty_window", {}, cache);
        if (round == 0)
            continue; // It warms the caches.
        timings.add(ours.seconds, empty.seconds);
        extraMegabytes.push_back(ours.megabytes - empty.megabytes);
    }
    return {timings.ratio("start"), {"extraMegabytes", median(extraMegabytes), "resident, beyond the empty window's"}};
}

} // namespace sheen::bench
