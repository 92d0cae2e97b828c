#include "render/assets/mesh/model_file.h"

#include "render/assets/base/formats.h"
#include "render/assets/base/version_control.h"
#include "render/assets/mesh/model_reply.h"
#include "render/assets/mesh/process_budget.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/read_log.h"
#include "render/os/console.h"
#include "render/os/process.h"

#include <QFile>
#include <QProcess>
#include <QThread>
#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

namespace sheen::assets {
namespace {

constexpr const char* readModelFlag = "--internal-read-model";

[[noreturn]] void answerWithModel(const std::string& path) {
    ProcessBudget budget;
    const ReadLog log;
    ModelReply reply{importModel(path, [&](std::int64_t bytes) { budget.allowFor(bytes); })};
    reply.filesRead = log.files();
    os::makeBinary(stdout);
    QFile output;
    const bool sent = output.open(stdout, QIODevice::WriteOnly) && writeModelReply(reply, output) && output.flush();
    os::endProcess(sent ? EXIT_SUCCESS : EXIT_FAILURE);
}

tl::unexpected<Diagnostic> modelFailure(const ModelFault& fault, const std::string& path) {
    switch (fault.kind) {
    case ModelFault::Kind::Unreadable: break;
    case ModelFault::Kind::Damaged:
        return failure(code::damagedFile, {path},
                       phrase("the model is damaged: it refers to vertices or meshes that it does not have"));
    case ModelFault::Kind::OldFbx:
        return failure(code::unsupportedFormat, {path},
                       phrase("this is FBX {}, and only FBX 6 and later can be read; export the model again from a "
                              "modelling program, or convert it with Autodesk's FBX Converter",
                              fault.detail));
    case ModelFault::Kind::LfsPointer: return lfsPointerFailure({path});
    case ModelFault::Kind::NoTriangles: return failure(code::emptyAsset, {path}, phrase("the model has no triangles"));
    case ModelFault::Kind::TooManyTriangles:
        return failure(
            code::overLimit, {path},
            phrase("the model has more than the limit of {} million triangles", limits::meshTriangles / 1'000'000));
    case ModelFault::Kind::OutOfMemory:
        return failure(code::overLimit, {path},
                       phrase("reading the model takes too much memory; if the file is damaged, export it again"));
    }
    return failure(code::damagedFile, {path}, phrase("cannot read the model: {}", fault.detail));
}

Result<ModelReply> askForModel(const std::string& path, const std::stop_token& stop) {
    constexpr int patienceMilliseconds = 50;
    QProcess reader;
    reader.setStandardInputFile(QProcess::nullDevice());
    reader.setStandardErrorFile(QProcess::nullDevice());
    // Fresh memory is much of the cost of a large model. So glibc is to take it in huge pages, and never to give it
    // back.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x2000000:"
                                         "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=0xffffffffff");
    reader.setProcessEnvironment(environment);
    // Not every system hands main() its arguments in UTF-8.
    const QByteArray argument = QByteArray::fromStdString(absolutePath(path)).toPercentEncoding("/");
    reader.start(QString::fromStdString(os::thisProgram()), {readModelFlag, QString::fromLatin1(argument)});
    if (!reader.waitForStarted(-1))
        return failure(code::internalError, {path},
                       phrase("cannot start the process that reads models: {}", reader.errorString().toStdString()),
                       Fault::Machine);
    const auto isStopped = [&] { return stop.stop_requested() || QThread::currentThread()->isInterruptionRequested(); };
    const auto waitForMore = [&] {
        while (reader.bytesAvailable() == 0 && reader.state() != QProcess::NotRunning && !isStopped())
            reader.waitForReadyRead(patienceMilliseconds);
        return reader.bytesAvailable() > 0 && !isStopped();
    };
    std::optional<ModelReply> reply = readModelReply(reader, waitForMore);
    while (reader.state() != QProcess::NotRunning && !isStopped())
        reader.waitForFinished(patienceMilliseconds);
    if (isStopped()) {
        reader.kill();
        reader.waitForFinished(-1);
        return cancelledJob();
    }
    const bool exited = reader.exitStatus() == QProcess::NormalExit;
    if (exited && reader.exitCode() == ProcessBudget::overtimeStatus)
        return failure(code::overLimit, {path},
                       phrase("reading the model takes too long; if the file is damaged, export it again"));
    if (!reply || !exited || reader.exitCode() != EXIT_SUCCESS)
        return failure(code::damagedFile, {path},
                       phrase("cannot read the model: the importer crashes on this file; export it again from a "
                              "modelling program"));
    return std::move(*reply);
}

} // namespace

Result<Model> readModel(const std::string& path, const std::stop_token& stop) {
    if (!isFile(path))
        return failure(code::fileNotFound, {path}, phrase("no such file"));
    if (assetKindOf(path) != AssetKind::Model)
        return failure(code::wrongFileType, {path},
                       phrase("a model must be a file of one of these types: {}",
                              fmt::to_string(fmt::join(extensionsOf(AssetKind::Model), ", "))));
    ReadLog::note(path);
    Result<ModelReply> reply = askForModel(path, stop);
    if (!reply)
        return tl::unexpected(reply.error());
    for (const std::string& file : reply->filesRead)
        ReadLog::note(file);
    if (!reply->model)
        return modelFailure(reply->model.error(), path);
    Model& model = *reply->model;
    for (int node = 0; node < std::ssize(model.nodes); ++node)
        model.nodesByName[{model.nodes[node].parent, model.nodes[node].name}] = node;
    return std::move(model);
}

void serveModelReading(int argc, char** argv) {
    if (argc == 3 && std::string_view(argv[1]) == readModelFlag)
        answerWithModel(QByteArray::fromPercentEncoding(argv[2]).toStdString());
}

} // namespace sheen::assets
