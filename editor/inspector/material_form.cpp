#include "editor/inspector/material_form.h"

#include "editor/inspector/histogram.h"
#include "editor/inspector/material_options.h"
#include "editor/inspector/property_rows.h"
#include "editor/widgets/controls.h"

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
    // An effect's _MainTex is the picture that it is run over.
    const bool isEffectInput =
        access.slot().holder == scene::MaterialSlot::Holder::Effect && property.name == "_MainTex";
    return filter.showHidden || !(isEffectInput || property.attribute("HideInInspector"));
}

bool isFound(const lab::Property& property, const PropertyFilter& filter) {
    return matchesSearch(qt(property.label + ' ' + property.name), filter.search());
}

QString whyNoProperties(const MaterialAccess& access, const PropertyFilter& filter) {
    const passes::ShaderPtr shader = access.shader();
    if (!shader)
        return QObject::tr("Loading the shader…");
    for (const lab::Property& property : shader->properties)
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

    Form& options = form.addPart(notSearching);
    addKeywordRows(options, access);
    if (access.slot().holder == scene::MaterialSlot::Holder::Object)
        options.addSection(QObject::tr("Rendering"), true, [access](Form& rows) { addQueueRows(rows, access); });
}

} // namespace

void addMaterialForm(Form& outer, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    Form& form = outer.addPart();
    form.reserveMenuSpace();
    form.addNote([access, filter] { return whyNoProperties(access, filter); });
    form.addGroup(
        [access, described = passes::ShaderPtr(), description = QString()]() mutable {
            if (const passes::ShaderPtr shader = access.shader(); std::exchange(described, shader) != shader)
                description = shader ? describeProperties(*shader) : QString();
            return description;
        },
        [access, &preview, filter](Form& rows) { addPropertyList(rows, access, preview, filter); });
}

} // namespace sheen::editor
