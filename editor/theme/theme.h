#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

// The style sheet knows these dynamic properties: role="heading", "muted" or "banner" on a label, role="primary" on a
// push button, and role="card" on a frame.
namespace sheen::editor::theme {

enum class Mode { Dark, Light };

struct Colors {
    QColor window; ///< Bars and the gaps between panels.
    QColor panel;  ///< Behind a panel's content.
    QColor field;  ///< Inputs and grooves.
    QColor raised; ///< Buttons, cards and menus.
    QColor hover;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor error;
    QColor warning;
    QColor success;

    QColor code; ///< Behind source text.
    QColor currentLine;
    QColor comment;
    QColor keyword;
    QColor type;
    QColor function;
    QColor number;
    QColor string;
    QColor directive;
    QColor property;
    QColor shaderLab;
};

/// Restyles the whole application. Widgets that keep a colour refresh it on QEvent::PaletteChange.
void apply(Mode mode);
Mode mode();
const Colors& colors();

QFont codeFont();

/// resources/icons/NAME.svg, which follows the theme at any size. Only the drawing's coverage counts, not its colours.
QIcon icon(const QString& name, QColor Colors::*tint = &Colors::text);

} // namespace sheen::editor::theme
