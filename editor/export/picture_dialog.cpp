#include "editor/export/picture_dialog.h"

#include "editor/export/picture_export.h"
#include "editor/preview/preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialog_layout.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/messages.h"
#include "render/assets/export/export.h"
#include "render/assets/output/video_writer.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace sheen::editor {

PictureDialog::PictureDialog(Workspace& workspace, Preview& preview, Kind kind, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_preview(preview), m_kind(kind), m_options(viewportCapture(preview)) {
    const QSettings settings;
    if (const QSize size = settings.value("picture/size").toSize(); !size.isEmpty()) {
        m_options.width = size.width();
        m_options.height = size.height();
    }
    m_options.supersampling = settings.value("picture/supersampling", 1).toInt();
    m_options.transparent = settings.value("picture/transparent").toBool();
    m_sequence.turntable = kind == Kind::Turntable;

    setWindowTitle(kind == Kind::Screenshot  ? tr("Export a Screenshot")
                   : kind == Kind::Animation ? tr("Export an Animation")
                   : kind == Kind::Sequence  ? tr("Export a Frame Sequence")
                                             : tr("Export a Turntable"));
    auto* form = new Form;
    const auto options = bindVariable(m_options, [form] { form->refresh(); });
    if (kind == Kind::Animation)
        addAnimationRows(*form);
    addSizeRows(*form);
    form->addChoice(tr("Supersampling"), options[&pipeline::CaptureOptions::supersampling].as<float>(),
                    {{tr("Off"), 1}, {"2 × 2", 2}, {"3 × 3", 3}, {"4 × 4", 4}, {"8 × 8", 8}});
    form->addToggle(tr("Transparent"), options[&pipeline::CaptureOptions::transparent]);
    form->addNote([this] {
        if (m_options.transparent && m_kind == Kind::Animation)
            return tr("The sky and the background are left out, in GIF and WebM files.");
        return m_options.transparent ? tr("The sky and the background are left out, in PNG and EXR files.") : QString();
    });
    if (kind != Kind::Screenshot)
        addSequenceRows(*form);

    QDialogButtonBox* buttons = layOutDialog(*this, form, tr("Save…"), [this] { chooseFile(); });
    if (kind == Kind::Animation && !assets::findFfmpeg())
        buttons->findChild<QPushButton*>("proceed")->setEnabled(false);
    if (kind != Kind::Screenshot)
        return;
    QPushButton* copy = buttons->addButton(tr("Copy to Clipboard"), QDialogButtonBox::ResetRole);
    copy->setObjectName("copy");
    connect(copy, &QPushButton::clicked, this, [this] {
        copyPicture(m_workspace, m_preview, parentWidget(), m_options);
        accept();
    });
}

void PictureDialog::addAnimationRows(Form& form) {
    const QSettings settings;
    m_videoFormat = std::clamp(settings.value("video/format").toInt(), 0, 2);
    // A GIF counts in hundredths of a second.
    m_sequence = {.frames = std::max(settings.value("video/frames", 75).toInt(), 1),
                  .framesPerSecond = std::max(settings.value("video/framesPerSecond", 25).toFloat(), 1.0f),
                  .loops = settings.value("video/loops", true).toBool()};
    if (const Result<QString> ffmpeg = assets::findFfmpeg(); !ffmpeg)
        form.addNote([text = qt(ffmpeg.error().message)] { return text; })->setProperty("role", "banner");
    form.addChoice(tr("Format"), bindVariable(m_videoFormat, [] {}), {"GIF", "MP4", "WebM"});
}

void PictureDialog::addSizeRows(Form& form) {
    using pipeline::CaptureOptions;
    const auto options = bindVariable(m_options, [&form] { form.refresh(); });
    const CaptureOptions viewport = viewportCapture(m_preview);
    const QSize view(viewport.width, viewport.height);
    const QList<QSize> sizes{view,         view * 2,   {1280, 720},  {1920, 1080},
                             {3840, 2160}, {512, 512}, {1024, 1024}, {2048, 2048}};
    QStringList labels{tr("As the viewport"), tr("Twice the viewport")};
    for (const QSize size : sizes.mid(labels.size()))
        labels << QString("%1 × %2").arg(size.width()).arg(size.height());
    labels << tr("Custom");
    const Accessor<int> preset = options.as<int>(
        [sizes](const CaptureOptions& now) {
            return std::ranges::find(sizes, QSize(now.width, now.height)) - sizes.begin();
        },
        [this, sizes](int index) {
            CaptureOptions chosen = m_options;
            const QSize size = sizes.value(index, {chosen.width, chosen.height});
            chosen.width = size.width();
            chosen.height = size.height();
            return chosen;
        });
    form.addChoice(tr("Size"), preset, labels);
    form.addInteger(tr("Width"), options[&CaptureOptions::width], 1, limits::imageSide);
    form.addInteger(tr("Height"), options[&CaptureOptions::height], 1, limits::imageSide);
}

void PictureDialog::addSequenceRows(Form& form) {
    const auto sequence = bindVariable(m_sequence, [&form] { form.refresh(); });
    form.addInteger(tr("Frames"), sequence[&pipeline::Sequence::frames], 1, 100'000);
    form.addNumber(tr("Frames a second"), sequence[&pipeline::Sequence::framesPerSecond], {1, 240});
    if (m_kind == Kind::Animation)
        form.addToggle(tr("Turntable"), sequence[&pipeline::Sequence::turntable]);
    form.addToggle(tr("Seamless loop"), sequence[&pipeline::Sequence::loops])
        ->setToolTip(tr("The end fades into the beginning"));
    form.addNote([this] {
        const QString seconds = QString::number(m_sequence.frames / m_sequence.framesPerSecond, 'g', 4);
        if (m_kind == Kind::Animation)
            return tr("%1 s from the present time.").arg(seconds);
        return m_sequence.turntable ? tr("The camera circles once in %1 s. Each frame is a numbered file.").arg(seconds)
                                    : tr("%1 s from the present time. Each frame is a numbered file.").arg(seconds);
    });
}

void PictureDialog::accept() {
    const pipeline::CaptureOptions viewport = viewportCapture(m_preview);
    const QSize size(m_options.width, m_options.height);
    QSettings settings;
    const QSize chosen = size == QSize(viewport.width, viewport.height) ? QSize() : size;
    settings.setValue("picture/size", chosen);
    emit m_preview.exportSizeChosen(chosen);
    settings.setValue("picture/supersampling", m_options.supersampling);
    settings.setValue("picture/transparent", m_options.transparent);
    if (m_kind == Kind::Animation) {
        settings.setValue("video/format", m_videoFormat);
        settings.setValue("video/frames", m_sequence.frames);
        settings.setValue("video/framesPerSecond", QString::number(m_sequence.framesPerSecond));
        settings.setValue("video/loops", m_sequence.loops);
    }
    QDialog::accept();
}

void PictureDialog::chooseFile() {
    const assets::Material* material = m_workspace.material();
    const QString name = qt(material ? assets::materialName(*material) : "picture");
    if (m_kind == Kind::Animation) {
        const QString suffix = QStringList{".gif", ".mp4", ".webm"}[m_videoFormat];
        return askToSave(this, windowTitle(), name + suffix, {tr("Animation (*%1)").arg(suffix)},
                         [this](const std::string& path) {
                             saveVideo(m_workspace, m_preview, parentWidget(), path, m_options, m_sequence);
                             accept();
                         });
    }
    QStringList filters{tr("PNG image (*.png)"), tr("OpenEXR image (*.exr)")};
    if (!m_options.transparent)
        filters.insert(1, tr("JPEG image (*.jpg)"));
    askToSave(this, windowTitle(), name + ".png", filters, [this](const std::string& path) {
        const std::string first = pipeline::numberedPath(path, 0);
        if (m_kind == Kind::Screenshot || !isFile(first))
            save(path);
        else
            confirm(this, tr("%1 exists. Replace it and the frames after it?").arg(qt(fileNameOf(first))),
                    tr("Replace"), [this, path] { save(path); });
    });
}

void PictureDialog::save(const std::string& path) {
    savePictures(m_workspace, m_preview, parentWidget(), path, m_options,
                 m_kind == Kind::Screenshot ? std::nullopt : std::optional(m_sequence));
    accept();
}

} // namespace sheen::editor
