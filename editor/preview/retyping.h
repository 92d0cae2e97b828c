#pragma once

#include "render/compiler/glsl/retyped_number.h"
#include "render/gl/frame.h"

#include <QObject>
#include <QTimer>

namespace sheen::editor {

/// While one number in the code is retyped or dragged, frames put it into the programs that they already have. The new
/// code is drawn once the number rests.
class Retyping : public QObject {
    Q_OBJECT

public:
    Retyping();

    /// With none, the code may have changed in any way.
    void noteEdit(const std::optional<glsl::RetypedNumber>& number);

    /// The number for the next frame to put into the programs of `last`. None if that frame must draw the newest code,
    /// as it must without a last one.
    std::optional<glsl::RetypedNumber> beginFrame(const gl::Frame* last);

    /// True while a frame of the newest code is still to be asked for.
    bool isUnderWay() const { return m_restTimer.isActive(); }

signals:
    void rested();

private:
    std::optional<glsl::RetypedNumber> m_number;
    bool m_hasOtherEdits = false; ///< Since the last frame began.
    QTimer m_restTimer;
};

} // namespace sheen::editor
