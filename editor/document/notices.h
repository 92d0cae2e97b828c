#pragma once

#include "render/compiler/source/diagnostic.h"

#include <QObject>

namespace sheen::editor {

/// What any part of the editor has to tell the user or to ask of the window, which answers these signals.
class Notices : public QObject {
    Q_OBJECT

public:
    /// For the status bar.
    void announce(const QString& message) { emit announced(message); }
    void fail(const Diagnostic& error) { emit failed(error); }
    /// The window asks about unsaved work first.
    void requestOpen(const std::string& input) { emit openRequested(input, {}); }
    /// `focus` is as in scene::LoadOptions.
    void requestOpenAt(const std::string& input, const std::string& focus) { emit openRequested(input, focus); }
    void requestJump(const Location& location) { emit jumpRequested(location); }

signals:
    void announced(const QString& message);
    void failed(const sheen::Diagnostic& error);
    void openRequested(const std::string& input, const std::string& focus);
    void jumpRequested(const sheen::Location& location);
};

} // namespace sheen::editor
