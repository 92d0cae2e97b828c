#include "render/gl/driver_log.h"

#include "render/gl/codes.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace sheen::gl {
namespace {

Location authorsLine(const glsl::Program& program, std::optional<glsl::Stage> stage, int glslLine) {
    const auto code = std::ranges::find(program.stages, stage, &glsl::StageCode::stage);
    if (code == program.stages.end() || glslLine < 1 || glslLine > std::ssize(code->origins))
        return program.location;
    const glsl::LineOrigin origin = code->origins[static_cast<std::size_t>(glslLine - 1)];
    if (origin.line == 0 || origin.file >= std::ssize(program.files))
        return program.location;
    return {program.files[static_cast<std::size_t>(origin.file)], origin.line, 1};
}

} // namespace

Diagnostics locateDriverLog(const DriverLog& log, const glsl::Program& program) {
    // Mesa writes "0:12(5): error: text", NVIDIA "0(12) : error C1008: text", AMD and Apple "ERROR: 0:12: text".
    static const QRegularExpression errorLine(
        R"(^(?|\d+:(\d+)\(\d+\): [a-z ]*error|\d*\((\d+)\) : [a-z ]*error \w+|ERROR: \d+:(\d+)|()error): *(.*))");
    const auto refusal = [](Location at, const QString& text) {
        return Diagnostic::error(code::driverRefusesProgram, std::move(at),
                                 phrase("the OpenGL driver refuses this: {}", text.toStdString()));
    };
    const QString text = QString::fromStdString(log.text);
    Diagnostics found;
    for (const QString& line : text.split('\n')) {
        if (const QRegularExpressionMatch match = errorLine.match(line); match.hasMatch())
            appendUnique(found, {refusal(authorsLine(program, log.stage, match.captured(1).toInt()),
                                         match.captured(2).trimmed())});
    }
    if (found.empty())
        found.push_back(refusal(program.location, text.simplified().left(400)));
    return found;
}

} // namespace sheen::gl
