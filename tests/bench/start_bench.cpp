#include "tests/bench/benchmarks.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QProcess>
#include <QSettings>
#include <QThread>
#include <QWidget>

namespace sheen::bench {
namespace {

constexpr const char* startPreset = "preset:blinn-phong";

struct Launch {
    double seconds = 0;
    double megabytes = 0;
};

/// Starts a program that stands beside this one, on the display, with its caches on and no settings.
void startWithCaches(QProcess& process, const QString& name, const QStringList& arguments,
                     const test::ScratchFolder& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* coldOnly :
         {"MESA_SHADER_CACHE_DISABLE", "__GL_SHADER_DISK_CACHE", "SHEEN_NO_PROGRAM_CACHE", "QT_QPA_PLATFORM"})
        environment.remove(coldOnly);
    environment.insert("QT_LOGGING_RULES", "sheen.timing.debug=true");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(folder, QString::fromStdString(home.path()));
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
}

/// What Sheen takes on a screen of the empty window's size, however large this one is.
void setWindowSizeIn(const test::ScratchFolder& home) {
    QWidget window;
    window.setGeometry(0, 0, 1366, 744);
    QSettings(QString::fromStdString(home.path("Sheen/sheen.conf")), QSettings::NativeFormat)
        .setValue("window/geometry", window.saveGeometry());
}

/// Waits until the program logs its first frame.
Launch launch(const QString& name, const QStringList& arguments) {
    const test::ScratchFolder home;
    setWindowSizeIn(home);
    QProcess process;
    QByteArray log;
    const double seconds = secondsOf([&] {
        startWithCaches(process, name, arguments, home);
        while (!log.contains("first frame")) {
            if (!process.waitForReadyRead())
                throw std::runtime_error(name.toStdString() + " drew no frame: " + log.toStdString());
            log += process.readAll();
        }
    });
    waitUntilQuiet(process.processId(), [] { QThread::msleep(700); });
    const Launch result{seconds, residentMegabytes(process.processId())};
    process.kill();
    process.waitForFinished();
    return result;
}

/// Sheen saves its programs when it exits, which a launch that is killed never does.
void fillProgramCache() {
    const test::ScratchFolder home;
    QProcess process;
    startWithCaches(process, "sheen", {"render", startPreset, "-o", QString::fromStdString(home.path("a.png"))}, home);
    process.waitForFinished();
}

} // namespace

Figures measureStart() {
    fillProgramCache();
    Timings timings;
    std::vector<double> extraMegabytes;
    for (int round = 0; round <= 7; ++round) {
        const Launch ours = launch("sheen", {startPreset});
        const Launch empty = launch("sheen_empty_window", {});
        if (round == 0)
            continue; // It warms the caches.
        timings.add(ours.seconds, empty.seconds);
        extraMegabytes.push_back(ours.megabytes - empty.megabytes);
    }
    return {timings.ratio("start"), {"extraMegabytes", median(extraMegabytes), "resident, beyond the empty window's"}};
}

} // namespace sheen::bench
