#pragma once

#include "render/gl/activity.h"
#include "render/gl/frame.h"
#include "render/gl/host_context.h"

#include <memory>
#include <set>

namespace sheen::gl {

/// How many samples the watched draws wrote, and how many they would have with each further test left out.
struct WatchedSamples {
    std::uint64_t drawn = 0;
    std::uint64_t withoutStencil = 0;
    std::uint64_t withoutDepth = 0;
    std::uint64_t withoutCulling = 0;
};

struct RunReport {
    Diagnostics diagnostics;         ///< What the driver refused, at the author's lines. Those draws were skipped.
    std::vector<double> drawSeconds; ///< When timed: GPU time of each draw.
    int programsCompiled = 0;
    WatchedSamples watched;
    std::vector<bool> passed; ///< For each counted draw, whether any of its samples passed the tests.
};

/// An OpenGL context that needs no window, with its caches. It belongs to the thread that opened it.
/// A lost context is rebuilt at the next frame.
class Device {
public:
    static Result<std::unique_ptr<Device>> open(ContextOpener opener = {});
    ~Device();

    /// The driver's name and version.
    std::string description() const;

    bool isSoftware() const;

    /// Whether programs may be kernels, which need OpenGL 4.3.
    bool runsKernels() const;

    /// Where it does not, programs that need anisotropic filtering must do it themselves.
    bool filtersAnisotropically() const;

    /// Where the device says what it is doing, and learns that it should stop.
    const std::shared_ptr<Activity>& activity() const { return m_activity; }
    void setActivity(std::shared_ptr<Activity> activity);

    /// Fails only when the activity is stopped or the machine fails, as when a target does not fit.
    Result<RunReport> run(const Frame& frame);
    /// Runs `commands` in place of the frame's own.
    Result<RunReport> run(const Frame& frame, const CommandList& commands, bool timeDraws);

    /// Goes on with the last frame, whose targets keep what they hold. `frame` lists them, and may add more.
    Result<RunReport> resume(const Frame& frame, const CommandList& commands);

    /// Waits until the driver has drawn the last frame.
    void finish();

    /// A target of the last frame run, as stored: Rgba8 from 8-bit targets, else Rgba32F. Depth comes in red.
    Result<assets::Image> read(TargetView view, Alpha alpha = Alpha::AsStored);

    /// Part of a colour target that is not multisampled, as stored, and row by row from the bottom.
    Result<std::vector<glm::vec4>> read(TargetId target, glm::ivec4 area);

    /// Whether a window can show what keep() gives.
    bool keepsPictures() const;
    /// A copy of a target of the last frame run, which has 8 bits and no multisampling.
    Result<PicturePtr> keep(TargetId target, Wait wait);

    /// The keys of the targets that are still kept. Those that several frames in a row ignore are dropped.
    std::set<std::string> keptTargets() const;

    /// Compiles and links without drawing.
    Diagnostics link(const glsl::Program& program);

    /// How many OpenGL objects the calling thread's devices hold.
    static int objectCount();

private:
    struct State;
    Device(ContextOpener opener, std::unique_ptr<State> state);

    /// Makes the context current, unless it is lost.
    bool isUsable() const;
    Result<void> rebuildIfLost();
    void close();
    /// Runs `work` on a usable context, and fails if that is lost or the activity stopped by the time it returns.
    template <class Work>
    auto supervise(Work work);

    ContextOpener m_opener;
    std::unique_ptr<State> m_state;
    std::shared_ptr<Activity> m_activity = std::make_shared<Activity>();
};

} // namespace sheen::gl
