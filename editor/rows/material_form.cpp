#include "editor/rows/material_form.h"

#include "editor/commands/material_commands.h"
#include "editor/rows/material_options.h"
#include "editor/rows/outline_rows.h"
#include "editor/widgets/controls.h"
#include "render/assets/base/formats.h"
#include "render/assets/material/category_sidecar.h"
#include "render/assets/material/material.h"
#include "render/assets/material/sidecar.h"

#include <algorithm>

namespace sheen::editor {
namespace {

/// All that the fields depend on.
QString describeProperties(const passes::Shader& shader) {
    std::string text =
        shader.path + shader.name + shader.customEditor + std::string(shader.sidecar ? shader.sidecar->text() : "");
    text += assets::categorySidecarText(shader);
    for (const lab::Property& property : shader.properties) {
        text += fmt::format("{}\n{}\n{} {} {} {}\n", property.name, property.label, static_cast<int>(property.type),
                            property.minimum, property.maximum, property.defaultTexture);
        for (const lab::Attribute& attribute : property.attributes) {
            text += '[' + attribute.name;
            for (const std::string& argument : attribute.arguments)
                text += ',' + argument;
        }
    }
    return qt(text);
}

void addModeRow(Form& form, const MaterialAccess& access) {
    const assets::SidecarPtr sidecar = assets::sidecarOf(*access.shader());
    if (!sidecar)
        return;
    const std::vector<assets::Sidecar::Mode>& modes = sidecar->modes;
    const auto own = std::ranges::find(modes, access.shader()->name, &assets::Sidecar::Mode::shader);
    if (own == modes.end())
        return;
    QStringList labels;
    for (const assets::Sidecar::Mode& mode : modes)
        labels << qt(mode.label);
    const Accessor<int> index{
        [current = static_cast<int>(own - modes.begin())] { return current; },
        [access, sidecar](const QString&, int chosen) { changeMode(access, sidecar->modes[chosen].shader); }};
    form.addChoice(QObject::tr("Mode"), index, labels)->setObjectName("mode");
}

void addShaderRows(Form& form, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    PropertyOutline outline = outlineOf(*access.shader(), filter.showHidden);
    // An effect's _MainTex is the picture that it is run over.
    if (access.slot().effect() && !filter.showHidden)
        std::erase_if(outline.items,
                      [](const OutlineItem& row) { return row.property && row.property->name == "_MainTex"; });
    const bool isPlainList = !outline.hasSections;
    if (!isPlainList)
        form.widenLabels();
    if (outline.isGuess)
        form.addNote([name = qt(access.shader()->customEditor)] {
            return QObject::tr("The custom inspector %1 is C#, and is not running. A sidecar can stand in for it.")
                .arg(name);
        });
    if (outline.items.empty())
        form.addNote([isGraph = assets::isGraph(access.material().shader)] {
            return isGraph ? QObject::tr("This graph has no properties to tune.")
                           : QObject::tr("This shader has no properties to tune. Those that you add to its Properties "
                                         "block appear here.");
        });
    addModeRow(form.addPart([filter] { return filter.search().isEmpty(); }), access);
    addOutlineRows(form, access, preview, std::move(outline.items), filter.search);

    Form& options = form.addPart([filter] { return filter.search().isEmpty(); });
    addKeywordRows(options, access, isPlainList);
    if (access.slot().object())
        options.addSection(QObject::tr("Queue"), isPlainList, [access](Form& rows) { addQueueRows(rows, access); });
}

} // namespace

void addMaterialForm(Form& outer, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    Form& form = outer.addPart();
    form.reserveMenuSpace();
    form.addNote([access] { return access.shader() ? QString() : QObject::tr("Loading the shader…"); });
    form.addGroup(
        [access, described = passes::ShaderPtr(), description = QString()]() mutable {
            if (const passes::ShaderPtr shader = access.shader(); shader != described) {
                described = shader;
                description = shader ? describeProperties(*shader) : QString();
            }
            return description;
        },
        [access, &preview, filter](Form& rows) { addShaderRows(rows, access, preview, filter); });
}

} // namespace sheen::editor
