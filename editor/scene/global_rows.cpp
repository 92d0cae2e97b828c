#include "editor/scene/global_rows.h"

#include "editor/commands/material_access.h"
#include "editor/commands/scene_binding.h"
#include "editor/preview/preview.h"
#include "editor/rows/driver_rows.h"
#include "editor/rows/texture_rows.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menu_field.h"
#include "render/compiler/fold/fold.h"

#include <QMenu>
#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>

namespace sheen::editor {
namespace {

/// The numbers, vectors and textures that the frame's draws read but were not given, each with a value to start from.
assets::Values unsetUniforms(const gl::Frame& frame) {
    assets::Values unset;
    for (const pipeline::BoundDraw& bound : pipeline::drawsOf(frame)) {
        const gl::Draw* draw = bound.draw;
        const auto offer = [&](const std::string& name, assets::Value value) {
            const gl::UniformName key(name);
            const bool isSet = !draw->numbers(key).empty() || draw->texture(key);
            if (!isSet && !name.starts_with("unity_") && !gl::textureMeasuredBy(name))
                unset.emplace(name, std::move(value));
        };
        const glsl::Program& program = fold::generalOf(*draw->program);
        for (const glsl::Uniform& uniform : program.uniforms)
            if (uniform.rows == 1 && uniform.arraySize == 0)
                offer(uniform.name, uniform.columns == 1 ? assets::Value(0.0f) : glm::vec4(0));
        for (const glsl::Sampler& sampler : program.samplers)
            offer(sampler.textureName, assets::TextureSlot());
    }
    return unset;
}

void fillGlobalMenu(QMenu& menu, Workspace& workspace, const Preview& preview) {
    const ShotPtr shot = preview.shot();
    for (const auto& unset : shot ? unsetUniforms(*shot->rendering.frame) : assets::Values())
        menu.addAction(qt(unset.first), [&workspace, unset] {
            workspace.edit(QObject::tr("Add Global"), [&](scene::Scene& scene) { scene.globals.insert(unset); });
        });
    if (menu.isEmpty())
        menu.addAction(QObject::tr("Every uniform in this frame has a value"))->setEnabled(false);
}

void addGlobalRow(Form& form, Workspace& workspace, const std::string& name) {
    const auto value = bindScene(workspace, &scene::Scene::globals).part<assets::Value>([name](assets::Values& all) {
        return all.contains(name) ? &all[name] : nullptr;
    });
    const QString label = qt(name);
    const assets::Value now = value.read();
    FormRow* row = nullptr;
    if (std::holds_alternative<float>(now))
        row = form.addNumber(label, alternativeOf<float>(value));
    else if (std::holds_alternative<glm::vec4>(now))
        row = form.addVector(label, alternativeOf<glm::vec4>(value));
    else if (const auto* list = std::get_if<std::vector<float>>(&now))
        row = form.addRow(label, makeNote(QObject::tr("Numbers: %n", nullptr, static_cast<int>(list->size()))));
    else
        row = addTextureRows(form, workspace, label, alternativeOf<assets::TextureSlot>(value), {});
    const bool canBeDriven = std::holds_alternative<float>(now) || std::holds_alternative<glm::vec4>(now);
    const DrivenKind kind = std::holds_alternative<float>(now) ? DrivenKind::Number : DrivenKind::Vector;
    row->setMenu([&workspace, name, canBeDriven, kind](QMenu& menu) {
        if (canBeDriven)
            addDriverEntries(menu, kind, [&workspace, name](assets::Driver::Curve curve) {
                workspace.edit(QObject::tr("Drive %1").arg(qt(name)),
                               [&](scene::Scene& scene) { scene.globalDrivers[name] = {curve}; });
            });
        menu.addAction(QObject::tr("Delete"), [&workspace, name] {
            workspace.edit(QObject::tr("Delete %1").arg(qt(name)), [&](scene::Scene& scene) {
                scene.globals.erase(name);
                scene.globalDrivers.erase(name);
            });
        });
    });
    const auto driver = driverIn(bindScene(workspace, &scene::Scene::globalDrivers), name);
    form.onRefresh([row, driver] { row->field()->setEnabled(!driver.read()); });
    addDriverCard(form, driver, kind);
}

std::string globalKeywordsText(const passes::Keywords& keywords) {
    return fmt::format("{}", fmt::join(keywords, " "));
}

passes::Keywords parseKeywords(const std::string& text) {
    passes::Keywords keywords;
    for (const QString& word : qt(text).split(QRegularExpression("\\W+"), Qt::SkipEmptyParts))
        keywords.insert(word.toStdString());
    return keywords;
}

} // namespace

void addGlobalRows(Form& form, Workspace& workspace, Preview& preview) {
    form.reserveMenuSpace();
    const auto namesAndTypes = [&workspace] {
        QString key;
        for (const auto& [name, value] : workspace.scene().globals)
            key += qt(name) + QString::number(value.index());
        return key;
    };
    form.addGroup(namesAndTypes, [&workspace](Form& rows) {
        for (const auto& global : workspace.scene().globals)
            addGlobalRow(rows, workspace, global.first);
    });
    auto* add = new MenuField;
    add->setText(QObject::tr("A uniform with no value…"));
    add->setMenuFiller([&workspace, &preview](QMenu& menu) { fillGlobalMenu(menu, workspace, preview); });
    form.addRow(QObject::tr("Add"), add);
    form.addText(
        QObject::tr("Keywords"),
        bindScene(workspace, &scene::Scene::globalKeywords).as<std::string>(globalKeywordsText, parseKeywords));
}

} // namespace sheen::editor
