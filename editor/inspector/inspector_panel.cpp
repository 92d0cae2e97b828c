#include "editor/inspector/inspector_panel.h"

#include "editor/commands/material_commands.h"
#include "editor/commands/material_values.h"
#include "editor/commands/preset_text.h"
#include "editor/inspector/shader_defaults.h"
#include "editor/inspector/users.h"
#include "editor/rows/material_form.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menu_field.h"
#include "editor/widgets/painting.h"
#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <set>

namespace sheen::editor {

namespace {

/// The material's own name, and what holds it.
QString slotTitle(const Workspace& workspace, scene::MaterialSlot slot) {
    const assets::Material* material = scene::materialAt(workspace.scene(), slot);
    if (!material)
        return {};
    QString name = qt(assets::materialName(*material));
    if (assets::isPresetInput(material->origin))
        name = assets::findPreset(material->origin)
                   .map([](const assets::Preset& preset) { return presetText(preset.title); })
                   .value_or(name);
    return name + " · " + holderName(workspace.scene(), slot);
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace, Preview& preview, Saver& saver, QWidget* parent)
    : Panel(parent), m_workspace(workspace), m_preview(preview), m_saver(saver), m_slotField(new MenuField),
      m_shaderField(new MenuField), m_search(makeSearchField(tr("Search"))),
      m_form(new Form([&workspace] { workspace.finishEdit(); })) {
    m_slotField->setObjectName("material");
    m_slotField->setAccessibleName(tr("Material"));
    m_slotField->setMenuFiller([this](QMenu& menu) { fillSlotMenu(menu); });
    QToolButton* actions = makeIconButton("more", tr("Material actions"));
    actions->setObjectName("materialActions");
    attachMenu(*actions, [this](QMenu& menu) { fillActionMenu(menu); });
    QToolButton* users = makeIconButton("link", tr("Used by"));
    users->setObjectName("usedBy");
    connect(users, &QToolButton::clicked, this, [this] { showUsers(m_workspace, *window()); });
    m_form->onRefresh([this, users] { users->setVisible(canHaveUsers(m_workspace)); });

    QBoxLayout* tools = makeToolRow();
    tools->addWidget(m_slotField, 3);
    tools->addWidget(users);
    tools->addWidget(actions);
    column().addLayout(tools);
    m_shaderField->setObjectName("shader");
    m_shaderField->setAccessibleName(tr("Shader"));
    m_shaderField->setOpener([this] { chooseShader(access(), *window()); });
    QBoxLayout* second = makeToolRow();
    second->setContentsMargins(8, 0, 6, 4);
    second->addWidget(m_shaderField, 4);
    second->addWidget(m_search, 3);
    column().addLayout(second);
    column().addWidget(makeOverrideBar());
    m_form->rememberFolds();
    column().addWidget(new MaterialOffer(workspace));
    column().addWidget(makeScrollArea(m_form));

    QLabel* empty = makeEmptyState(tr("Open a shader or a material, or pick a preset from the gallery."));
    m_form->add(empty);
    m_form->showWhen(empty, [this] { return !m_workspace.material(); });
    m_form->addGroup([this] { return layoutKey(); },
                     [this](Form& form) {
                         addMaterialForm(form, access(), m_preview,
                                         {.search = [this] { return m_search->text(); }, .showHidden = m_showHidden});
                     });

    connect(&workspace, &Workspace::sceneChanged, this, &InspectorPanel::invalidate);
    connect(&workspace, &Workspace::currentSlotChanged, this, &InspectorPanel::invalidate);
    connect(&workspace.shaders(), &ShaderSet::changed, this, &InspectorPanel::invalidate);
    connect(m_search, &QLineEdit::textChanged, this, &InspectorPanel::invalidate);
}

NoticeBar* InspectorPanel::makeOverrideBar() {
    auto* bar = new NoticeBar;
    bar->setObjectName("overrides");
    bar->hide();
    QPushButton* apply = bar->addButton(tr("Apply"));
    QPushButton* revert = bar->addButton(tr("Revert"));
    connect(apply, &QPushButton::clicked, this, [this] { applyOverride(access(), nullptr); });
    connect(revert, &QPushButton::clicked, this, [this] { revertOverride(access(), nullptr); });
    m_form->onRefresh([this, bar, apply, revert] {
        const assets::MaterialParts& parts = access().material().overrides.parts;
        const QString file = qt(fileNameOf(access().material().origin));
        bar->setText(parts.properties.empty()
                         ? tr("Scene overrides")
                         : tr("Scene overrides: %n", nullptr, static_cast<int>(parts.properties.size())));
        apply->setToolTip(plainToolTip(tr("Apply to %1").arg(file)));
        revert->setToolTip(plainToolTip(tr("Revert to %1").arg(file)));
        if (parts.empty() != bar->isHidden() && bar->parentWidget())
            bar->setVisible(!parts.empty());
    });
    return bar;
}

void InspectorPanel::refresh() {
    const passes::ShaderPtr shader = m_workspace.shader();
    const QString name = shader ? qt(shader->name) : QString();
    m_slotField->setText(slotTitle(m_workspace, m_workspace.currentSlot()));
    m_shaderField->setText(name.section('/', -1));
    m_shaderField->setToolTip(plainToolTip(tr("Shader: %1").arg(name)));
    m_shaderField->setEnabled(m_workspace.material() != nullptr);
    m_form->refresh();
}

QString InspectorPanel::layoutKey() const {
    const scene::MaterialSlot slot = m_workspace.currentSlot();
    if (!m_workspace.material())
        return {};
    return qt(fmt::format("{} {} {} {}", slot.object().number, slot.effect().number, slot.submesh, m_showHidden));
}

void InspectorPanel::fillSlotMenu(QMenu& menu) {
    constexpr int mostEntries = 40;
    const scene::Scene& scene = m_workspace.scene();
    std::set<scene::MaterialId> listed;
    for (const scene::MaterialSlot slot : scene::materialSlots(scene)) {
        // An imported scene lists each material once. The current object's slots are always there.
        const bool isRepeat = m_workspace.isImported() && !listed.insert(scene::materialIn(scene, slot)).second;
        if (slot.object() && slot.holder != m_workspace.currentSlot().holder &&
            (isRepeat || menu.actions().size() >= mostEntries))
            continue;
        QAction* entry = menu.addAction(withoutMnemonics(slotTitle(m_workspace, slot)),
                                        [this, slot] { m_workspace.setCurrentSlot(slot); });
        entry->setCheckable(true);
        entry->setChecked(slot == m_workspace.currentSlot());
    }
}

void InspectorPanel::fillActionMenu(QMenu& menu) {
    const passes::ShaderPtr shader = m_workspace.shader();
    menu.addAction(theme::icon("new"), tr("New Material…"),
                   [this] { makeMaterial(m_workspace, m_saver, Saver::Values::Defaults); });
    menu.addAction(tr("Duplicate Material…"), [this] { makeMaterial(m_workspace, m_saver, Saver::Values::Copied); })
        ->setEnabled(shader != nullptr);
    menu.addSeparator();
    menu.addAction(theme::icon("copy"), tr("Copy Values"), [this] { copyValues(access()); })
        ->setEnabled(shader != nullptr);
    menu.addAction(tr("Paste Values"), [this] { pasteValues(access()); })->setEnabled(shader && canPasteValues());
    menu.addSeparator();
    menu.addAction(theme::icon("reset"), tr("Reset All to Defaults"), this, &InspectorPanel::resetAll)
        ->setEnabled(shader != nullptr);
    menu.addAction(theme::icon("code"), tr("Write These Values as the Shader's Defaults"), this,
                   &InspectorPanel::writeDefaults)
        ->setEnabled(shader && !editsForDefaults(*m_workspace.material(), *shader).empty());
    menu.addSeparator();
    menu.addAction(theme::icon("open"), tr("Replace with a Material or Shader…"),
                   [this] { askForMaterial(access(), this); })
        ->setEnabled(m_workspace.material() != nullptr);
    QAction* hidden = menu.addAction(tr("Show Hidden Properties"), [this] {
        m_showHidden = !m_showHidden;
        invalidate();
    });
    hidden->setCheckable(true);
    hidden->setChecked(m_showHidden);
}

void InspectorPanel::resetAll() {
    const passes::ShaderPtr shader = m_workspace.shader();
    if (!shader)
        return;
    access().edit(tr("Reset All to Defaults"), [&](assets::Material& material) {
        for (const lab::Property& property : shader->properties)
            access().reset(material, property);
        // Rules may have set values that came before theirs.
        for (const lab::Property& property : shader->properties)
            material.values.erase(property.name);
        material.keywords.clear();
        material.queue = -1;
        if (material.keywordsAreSaved)
            material.keywords = assets::keywordsOf({.shader = material.shader}, *shader);
    });
}

void InspectorPanel::writeDefaults() {
    const passes::ShaderPtr shader = m_workspace.shader();
    if (!shader || !shader->source)
        return;
    const std::vector<Edit> edits = editsForDefaults(*m_workspace.material(), *shader);
    if (!m_workspace.sources().edit(*shader->source, edits)) {
        m_workspace.notices().announce(
            tr("No defaults were written: the code is read-only, or has errors to fix first."));
        return;
    }
    // A bare shader has no material file, so values that the code now holds would only ask to be saved again.
    if (m_workspace.material()->origin == shader->path)
        access().edit(tr("Write Defaults"), [&](assets::Material& material) {
            for (const lab::Property& property : shader->properties)
                if (!property.isTexture())
                    material.values.erase(property.name);
        });
    m_workspace.notices().announce(
        tr("Defaults written into %1: %n. Textures stay with the material.", nullptr, static_cast<int>(edits.size()))
            .arg(qt(fileNameOf(shader->path))));
}

} // namespace sheen::editor
