#include "editor/preview/retyping.h"

#include <algorithm>

namespace sheen::editor {

Retyping::Retyping() {
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(std::chrono::milliseconds(150));
    connect(&m_restTimer, &QTimer::timeout, this, [this] {
        noteEdit(std::nullopt);
        emit rested();
    });
}

void Retyping::noteEdit(const std::optional<glsl::RetypedNumber>& number) {
    const bool goesOn = number && (!m_number || (m_number->file == number->file && m_number->offset == number->offset));
    m_hasOtherEdits = m_hasOtherEdits || !goesOn;
    m_number = m_hasOtherEdits ? std::nullopt : number;
    if (m_number)
        m_restTimer.start();
    else
        m_restTimer.stop();
}

std::optional<glsl::RetypedNumber> Retyping::beginFrame(const gl::Frame* last) {
    const auto takesIt = [this](const gl::Command& command) {
        const auto* draw = std::get_if<gl::Draw>(&command);
        return draw && glsl::takesNumber(*draw->program, *m_number);
    };
    if (m_number && (!last || std::ranges::none_of(last->commands, takesIt)))
        noteEdit(std::nullopt);
    m_hasOtherEdits = false;
    return m_number;
}

} // namespace sheen::editor
