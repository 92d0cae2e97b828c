#pragma once

#include "render/gl/frame.h"

#include <atomic>
#include <chrono>
#include <mutex>

namespace sheen::gl {

/// What a device is busy with, for other threads to watch and to stop.
class Activity {
public:
    enum class Step {
        Preparing, ///< Anything outside the driver.
        Compiling,
        Drawing
    };

    struct Status {
        Step step = Step::Preparing;
        /// The program that is being compiled, or the one most likely to make drawing slow. These may be empty.
        Location location;
        std::any label;                              ///< Its draw's.
        std::chrono::steady_clock::time_point since; ///< When the driver was handed this frame or program.
    };

    Status status() const;

    /// Makes the device fail its frame, and all that follow, as soon as it can. A driver's compiler and a draw that a
    /// GPU has begun cannot be interrupted.
    void stop();
    bool isStopped() const { return m_stopped; }

    // For the device.
    void report(Step step, const Draw* draw = nullptr);
    void report(Step step, Location location);
    /// `word` is memory that running shaders read, and that stop() sets. It may be null.
    void setStopWord(volatile std::int32_t* word);

private:
    void publish(Status status);

    mutable std::mutex m_mutex;
    Status m_status;
    std::atomic<bool> m_stopped = false;
    volatile std::int32_t* m_stopWord = nullptr;
};

} // namespace sheen::gl
