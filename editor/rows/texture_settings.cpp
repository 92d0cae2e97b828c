#include "editor/rows/texture_settings.h"

#include "editor/rows/ramp_canvas.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "render/assets/generate/generators.h"
#include "render/compiler/source/files.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace sheen::editor {
namespace {

using assets::Generated;
using assets::Ramp;

void addImagePathRow(Form& form, const QString& label, const Accessor<std::string>& path) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, &form, [&form, label, path] {
        askForAsset(&form, label, {assets::AssetKind::Texture}, [&form, label, path](const std::string& chosen) {
            path.write(Form::actionFor(label), chosen);
            form.finishGesture();
        });
    });
    form.onRefresh([button, read = path.read] {
        button->setText(read().empty() ? QObject::tr("Choose…") : withoutMnemonics(qt(fileNameOf(read()))));
    });
    form.addRow(label, button);
}

void addGeneratorParameter(Form& form, const Accessor<Generated>& generated,
                           const assets::GeneratorParameter& parameter) {
    using Kind = assets::GeneratorParameter::Kind;
    const Accessor<glm::vec4> value = generated.part<glm::vec4>([parameter](Generated& whole) {
        return &whole.parameters.try_emplace(parameter.name, parameter.defaultValue).first->second;
    });
    const Accessor<float> number =
        value.as<float>([](glm::vec4 wide) { return wide.x; }, [](float x) { return glm::vec4(x, 0, 0, 0); });
    const QString label = qt(parameter.label);
    FormRow* row =
        parameter.kind == Kind::Color ? form.addColor(label, value)
        : parameter.kind == Kind::Toggle
            ? form.addToggle(label, number.as<bool>())
            : form.addSlider(label, number, {parameter.minimum, parameter.maximum, parameter.kind == Kind::Integer});
    row->setObjectName(qt(parameter.name));
}

void addGeneratorRows(Form& form, const Accessor<Generated>& generated) {
    const std::vector<assets::Generator> all = assets::generators();
    const auto generator = std::ranges::find(all, generated.read().generator, &assets::Generator::name);
    if (generator == all.end())
        return;
    if (generator->takesImage)
        addImagePathRow(form, QObject::tr("Image"), generated[&Generated::image]);
    for (const assets::GeneratorParameter& parameter : generator->parameters)
        addGeneratorParameter(form, generated, parameter);
}

/// The middle of the widest gap between rows, or the far edge when there is only one.
float freeRowPosition(const Ramp& ramp) {
    std::vector<float> positions;
    for (const Ramp::Row& row : ramp.rows)
        positions.push_back(row.position);
    std::ranges::sort(positions);
    float best = positions.empty() || positions.front() < 0.5f ? 1 : 0;
    float widest = 0;
    for (std::size_t index = 1; index < positions.size(); ++index) {
        if (const float gap = positions[index] - positions[index - 1]; gap > widest) {
            widest = gap;
            best = positions[index] - gap / 2;
        }
    }
    return best;
}

void addRampRowControls(Form& form, RampCanvas* canvas, const Accessor<Ramp>& ramp) {
    auto* controls = new QWidget;
    auto* layout = new QHBoxLayout(controls);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    auto* count = new ElidedLabel;
    QToolButton* add = makeIconButton("plus", QObject::tr("Add a row, making the ramp two-dimensional"));
    QToolButton* remove = makeIconButton("minus", QObject::tr("Remove the current row"));
    layout->addWidget(count, 1);
    layout->addWidget(add);
    layout->addWidget(remove);
    QObject::connect(add, &QToolButton::clicked, &form, [&form, canvas, ramp] {
        canvas->addRow(freeRowPosition(ramp.read()));
        form.finishGesture();
    });
    QObject::connect(remove, &QToolButton::clicked, &form, [&form, canvas] {
        canvas->removeRow();
        form.finishGesture();
    });
    form.onRefresh([count, remove, ramp] {
        const std::size_t rows = ramp.read().rows.size();
        count->setText(QString::number(rows));
        remove->setEnabled(rows > 1);
    });
    form.addRow(QObject::tr("Rows"), controls);
}

void addRampRows(Form& form, const Accessor<Ramp>& ramp) {
    auto* canvas = new RampCanvas;
    form.add(canvas);
    form.bind(canvas, QObject::tr("Ramp"), ramp);
    const Accessor<Ramp::Stop> stop = ramp.part<Ramp::Stop>([canvas](Ramp& whole) -> Ramp::Stop* {
        if (canvas->currentRow() >= whole.rows.size())
            return nullptr;
        std::vector<Ramp::Stop>& stops = whole.rows[canvas->currentRow()].stops;
        return canvas->currentStop() < stops.size() ? &stops[canvas->currentStop()] : nullptr;
    });
    const FormRow* color = form.addColor(QObject::tr("Colour"), stop[&Ramp::Stop::color]);
    form.addSlider(QObject::tr("Position"), stop[&Ramp::Stop::position], {0, 1});
    form.addEnum(QObject::tr("Blend"), ramp[&Ramp::blend],
                 {QObject::tr("Linear"), QObject::tr("Smooth"), QObject::tr("Steps")});
    addRampRowControls(form, canvas, ramp);
    QObject::connect(canvas, &RampCanvas::currentChanged, &form, &Form::refresh);
    QObject::connect(canvas, &RampCanvas::stopActivated, static_cast<ColorField*>(color->field()), &ColorField::click);
}

/// A choice whose first entry leaves the setting to the texture's own .meta or generator.
template <class T>
void addOverrideRow(Form& form, const QString& label, const Accessor<std::optional<T>>& setting,
                    const QStringList& labels) {
    form.addChoice(label,
                   setting.template as<int>(
                       [](std::optional<T> value) { return value ? static_cast<int>(*value) + 1 : 0; },
                       [](int index) { return index ? std::optional(static_cast<T>(index - 1)) : std::nullopt; }),
                   QStringList(QObject::tr("Automatic")) + labels);
}

void addSamplingRows(Form& form, const Accessor<assets::TextureSource>& source) {
    using Source = assets::TextureSource;
    const QStringList offOn{QObject::tr("Off"), QObject::tr("On")};
    addOverrideRow(form, QObject::tr("Filter"), source[&Source::filter],
                   {QObject::tr("Point (no filter)"), QObject::tr("Bilinear"), QObject::tr("Trilinear")});
    addOverrideRow(form, QObject::tr("Wrap"), source[&Source::wrap],
                   {QObject::tr("Repeat"), QObject::tr("Clamp"), QObject::tr("Mirror"), QObject::tr("Mirror once")});
    addOverrideRow(form, QObject::tr("Mipmaps"), source[&Source::mipmaps], offOn);
    addOverrideRow(form, QObject::tr("sRGB"), source[&Source::srgb], offOn);
    addOverrideRow(form, QObject::tr("Normal map"), source[&Source::normalMap], offOn);
}

void addFaceRows(Form& form, const Accessor<assets::FaceFiles>& faces) {
    const char* const names[] = {"+X", "−X", "+Y", "−Y", "+Z", "−Z"};
    for (std::size_t face = 0; face < std::size(names); ++face)
        addImagePathRow(form, names[face],
                        faces.part<std::string>([face](assets::FaceFiles& whole) { return &whole.paths[face]; }));
}

} // namespace

void addTextureSettings(Form& form, const Accessor<assets::TextureSource>& source) {
    const auto origin = source[&assets::TextureSource::origin];
    const Accessor<Generated> generated = alternativeOf<Generated>(origin);
    form.addGroup([generated] { return qt(generated.read().generator); },
                  [generated](Form& rows) { addGeneratorRows(rows, generated); });
    form.addWhen([origin] { return std::holds_alternative<Ramp>(origin.read()); },
                 [origin](Form& rows) { addRampRows(rows, alternativeOf<Ramp>(origin)); });
    form.addWhen([origin] { return std::holds_alternative<assets::FaceFiles>(origin.read()); },
                 [origin](Form& rows) { addFaceRows(rows, alternativeOf<assets::FaceFiles>(origin)); });
    form.addSection(QObject::tr("Sampling"), std::holds_alternative<assets::ImageFile>(origin.read()),
                    [source](Form& rows) { addSamplingRows(rows, source); });
}

} // namespace sheen::editor
