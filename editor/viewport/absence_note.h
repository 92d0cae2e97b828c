#pragma once

#include "editor/preview/preview.h"

namespace sheen::editor {

/// Says why the object being worked on does not show. It looks once the scene has come to rest.
class AbsenceNote : public QObject {
    Q_OBJECT

public:
    AbsenceNote(Workspace& workspace, Preview& preview, QObject* parent);

    /// Empty while it shows.
    const QString& text() const { return m_text; }

signals:
    void changed();

private:
    scene::ObjectId subject() const;
    void look();
    void setText(const QString& text);

    Workspace& m_workspace;
    Preview& m_preview;
    QString m_text;
    int m_version = 0; ///< Answers about earlier ones are dropped.
    QTimer m_restTimer;
};

} // namespace sheen::editor
