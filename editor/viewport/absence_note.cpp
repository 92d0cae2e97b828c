#include "editor/viewport/absence_note.h"

#include "editor/commands/material_access.h"
#include "render/pipeline/absence.h"

namespace sheen::editor {
namespace {

QString reasonFor(pipeline::Absence absence) {
    using enum pipeline::Absence;
    switch (absence) {
    case None: break;
    case SwitchedOff: return QObject::tr("it is switched off, or on a layer that the camera leaves out.");
    case OffScreen: return QObject::tr("it is off the screen. Press F to frame it.");
    case NoPass: return QObject::tr("its shader has no pass that this render path draws.");
    case NoColor: return QObject::tr("its ColorMask lets no colour through.");
    case Stencil: return QObject::tr("every pixel fails the stencil test.");
    case Depth: return QObject::tr("every pixel fails the depth test. It is behind something, or ZTest rules it out.");
    case Culled: return QObject::tr("every face is culled. Look from the other side, or try Cull Off.");
    case Clipped: return QObject::tr("every pixel is clipped, by clip(), discard or the alpha test.");
    case NoArea: return QObject::tr("its vertices end up off the screen, or enclose no area.");
    case Unnoticed:
        return QObject::tr("it is drawn, but is transparent, drawn over, or the colour of what is behind it.");
    }
    return {};
}

} // namespace

AbsenceNote::AbsenceNote(Workspace& workspace, Preview& preview, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_preview(preview) {
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_restTimer, &QTimer::timeout, this, &AbsenceNote::look);
    const auto lookLater = [this] {
        ++m_version;
        m_restTimer.start();
    };
    connect(&workspace, &Workspace::sceneChanged, this, lookLater);
    connect(&workspace.session(), &Session::filesChanged, this, lookLater);
    // Until its light is baked, a room is black on black.
    connect(&preview.bake(), &BakeWatcher::changed, this, lookLater);
    for (const auto signal : {&Workspace::cameraChanged, &Workspace::selectionChanged, &Workspace::currentSlotChanged})
        connect(&workspace, signal, this, lookLater);
    for (const auto signal : {&Workspace::switched, &Workspace::selectionChanged, &Workspace::cameraChanged})
        connect(&workspace, signal, this, [this] { setText({}); });
    // An animation may bring it back.
    connect(&workspace, &Workspace::timeChanged, this, [this] {
        if (!m_text.isEmpty() && !m_restTimer.isActive())
            m_restTimer.start();
    });
}

scene::ObjectId AbsenceNote::subject() const {
    const scene::ObjectId object = m_workspace.currentObject();
    const scene::Object* found = m_workspace.scene().objects.find(object);
    // In someone's level, the first material is of no special interest.
    const bool isChosen = !m_workspace.isImported() || m_workspace.selection() == Selection(object);
    return found && found->hasGeometry() && isChosen && m_workspace.scene().picture.empty() ? object
                                                                                            : scene::ObjectId();
}

void AbsenceNote::look() {
    const ShotPtr shot = m_preview.shot();
    if (!subject() || m_preview.isPaused() || m_preview.isStale() || m_preview.size().isEmpty())
        return setText({});
    if (!shot || m_preview.delay() || m_preview.bake().isBusy())
        return m_restTimer.start();
    const pipeline::RenderOptions options{
        .width = m_preview.size().width(), .height = m_preview.size().height(), .mouse = m_preview.mouse()};
    const auto explain = [scene = m_workspace.scene(), object = subject(), options](pipeline::Renderer& renderer) {
        return pipeline::explainAbsence(renderer, scene, object, options);
    };
    const QString name = editor::objectName(m_workspace.scene().objects[subject()]);
    m_preview.enqueueBetweenFrames(
        this, explain, [this, name, version = m_version](const Result<pipeline::Absence>& absence) {
            if (version != m_version)
                return;
            const QString reason = reasonFor(absence.value_or(pipeline::Absence::None));
            setText(reason.isEmpty() ? reason : tr("%1 does not show: %2").arg(name, reason));
        });
}

void AbsenceNote::setText(const QString& text) {
    if (std::exchange(m_text, text) != text)
        emit changed();
}

} // namespace sheen::editor
