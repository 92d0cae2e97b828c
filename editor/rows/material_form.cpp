#include "editor/rows/material_form.h"

#include "editor/rows/histogram.h"
#include "editor/rows/material_options.h"
#include "editor/rows/outline_rows.h"
#include "editor/rows/property_label.h"
#include "editor/rows/property_rows.h"
#include "editor/widgets/controls.h"
#include "render/assets/material/material.h"

#include <algorithm>

namespace sheen::editor {
namespace {

/// All that the fields depend on.
QString describeProperties(const passes::Shader& shader) {
    std::string text = shader.path;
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

bool isListed(const lab::Property& property, const MaterialAccess& access, const PropertyFilter& filter) {
    // Unity's inspector never shows these.
    if (assets::isNonModifiable(property))
        return false;
    // An effect's _MainTex is the picture that it is run over.
    const bool isEffectInput = access.slot().effect() && property.name == "_MainTex";
    return filter.showHidden || !(isEffectInput || property.attribute("HideInInspector"));
}

bool isFound(const lab::Property& property, const PropertyFilter& filter) {
    const QString query = filter.search();
    return query.isEmpty() || matchesSearch(propertyLabel(property) + ' ' + qt(property.name), query);
}

QString whyNoProperties(const passes::Shader& shader, const MaterialAccess& access, const PropertyFilter& filter) {
    for (const lab::Property& property : shader.properties)
        if (isListed(property, access, filter) && isFound(property, filter))
            return {};
    return filter.search().isEmpty()
               ? QObject::tr(
                     "This shader has no properties to tune. Those that you add to its Properties block appear here.")
               : QObject::tr("No property matches the search.");
}

void addPropertyList(Form& form, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    const passes::ShaderPtr shader = access.shader();
    const auto firstHistogram =
        std::ranges::find_if(shader->properties, [](const lab::Property& one) { return one.attribute("Histogram"); });
    const Form::Condition notSearching = [filter] { return filter.search().isEmpty(); };

    form.addNote([shader, access, filter] { return whyNoProperties(*shader, access, filter); });
    form.addGradually(shader->properties.size(), [=, &preview](Form& list, std::size_t index) {
        const lab::Property& property = shader->properties[index];
        const bool listed = isListed(property, access, filter);
        if (listed && (property.attribute("Header") || property.attribute("Space"))) {
            if (index > 0 && property.attribute("Header"))
                list.addPart(notSearching).addGap(2);
            addDecorations(list.addPart(notSearching), property);
        }
        if (&property == std::to_address(firstHistogram)) {
            auto* histogram = new Histogram(access, preview);
            Form& part = list.addPart(notSearching);
            part.add(histogram);
            part.onRefresh([histogram] { histogram->update(); });
        }
        if (listed)
            addPropertyRows(list.addPart([property, filter] { return isFound(property, filter); }), access, preview,
                            property);
    });
}

void addShaderRows(Form& form, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    PropertyOutline outline = outlineOf(*access.shader(), filter.showHidden);
    const bool isPlainList = outline.empty();
    if (isPlainList)
        addPropertyList(form, access, preview, filter);
    else
        addOutlineRows(form, access, preview, std::move(outline), filter.search);

    Form& options = form.addPart([filter] { return filter.search().isEmpty(); });
    addKeywordRows(options, access, isPlainList);
    if (access.slot().object())
        options.addSection(QObject::tr("Rendering"), isPlainList, [access](Form& rows) { addQueueRows(rows, access); });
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
