#include "editor/commands/material_values.h"

#include "editor/widgets/controls.h"
#include "render/assets/material/inspector_rules.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/overrides.h"

#include <QClipboard>
#include <QColor>
#include <QDir>
#include <QGuiApplication>
#include <nlohmann/json.hpp>

namespace sheen::editor {
namespace {

/// The paths of textures on the clipboard start from here.
std::string clipboardFolder() {
    return QDir::rootPath().toStdString();
}

template <class Read>
auto readClipboard(Read read) {
    return assets::parseJson(clipboardFolder() + "clipboard", QGuiApplication::clipboard()->text().toStdString())
        .and_then([&](const assets::Json& json) { return assets::interpretJson([&] { return read(json); }); });
}

Result<assets::Material> copiedMaterial() {
    return readClipboard([](const assets::Json& json) {
        assets::Material material;
        Diagnostics ignored;
        std::ignore = json.at("set");
        assets::readMaterialSettings(json, material, ignored);
        return material;
    });
}

/// Gives `material` the property as `from` has it.
void takeProperty(const MaterialAccess& access, assets::Material& material, const assets::Material& from,
                  const lab::Property& property) {
    access.tune(material, property, assets::valueOf(from, property));
    assets::takeParts(material, from, {.properties = {property.name}});
}

} // namespace

void copyValue(const MaterialAccess& access, const lab::Property& property) {
    const assets::JsonOutput json = assets::toJson(assets::valueOf(access.material(), property), clipboardFolder());
    QGuiApplication::clipboard()->setText(qt(assets::formatJsonInline(json, {})));
}

std::optional<assets::Value> pastedValue(const MaterialAccess& access, const lab::Property& property) {
    const assets::Value own = assets::valueOf(access.material(), property);
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    if (const QColor color = QColor::fromString(text);
        property.type == lab::PropertyType::Color && text.size() == 7 && color.isValid())
        return glm::vec4(color.redF(), color.greenF(), color.blueF(), std::get<glm::vec4>(own).a);
    Diagnostics ignored;
    const Result<assets::Value> value =
        readClipboard([&](const assets::Json& json) { return assets::readValue(json, ignored); });
    return value && value->index() == own.index() ? std::optional(*value) : std::nullopt;
}

void copyValues(const MaterialAccess& access) {
    const passes::ShaderPtr shader = access.shader();
    if (!shader)
        return;
    // Defaults go too, since the other material may have other ones.
    assets::Material whole = access.material();
    for (const lab::Property& property : shader->properties)
        whole.values[property.name] = assets::valueOf(whole, property);
    whole.keywords = assets::keywordsOf(access.material(), *shader);
    assets::JsonOutput json{{"set", assets::JsonOutput::object()}};
    assets::writeMaterialSettings(json, whole, {}, clipboardFolder());
    QGuiApplication::clipboard()->setText(qt(assets::formatJson(json)));
}

bool canPasteValues() {
    return copiedMaterial().has_value();
}

void pasteValues(const MaterialAccess& access) {
    const Result<assets::Material> copied = copiedMaterial();
    const passes::ShaderPtr shader = access.shader();
    if (!copied || !shader)
        return;
    int count = 0;
    access.edit(QObject::tr("Paste Values"), [&](assets::Material& material) {
        for (const lab::Property& property : shader->properties) {
            const auto found = copied->values.find(property.name);
            const assets::Value own = assets::valueOf(material, property);
            if (found == copied->values.end() || found->second.index() != own.index())
                continue;
            ++count;
            if (found->second != own)
                access.tune(material, property, found->second);
            if (const auto driver = copied->drivers.find(property.name); driver != copied->drivers.end())
                material.drivers[property.name] = driver->second;
        }
        // The same kind of material takes the rest too, and values that a rule has just replaced.
        if (count == std::ssize(shader->properties) && count <= std::ssize(copied->values)) {
            assets::MaterialParts parts = assets::differingParts(material, *copied);
            std::erase_if(parts.properties, [&](const std::string& name) {
                const lab::Property* property = shader->property(name);
                return !property || assets::valueOf(material, *property) == assets::valueOf(*copied, *property);
            });
            std::erase_if(parts.keywords, [&](const std::string& keyword) { return !shader->hasKeyword(keyword); });
            assets::takeParts(material, *copied, parts);
        }
    });
    access.workspace().notices().announce(QObject::tr("Values pasted: %n", nullptr, count));
}

void applyOverride(const MaterialAccess& access, const lab::Property* property) {
    access.edit(QObject::tr("Apply to the Material"), [&](assets::Material& material) {
        assets::Material file = property ? assets::withoutOverrides(material) : material;
        if (property)
            takeProperty(access, file, material, *property);
        assets::markOverrides(material, file);
    });
}

void revertOverride(const MaterialAccess& access, const lab::Property* property) {
    access.edit(QObject::tr("Revert to the Material"), [&](assets::Material& material) {
        const assets::Material file = assets::withoutOverrides(material);
        if (property)
            takeProperty(access, material, file, *property);
        else
            material = file;
        assets::markOverrides(material, file);
    });
}

} // namespace sheen::editor
