#include "editor/viewport/viewport.h"

#include "editor/commands/material_access.h"
#include "editor/theme/theme.h"
#include "editor/viewport/absence_note.h"
#include "editor/viewport/delay_notice.h"
#include "editor/viewport/frame_window.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/shot_painter.h"
#include "editor/widgets/file_dialogs.h"
#include "render/compiler/passes/imported_places.h"
#include "render/pipeline/frame/codes.h"
#include "render/scene/hierarchy.h"

#include <QLoggingCategory>
#include <QMouseEvent>
#include <QPainter>

#include <glm/glm.hpp>

#include <QDropEvent>
#include <QMimeData>
#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

Q_LOGGING_CATEGORY(timingLog, "sheen.timing", QtWarningMsg)

constexpr double orbitDegreesPerPoint = 0.35;
constexpr qsizetype mostNotes = 3;

/// The selected light, else the first that is on.
scene::LightId lightToSwing(const Workspace& workspace) {
    if (const scene::LightId selected = scene::idOf<scene::Light>(workspace.selection()))
        return selected;
    const auto found = std::ranges::find_if(workspace.scene().lights, &scene::Light::enabled);
    return found == workspace.scene().lights.end() ? scene::LightId() : found.id();
}

} // namespace

Viewport::Viewport(Workspace& workspace, Preview& preview, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_preview(preview),
      m_absence(new AbsenceNote(workspace, preview, this)) {
    setAcceptDrops(true);
    setAccessibleName(tr("Viewport"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    new DelayNotice(preview, this);
    m_frameWindow = std::make_unique<FrameWindow>(
        *this, preview,
        FrameWindow::Overlay{[this](QPainter& painter) { paintOverlay(painter); }, [this] { return m_wipe; }});
    connect(&preview.presenter(), &Presenter::presented, this, &Viewport::logFirstFrame, Qt::DirectConnection);
    const auto repaint = &Viewport::refresh;
    connect(&preview, &Preview::shotChanged, this, repaint);
    connect(m_absence, &AbsenceNote::changed, this, repaint);
    connect(&preview, &Preview::comparisonChanged, this, repaint);
    connect(&preview, &Preview::pausedChanged, this, repaint);
    connect(&workspace, &Workspace::framingRequested, this, &Viewport::frameSubject);
    connect(&workspace, &Workspace::selectionChanged, this, repaint);
    const auto guessPivot = [this] {
        m_pivotIsGuess = true;
        findPivot();
    };
    connect(&workspace, &Workspace::switched, this, guessPivot);
    connect(&workspace, &Workspace::cameraChanged, this, guessPivot);
    connect(&workspace, &Workspace::sceneChanged, this, [guessPivot](const scene::Changes& changes) {
        if (changes.camera)
            guessPivot();
    });
    connect(&preview, &Preview::shotChanged, this, [this] {
        if (m_pivotIsGuess && m_preview.shot() && m_preview.shot()->scene.camera == m_workspace.scene().camera) {
            m_pivotIsGuess = false;
            findPivot();
        }
    });
}

Viewport::~Viewport() = default;

void Viewport::refresh() {
    m_frameWindow->update();
}

std::optional<assets::Bounds> Viewport::boundsOf(scene::ObjectId object) const {
    const ShotPtr shot = m_preview.shot();
    std::optional<assets::Bounds> bounds;
    for (std::size_t index = 0; shot && index < shot->rendering.objects.size(); ++index) {
        const pipeline::ObjectReport& report = shot->rendering.objects[index];
        if (report.isDrawn && (!object || scene::isWithin(shot->scene, shot->scene.objects.ids()[index], object)))
            bounds = bounds.value_or(report.bounds).joined(report.bounds);
    }
    return bounds;
}

void Viewport::findPivot() {
    const scene::ObjectId object = m_workspace.currentObject();
    // A model's origin may be far from its middle.
    const std::optional<assets::Bounds> bounds = m_pivotIsGuess ? std::nullopt : boundsOf(object);
    const float depth = lens().depthOf(bounds ? bounds->center() : scene::restingPosition(m_workspace.scene(), object));
    m_distance = depth > 1e-3f ? depth : Orbit().distance;
}

void Viewport::look(const Orbit& orbit) {
    m_workspace.setCamera(orbit.camera);
    m_pivotIsGuess = false;
    m_distance = orbit.distance;
}

void Viewport::frameSubject() {
    const std::optional<assets::Bounds> own = boundsOf(m_workspace.currentObject());
    if (const std::optional<assets::Bounds> bounds = own ? own : boundsOf({}))
        look(orbit().framing(*bounds, static_cast<float>(width()) / static_cast<float>(height())));
}

void Viewport::resetView() {
    // Its view is kept, so nothing of the user's may be left in it.
    if (m_workspace.isImported())
        m_workspace.setCamera(m_workspace.savedScene().camera);
    // Another mesh has moved the saved camera away from where it would be seen.
    else if (!m_workspace.savedScene().objects.empty() && !m_workspace.hasSceneFile() &&
             std::ranges::any_of(m_workspace.scene().objects, scene::isWholeModel))
        return frameSubject();
    scene::Camera camera = m_workspace.scene().camera;
    camera.transform = m_workspace.savedScene().camera.transform;
    camera.orthographicSize = m_workspace.savedScene().camera.orthographicSize;
    m_workspace.setCamera(camera);
    findPivot();
}

void Viewport::resetLights() {
    m_workspace.edit(tr("Put the Lights Back"), [&saved = m_workspace.savedScene()](scene::Scene& scene) {
        for (const scene::LightId id : saved.lights.ids()) {
            if (scene.lights.find(id))
                scene.lights.edit(id).transform = saved.lights[id].transform;
        }
    });
}

void Viewport::setGizmosShown(bool shown) {
    m_gizmosShown = shown;
    refresh();
}

void Viewport::setTool(Tool tool) {
    m_tool = tool;
    refresh();
}

Gizmos Viewport::gizmos() const {
    return {m_workspace.scene(), m_workspace.selection(), lens(), orbit().pivot(), m_tool};
}

bool Viewport::showsGizmos() const {
    return m_gizmosShown && m_workspace.scene().picture.empty() && !m_preview.frameView().showTarget &&
           (m_pointer || m_workspace.selection() != Selection());
}

bool Viewport::isOverWipe(QPointF point) const {
    return m_preview.otherShot() && m_preview.comparison()->mode == Comparison::Mode::Wipe &&
           std::abs(point.x() - m_wipe * width()) <= 12;
}

QStringList Viewport::notes() const {
    QStringList texts;
    const Diagnostics& found = m_preview.diagnostics();
    const auto graphError = std::ranges::find_if(found, [this](const Diagnostic& one) {
        const std::string file = passes::fileBehind(passes::placeInCode(one).file);
        return one.severity == Severity::Error && assets::isGraph(file) &&
               (m_preview.isStale() || (m_workspace.material() && m_workspace.material()->shader == file));
    });
    if (m_preview.isStale())
        texts << (graphError == found.end() ? tr("The code has errors. This is the last version that worked.")
                                            : tr("The graph has errors. This is the last version that worked."));
    else if (graphError != found.end())
        texts << tr("The graph cannot be drawn: %1").arg(QString::fromStdString(graphError->message));
    if (!m_absence->text().isEmpty())
        texts << m_absence->text();
    for (const Diagnostic& diagnostic : found) {
        const bool isNowhereInTheCode = diagnostic.severity == Severity::Error && diagnostic.location.file.empty();
        const bool explainsThePicture = diagnostic.code == code::wrongPipeline ||
                                        diagnostic.code == code::missingScreenTexture ||
                                        diagnostic.code == code::missingLightVariant;
        if (diagnostic.severity == Severity::Note || explainsThePicture || diagnostic.fault == Fault::Machine ||
            isNowhereInTheCode)
            texts << QString::fromStdString(diagnostic.message);
    }
    texts.removeDuplicates();
    return texts;
}

QString Viewport::probedValue() const {
    const ShotPtr shot = m_preview.shot();
    if (!shot || !shot->probe || !m_pointer || m_gesture != Gesture::None)
        return {};
    const std::optional<glm::vec4> value =
        shot->probe->valueAt({(m_pointer->x() + 0.5) / width(), (m_pointer->y() + 0.5) / height()});
    QStringList lines;
    for (int i = 0; value && i < shot->probe->components(); ++i) {
        const float number = (*value)[i];
        const QString text = std::isnan(number)   ? "NaN"
                             : std::isinf(number) ? (number > 0 ? "+Inf" : "-Inf")
                                                  : QString::fromStdString(fmt::format("{}", number));
        lines << (shot->probe->components() == 1 ? text : QString("%1  %2").arg(QChar("xyzw"[i]), text));
    }
    return lines.join('\n');
}

bool Viewport::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::Resize || type == QEvent::Show || type == QEvent::ScreenChangeInternal) && isVisible())
        m_preview.setSize(size() * devicePixelRatioF());
    if (type == QEvent::Leave && m_gesture == Gesture::None) {
        m_pointer.reset();
        m_hot.reset();
        refresh();
    }
    return QWidget::event(event);
}

void Viewport::paintEmptyState(QPainter& painter) const {
    painter.fillRect(rect(), theme::colors().field);
    painter.setPen(theme::colors().mutedText);
    QString text = notes().join("\n\n");
    if (m_preview.isPaused())
        text.clear();
    else if (m_workspace.input().empty())
        text = tr("Drop a shader, a material or a Unity project here, or pick a preset from the gallery.");
    else if (!text.isEmpty())
        text += "\n\n" + tr("You can still edit, check and save.");
    painter.drawText(rect().marginsRemoved({32, 16, 32, 16}), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Viewport::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!m_preview.shot() || m_preview.isPaused())
        return paintEmptyState(painter);
    m_frameWindow->redress();
    if (m_frameWindow->coversViewport())
        return painter.fillRect(rect(), QColor(surroundColor));
    paintShots(painter, rect(), m_preview, m_wipe);
    logFirstFrame();
    paintOverlay(painter);
}

void Viewport::logFirstFrame() {
    if (!m_hasShownFrame.exchange(true))
        qCDebug(timingLog) << "first frame";
}

void Viewport::paintOverlay(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    paintComparisonMarks(painter, rect(), m_preview, m_wipe);
    if (showsGizmos())
        gizmos().paint(painter, m_hot);
    if (const QString value = probedValue(); !value.isEmpty())
        paintReadout(painter, rect(), m_pointer->toPoint(), value);
    if (m_pointer && shaderTakesButton() && !m_workspace.scene().objects.empty())
        paintCaption(painter, rect(), Qt::AlignBottom | Qt::AlignHCenter,
                     tr("The shader has the button. Hold Ctrl to orbit."), 0xdfe2ea);
    QRect room = rect();
    const QStringList texts = notes();
    for (qsizetype i = 0; i < std::min(texts.size(), mostNotes); ++i) {
        const QColor color = i == 0 && m_preview.isStale() ? 0xff9ba0 : 0xdfe2ea;
        room.setTop(paintCaption(painter, room, Qt::AlignTop | Qt::AlignLeft, texts[i], color).bottom() - 3);
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_hot = showsGizmos() ? gizmos().handleAt(*m_pointer) : std::nullopt;
    if (event->button() == Qt::RightButton) {
        m_gesture = Gesture::Light;
    } else if (event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier) {
        m_gesture = Gesture::Pan;
    } else if (isOverWipe(*m_pointer)) {
        m_gesture = Gesture::Wipe;
    } else if (m_hot) {
        m_gesture = Gesture::Handle;
        m_workspace.select(m_hot->target);
    } else if (shaderTakesButton() && !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        m_gesture = Gesture::ForShader;
        tellShader(*m_pointer);
    } else {
        m_gesture = Gesture::Click;
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - m_pointer.value_or(event->position());
    if (m_gesture == Gesture::Click) {
        if (offset.manhattanLength() < 4)
            return;
        m_gesture = Gesture::Orbit;
    }
    const bool entered = !std::exchange(m_pointer, event->position());
    if (m_gesture == Gesture::None || m_gesture == Gesture::ForShader)
        tellShader(*m_pointer);
    if (m_gesture == Gesture::ForShader)
        return;
    if (m_gesture != Gesture::None)
        return drag(m_gesture, offset);
    const std::optional<Handle> hot = showsGizmos() ? gizmos().handleAt(*m_pointer) : std::nullopt;
    setCursor(isOverWipe(*m_pointer) ? Qt::SplitHCursor : hot ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (hot != m_hot || entered || m_preview.probe())
        refresh();
    m_hot = hot;
}

void Viewport::drag(Gesture gesture, QPointF offset) {
    if (gesture == Gesture::Orbit) {
        look(orbit().turned(offset * orbitDegreesPerPoint));
    } else if (gesture == Gesture::Pan) {
        Orbit panned = orbit();
        panned.camera.transform.position -= lens().shift(offset, m_distance);
        look(panned);
    } else if (gesture == Gesture::Wipe) {
        m_wipe = std::clamp(m_wipe + offset.x() / width(), 0.0, 1.0);
    } else if (gesture == Gesture::Handle) {
        m_workspace.edit(gizmos().labelOf(*m_hot), gizmos().dragged(*m_hot, offset), EditStep::Continuing);
    } else if (const scene::LightId light = lightToSwing(m_workspace)) {
        m_workspace.edit(gizmos().labelOf({light}), gizmos().swung(light, offset), EditStep::Continuing);
    }
    refresh();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    if (ended == Gesture::Click)
        pick(event->position());
    if (ended == Gesture::ForShader)
        tellShader(event->position());
    m_workspace.finishEdit();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !isOverWipe(event->position()) && !shaderTakesButton())
        frameSubject();
    else
        mousePressEvent(event);
}

bool Viewport::shaderTakesButton() const {
    return m_preview.shot() && m_preview.shot()->rendering.mouseUse == pipeline::MouseUse::Button;
}

void Viewport::tellShader(QPointF point) {
    assets::Mouse mouse = m_preview.mouse();
    mouse.position = {point.x() / width(), 1 - point.y() / height()};
    const bool wasDown = std::exchange(mouse.isDown, m_gesture == Gesture::ForShader);
    if (mouse.isDown)
        mouse.dragged = mouse.position;
    if (mouse.isDown && !wasDown)
        mouse.pressed = mouse.position;
    m_preview.setMouse(mouse);
}

void Viewport::findSlotAt(QPointF point, std::function<void(scene::MaterialSlot)> found) {
    auto cast = [ray = lens().rayThrough(point), scene = m_workspace.scene(), &store = m_workspace.store()] {
        return slotAlong(ray, scene, store);
    };
    m_workspace.session().loader().run({"pick"}, m_workspace.whileShown(), std::move(cast), std::move(found));
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    // A shader that comes from another program is meant to be opened.
    const AssetKinds kinds = event->source() ? AssetKinds{assets::AssetKind::Material, assets::AssetKind::Shader}
                                             : AssetKinds{assets::AssetKind::Material};
    event->setAccepted(event->mimeData()->urls().size() == 1 && draggedAsset(*event->mimeData(), kinds));
}

void Viewport::dropEvent(QDropEvent* event) {
    const std::string path = event->mimeData()->urls().value(0).toLocalFile().toStdString();
    event->acceptProposedAction();
    findSlotAt(event->position(), [this, path](scene::MaterialSlot slot) {
        if (!scene::materialIn(m_workspace.scene(), slot))
            return m_workspace.notices().requestOpen(path);
        m_workspace.select(slot.object());
        m_workspace.setCurrentSlot(slot);
        replaceMaterial({m_workspace, slot}, path);
    });
}

void Viewport::pick(QPointF point) {
    if (!m_workspace.scene().picture.empty())
        return;
    findSlotAt(point, [this](scene::MaterialSlot slot) {
        if (!m_workspace.scene().objects.find(slot.object()))
            return m_workspace.select({});
        m_workspace.select(slot.object());
        if (scene::materialIn(m_workspace.scene(), slot))
            m_workspace.setCurrentSlot(slot);
    });
}

void Viewport::wheelEvent(QWheelEvent* event) {
    // What is under the pointer, at the depth of the pivot, stays there.
    const QPointF offset = event->position() - QRectF(rect()).center();
    Orbit zoomed = orbit().zoomed(std::exp(static_cast<float>(-event->angleDelta().y()) / 1000));
    zoomed.camera.transform.position +=
        lens().shift(offset, m_distance) - Lens(zoomed.camera, size()).shift(offset, zoomed.distance);
    look(zoomed);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (!arrow.isNull()) {
        const Qt::KeyboardModifiers held = event->modifiers();
        drag(held & Qt::ShiftModifier     ? Gesture::Pan
             : held & Qt::ControlModifier ? Gesture::Light
                                          : Gesture::Orbit,
             arrow * 15);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        look(orbit().zoomed(key == Qt::Key_Minus ? 1.125f : 1 / 1.125f));
    } else if (key == Qt::Key_Escape && m_preview.probe()) {
        m_preview.setProbe({});
    } else if (key == Qt::Key_Escape && m_workspace.selection() != Selection()) {
        m_workspace.select({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sheen::editor
