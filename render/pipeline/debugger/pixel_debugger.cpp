#include "render/pipeline/debugger/pixel_debugger.h"

#include "render/compiler/passes/builtin_dialect.h"
#include "render/compiler/trace/codes.h"
#include "render/pipeline/debugger/stage_inputs.h"
#include "render/pipeline/debugger/stage_replay.h"
#include "render/pipeline/frame/steady_values.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// 0 for a draw that is traced only when it is asked for.
int interestOf(const PixelDraw& draw, const PixelQuestion& question) {
    if (draw.number == question.draw)
        return 4;
    if (draw.label.kind == DrawKind::Engine)
        return 0;
    const bool isOwn = question.prefersOwnCode && draw.label.pass->origin() == passes::Origin::User &&
                       !draw.label.drawsObjectWith(passes::builtin::forwardAdd);
    return 2 * isOwn + draw.wroteColor();
}

std::optional<std::size_t> chooseDraw(std::span<const PixelDraw> draws, const PixelQuestion& question) {
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < draws.size(); ++index) {
        if (interestOf(draws[index], question) >= (chosen ? interestOf(draws[*chosen], question) : 1))
            chosen = index;
    }
    return chosen;
}

Diagnostic noticeOfCut(const trace::Trace& trace, const Location& block) {
    const std::size_t steps = trace.steps().size();
    return Diagnostic::note(
        code::traceCut, steps > 0 ? trace.eventAt(steps - 1).site->span.location() : block,
        phrase("the trace is cut here, after {} steps, at its limit of {} records", steps, trace::mostRecords));
}

std::optional<int> recordToExplain(const trace::Trace& trace, std::optional<int> asked) {
    if (asked != PixelQuestion::lastNonFinite)
        return asked;
    const trace::Event* event = trace.steps().empty() ? nullptr : trace.lastNonFinite(trace.steps().size() - 1);
    return event ? std::optional(event->record) : std::nullopt;
}

Result<void> traceDraw(FrameReplay& frame, const PixelDraw& draw, const PixelQuestion& question, PixelReport& report) {
    const CoveringDraw& covering = *std::ranges::find(frame.coveringDraws(), draw.number, &CoveringDraw::number);
    const assets::Mesh& mesh = *covering.draw->mesh;
    if (question.vertex && *question.vertex >= mesh.positions.size())
        return failure(code::cannotTrace, {},
                       phrase("the mesh's vertices are numbered 0 to {}", mesh.positions.size() - 1));
    const std::set<std::string> noneMoving;
    SteadyValues steady(noneMoving, draw.label.variant->key.options.linearColorSpace);
    const bool folds = covering.draw->program->general && steady.add(*covering.draw);
    const auto prepare = [&](bool withOperations) {
        return passes::traceStage(*draw.label.pass, draw.label.variant->key,
                                  question.vertex ? glsl::Stage::Vertex : glsl::Stage::Fragment, withOperations,
                                  folds ? fold::KnownInputs(std::cref(steady)) : nullptr);
    };
    const Result<passes::TracedStage> stage = prepare(false);
    if (!stage)
        return tl::unexpected(stage.error());
    Result<CapturedFragment> fragment = frame.runUpTo(covering.command).and_then([&] {
        return captureFragment(frame, covering, draw.outcome, stage->inputs);
    });
    if (!fragment)
        return tl::unexpected(fragment.error());
    report.vertices = std::move(fragment->vertices);

    StageReplay replay(frame, covering, question.vertex ? inputsOfVertex(mesh, *question.vertex) : fragment->inputs);
    return replay.record(*stage).and_then([&](const trace::TracePtr& trace) -> Result<void> {
        report.trace = trace;
        if (trace->ending() == trace::Ending::Cut)
            report.diagnostics.push_back(noticeOfCut(*trace, stage->replay->location));
        const std::optional<int> record = recordToExplain(*trace, question.originOf);
        if (!record)
            return {};
        return prepare(true)
            .and_then([&](const passes::TracedStage& detailed) { return replay.findOrigin(detailed, *record); })
            .map([&](trace::Origin origin) { report.origin = std::move(origin); });
    });
}

} // namespace

Result<PixelReport> debugPixel(Renderer& renderer, const Rendering& rendering, const PixelQuestion& question) {
    const glm::ivec2 size(rendering.image.width, rendering.image.height);
    const glm::ivec2 pixel(question.pixel.x, size.y - 1 - question.pixel.y);
    if (pixel != glm::clamp(pixel, glm::ivec2(0), size - 1))
        return failure(code::cannotTrace, {},
                       phrase("the pixel {},{} is outside the picture, which is {}x{}", question.pixel.x,
                              question.pixel.y, size.x, size.y));
    FrameReplay frame(renderer, *rendering.frame);
    Result<std::vector<PixelDraw>> draws =
        frame.findCoveringDraws(pixel).and_then([&] { return findPixelHistory(frame); });
    if (!draws)
        return tl::unexpected(draws.error());
    PixelReport report{rendering.image.pixel(pixel.x, pixel.y), std::move(*draws)};
    report.chosen = chooseDraw(report.draws, question);
    const Result<void> traced =
        report.chosen ? traceDraw(frame, report.draws[*report.chosen], question, report) : Result<void>();
    if (!traced && traced.error().fault == Fault::Machine)
        return tl::unexpected(traced.error());
    if (!traced)
        report.diagnostics.push_back(traced.error());
    return report;
}

} // namespace sheen::pipeline
