#pragma once

#include <functional>

namespace sheen::pipeline {

/// How a frame gets its baked light.
struct BakeRequest {
    enum class Wait {
        Finish,     ///< The frame waits for the whole bake.
        Background, ///< It takes the best so far, and the bake goes on afterwards.
        Reuse       ///< It takes what the frame before had, and starts nothing.
    };

    Wait wait = Wait::Finish;
    /// Hears the share that is done while the frame waits, and may give false to stop it.
    std::function<bool(float)> progress;
};

} // namespace sheen::pipeline
