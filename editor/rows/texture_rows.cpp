#include "editor/rows/texture_rows.h"

#include "editor/rows/texture_settings.h"
#include "editor/rows/texture_thumbnail.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/menu_field.h"
#include "editor/widgets/vector_field.h"
#include "render/assets/generate/generators.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/overloaded.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace sheen::editor {
namespace {

using SourceChosen = std::function<void(const assets::TextureSource&)>;

assets::Ramp startingRamp(bool twoDimensional) {
    assets::Ramp ramp{.rows = {{0, {{0, {0, 0, 0, 1}}, {1, {1, 1, 1, 1}}}}}};
    if (twoDimensional)
        ramp.rows = {{0, {{0, {0.2f, 0.45f, 0.9f, 1}}, {1, {1, 0.85f, 0.6f, 1}}}}, {1, ramp.rows.front().stops}};
    return ramp;
}

void askForImage(QWidget* parent, const SourceChosen& choose) {
    askForAsset(parent, QObject::tr("Choose an Image"), {assets::AssetKind::Texture},
                [choose](const std::string& path) { choose({.origin = assets::ImageFile{path}}); });
}

void addGeneratorEntries(QMenu& menu, const assets::TextureSource& current, const TextureRowOptions& options,
                         const SourceChosen& choose) {
    const auto* file = std::get_if<assets::ImageFile>(&current.origin);
    std::vector<assets::Generator> all = assets::generators();
    const bool skiesFirst = options.shape == glsl::TextureShape::Cube;
    for (const bool skies : {skiesFirst, !skiesFirst}) {
        menu.addSeparator();
        for (const assets::Generator& generator : all) {
            if (generator.isSky != skies)
                continue;
            assets::Generated generated{.generator = generator.name};
            if (generator.takesImage && file)
                generated.image = file->path;
            if (options.normalMap &&
                std::ranges::count(generator.parameters, "normalMap", &assets::GeneratorParameter::name))
                generated.parameters["normalMap"] = {1, 0, 0, 0};
            menu.addAction(qt(generator.title), [choose, generated] { choose({.origin = generated}); });
        }
    }
}

void fillSourceMenu(QMenu& menu, QWidget* owner, const assets::TextureSource& current, const TextureRowOptions& options,
                    const SourceChosen& choose) {
    menu.addAction(QObject::tr("None"), [choose] { choose({}); });
    menu.addAction(QObject::tr("Image File…"), [owner, choose] { askForImage(owner, choose); });
    if (options.shape == glsl::TextureShape::Cube)
        menu.addAction(QObject::tr("Six Images"), [choose] { choose({.origin = assets::FaceFiles{}}); });
    if (options.moreSources)
        options.moreSources(menu);
    menu.addSeparator();
    menu.addAction(QObject::tr("Ramp"), [choose] { choose({.origin = startingRamp(false)}); });
    menu.addAction(QObject::tr("2D Ramp"), [choose] { choose({.origin = startingRamp(true)}); });
    addGeneratorEntries(menu, current, options, choose);
}

/// The thumbnail under the label, with the tiling and the offset beside it.
void addTilingRow(Form& form, TextureThumbnail* thumbnail, const Accessor<assets::TextureSlot>& slot,
                  const QString& label) {
    auto* left = new QWidget;
    auto* captions = new QGridLayout(left);
    captions->setContentsMargins({});
    captions->setSpacing(3);
    captions->addWidget(thumbnail, 0, 0, 2, 1);
    captions->setColumnStretch(1, 1);
    auto* right = new QWidget;
    auto* fields = new QVBoxLayout(right);
    fields->setContentsMargins({});
    fields->setSpacing(3);

    const auto addPair = [&](const QString& caption, const char* name, glm::vec2 assets::TextureSlot::*member) {
        auto* text = new ElidedLabel(caption);
        text->setProperty("role", "muted");
        text->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        captions->addWidget(text, fields->count(), 1);
        auto* field = new VectorField(2);
        field->setObjectName(name);
        fields->addWidget(field);
        form.bind(field, label + ' ' + caption,
                  slot[member].as<glm::vec4>([](glm::vec2 pair) { return glm::vec4(pair, 0, 0); },
                                             [](glm::vec4 wide) { return glm::vec2(wide); }));
    };
    addPair(QObject::tr("Tiling"), "tiling", &assets::TextureSlot::tiling);
    addPair(QObject::tr("Offset"), "offset", &assets::TextureSlot::offset);
    form.addRow(new FormRow(left, right));
}

} // namespace

QString textureTitle(const assets::TextureSource& source, const std::string& defaultName) {
    return std::visit(
        Overloaded{[&](std::monostate) {
                       return defaultName.empty() ? QObject::tr("None") : QObject::tr("None (%1)").arg(qt(defaultName));
                   },
                   [](const assets::ImageFile& file) { return qt(fileNameOf(file.path)); },
                   [](const assets::FaceFiles&) { return QObject::tr("Six images"); },
                   [](const assets::Ramp& ramp) {
                       return ramp.rows.size() > 1 ? QObject::tr("2D ramp") : QObject::tr("Ramp");
                   },
                   [](const assets::Generated& generated) {
                       const std::vector<assets::Generator> all = assets::generators();
                       const auto found = std::ranges::find(all, generated.generator, &assets::Generator::name);
                       return qt(found == all.end() ? generated.generator : found->title);
                   }},
        source.origin);
}

FormRow* addTextureRows(Form& outer, Workspace& workspace, const QString& label,
                        const Accessor<assets::TextureSlot>& slot, const TextureRowOptions& options) {
    Form& form = outer.addPart();
    const Accessor<assets::TextureSource> source = slot[&assets::TextureSlot::source];
    auto* thumbnail = new TextureThumbnail(workspace, options.shape, options.defaultName, options.tiling ? 48 : 24);
    auto* sourceField = new MenuField;
    sourceField->setObjectName("source");
    QToolButton* settings = makeIconButton("sliders", QObject::tr("Texture settings"));
    settings->setCheckable(true);
    settings->setChecked(std::holds_alternative<assets::Ramp>(source.read().origin));

    auto* field = new QWidget;
    auto* layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    if (!options.tiling)
        layout->addWidget(thumbnail);
    layout->addWidget(sourceField, 1);
    layout->addWidget(settings);
    FormRow* row = form.addRow(label, field);
    if (options.tiling)
        addTilingRow(form, thumbnail, slot, label);
    form.addWhen([settings, source] { return settings->isChecked() && !source.read().empty(); },
                 [source](Form& rows) { addTextureSettings(rows.addCard(), source); });
    form.onRefresh([=, defaultName = options.defaultName] {
        const assets::TextureSource current = source.read();
        thumbnail->setSource(current);
        sourceField->setText(textureTitle(current, defaultName));
        settings->setEnabled(!current.empty());
    });

    const SourceChosen choose = [&form, source, label, settings,
                                 normalMap = options.normalMap](assets::TextureSource chosen) {
        const auto* file = std::get_if<assets::ImageFile>(&chosen.origin);
        // No .meta says what a loose file is, so the slot does.
        if (normalMap && file && !isFile(assets::metaPathOf(file->path)))
            chosen.normalMap = true;
        settings->setChecked(!chosen.empty() && !file);
        source.write(Form::actionFor(label), chosen);
        form.finishGesture();
    };
    sourceField->setMenuFiller(
        [&form, source, options, choose](QMenu& menu) { fillSourceMenu(menu, &form, source.read(), options, choose); });
    QObject::connect(settings, &QToolButton::clicked, &form, &Form::refresh);
    QObject::connect(thumbnail, &TextureThumbnail::clicked, &form, [&form, choose] { askForImage(&form, choose); });
    QObject::connect(thumbnail, &TextureThumbnail::dropped, &form,
                     [choose](const std::string& path) { choose({.origin = assets::ImageFile{path}}); });
    return row;
}

FormRow* addTextureRows(Form& form, Workspace& workspace, const QString& label,
                        const Accessor<assets::TextureSource>& source, const TextureRowOptions& options) {
    return addTextureRows(
        form, workspace, label,
        source.as<assets::TextureSlot>([](const assets::TextureSource& bare) { return assets::TextureSlot{bare}; },
                                       [](const assets::TextureSlot& slot) { return slot.source; }),
        options);
}

} // namespace sheen::editor
