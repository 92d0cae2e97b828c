#include "editor/rows/property_rows.h"

#include "editor/commands/bake_dialog.h"
#include "editor/commands/material_values.h"
#include "editor/rows/driver_rows.h"
#include "editor/rows/property_label.h"
#include "editor/rows/texture_rows.h"
#include "editor/rows/unity_enums.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "render/compiler/source/files.h"
#include "render/scene/hierarchy.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

using lab::PropertyType;

float firstArgument(const lab::Attribute& attribute, float otherwise) {
    bool isNumber = false;
    const float number = attribute.arguments.empty() ? 0 : qt(attribute.arguments.front()).toFloat(&isNumber);
    return isNumber && std::isfinite(number) ? number : otherwise;
}

/// Custom drawers are named after the one of Unity's that they refine, as ThryWideEnum and lilToggleLeft are.
const lab::Attribute* drawerLike(const lab::Property& property, std::string_view word) {
    const auto found = std::ranges::find_if(property.attributes, [word](const lab::Attribute& attribute) {
        return attribute.name.find(word) != std::string::npos && attribute.name.find("Header") == std::string::npos;
    });
    return found == property.attributes.end() ? nullptr : &*found;
}

bool hasToggleDrawer(const lab::Property& property) {
    // [ShowIfToggle(_Other)] and its kin name another property, and leave this one's field alone.
    const lab::Attribute* drawer = drawerLike(property, "Toggle");
    return drawer && drawer->name.find("If") == std::string::npos;
}

int componentsOf(const lab::Property& property) {
    if (property.attribute("Vector2"))
        return 2;
    return property.attribute("Vector3") ? 3 : 4;
}

/// Unity finds a drawer by its name with or without "Material" in front.
const lab::Attribute* drawerOf(const lab::Property& property, const std::string& name) {
    const lab::Attribute* found = property.attribute(name);
    return found ? found : property.attribute("Material" + name);
}

std::vector<Choice> drawerChoices(const lab::Property& property) {
    std::vector<Choice> choices;
    if (const lab::Attribute* keywords = drawerOf(property, "KeywordEnum"))
        for (const std::string& option : keywords->arguments)
            choices.push_back({qt(option), static_cast<float>(choices.size())});
    else if (const lab::Attribute* list = drawerLike(property, "Enum"); list && !list->arguments.empty())
        choices = enumChoices(list->arguments);
    else if (list)
        for (const QString& option : furtherLabels(property))
            choices.push_back({option, static_cast<float>(choices.size())});
    return choices;
}

FormRow* addNumberProperty(Form& form, const Accessor<float>& value, const lab::Property& property) {
    const QString label = propertyLabel(property);
    if (hasToggleDrawer(property))
        return form.addToggle(label, value.as<bool>([](float number) { return std::abs(number) > 0.001f; },
                                                    [](bool on) { return on ? 1.0f : 0.0f; }));
    if (const std::vector<Choice> choices = drawerChoices(property); !choices.empty())
        return form.addChoice(label, value, choices);
    if (property.type != PropertyType::Range)
        return form.addNumber(label, value, {.integer = property.type == PropertyType::Integer});
    const lab::Attribute* power = drawerOf(property, "PowerSlider");
    return form.addSlider(label, value, {property.minimum, property.maximum, drawerOf(property, "IntRange") != nullptr},
                          power ? firstArgument(*power, 1) : 1);
}

/// Has every probe feed the property, and makes the first one at the material's object if there is none.
void feedFromProbes(const MaterialAccess& access, const std::string& property) {
    access.workspace().edit(QObject::tr("Use the Nearest Probe"), [&](scene::Scene& scene) {
        if (scene.probes.empty())
            scene.probes.add({.position = scene::restingPosition(scene, access.slot().object())});
        for (const scene::ReflectionProbeId probe : scene.probes.ids())
            scene.probes.edit(probe).property = property;
    });
}

void addCubeSources(QMenu& menu, QWidget* owner, const MaterialAccess& access, Preview& preview,
                    const lab::Property& property) {
    menu.addAction(QObject::tr("Bake from the Scene…"), [owner, access, &preview, property] {
        auto* dialog = new BakeDialog(access.workspace(), preview, access.slot(), owner->window());
        QObject::connect(dialog, &BakeDialog::baked, owner, [access, property](const std::string& path) {
            access.edit(QObject::tr("Bake %1").arg(propertyLabel(property)), [&](assets::Material& material) {
                access.tune(material, property, assets::TextureSlot{{.origin = assets::ImageFile{path}}});
            });
        });
        dialog->open();
    });
    menu.addAction(QObject::tr("Use the Nearest Probe"), [access, property] { feedFromProbes(access, property.name); });
}

FormRow* addTextureProperty(Form& form, const MaterialAccess& access, Preview& preview, const lab::Property& property) {
    TextureRowOptions options{.shape = assets::textureShapeOf(property),
                              .defaultName = property.defaultTexture,
                              .normalMap = property.attribute("Normal") || property.defaultTexture == "bump"};
    options.tiling = !property.attribute("NoScaleOffset") && options.shape != glsl::TextureShape::Cube;
    if (property.type == PropertyType::Cube)
        options.moreSources = [&form, access, &preview, property](QMenu& menu) {
            addCubeSources(menu, &form, access, preview, property);
        };
    FormRow* row = addTextureRows(form, access.workspace(), propertyLabel(property),
                                  alternativeOf<assets::TextureSlot>(access.bindValue(property)), options);
    if (property.type == PropertyType::Cube)
        form.addNote([access, name = property.name] {
            const bool fed =
                std::ranges::count(access.workspace().scene().probes, name, &scene::ReflectionProbe::property);
            return fed ? QObject::tr("The nearest probe fills this cubemap.") : QString();
        });
    return row;
}

DrivenKind drivenKindOf(const lab::Property& property) {
    return property.type == PropertyType::Color    ? DrivenKind::Color
           : property.type == PropertyType::Vector ? DrivenKind::Vector
                                                   : DrivenKind::Number;
}

/// A driver whose motion shows at once: over a range's whole span, else between nothing and the present value.
assets::Driver startingDriver(const lab::Property& property, const assets::Value& value, assets::Driver::Curve curve) {
    assets::Driver driver{.curve = curve, .period = curve == assets::Driver::Curve::Random ? 0.1f : 2};
    if (curve >= assets::Driver::Curve::Mouse)
        return driver;
    if (property.type == PropertyType::Range) {
        driver.from = glm::vec4(property.minimum);
        driver.to = glm::vec4(property.maximum);
    } else if (const auto* vector = std::get_if<glm::vec4>(&value)) {
        driver.from = {0, 0, 0, vector->w};
        driver.to = glm::vec3(*vector) == glm::vec3(0) ? glm::vec4(1, 1, 1, vector->w) : *vector;
    } else if (const auto* number = std::get_if<float>(&value); number && *number != 0) {
        driver.to = glm::vec4(*number);
    }
    return driver;
}

void drive(const MaterialAccess& access, const lab::Property& property, assets::Driver::Curve curve) {
    access.edit(QObject::tr("Drive %1").arg(propertyLabel(property)), [&](assets::Material& material) {
        material.drivers[property.name] = startingDriver(property, assets::valueOf(material, property), curve);
    });
    if (!assets::Driver{curve}.followsMouse())
        access.workspace().notices().announce(QObject::tr("Play or scrub time to see the driver at work."));
}

/// A row for each of the vector's numbers, under the names that its drawer gives them.
FormRow* addLabelledVector(Form& form, const QString& label, const Accessor<glm::vec4>& vector,
                           const lab::Attribute& drawer) {
    auto* parts = new Form([&form] { form.finishGesture(); });
    parts->widenLabels();
    for (int index = 0; index < std::min<int>(4, std::ssize(drawer.arguments)); ++index) {
        if (!drawer.arguments[index].empty() && drawer.arguments[index] != "link")
            parts->addNumber(qt(drawer.arguments[index]),
                             vector.part<float>([index](glm::vec4& whole) { return &whole[index]; }));
    }
    form.onRefresh([parts] { parts->refresh(); });
    FormRow* row = form.addRow(label, parts);
    row->putLabelAbove();
    return row;
}

bool isOverridden(const MaterialAccess& access, const lab::Property& property) {
    return access.material().overrides.parts.properties.contains(property.name);
}

void fillPropertyMenu(QMenu& menu, const MaterialAccess& access, const lab::Property& shown) {
    const lab::Property property = access.current(shown);
    const QString label = propertyLabel(shown);
    if (isOverridden(access, property)) {
        const QString file = withoutMnemonics(qt(fileNameOf(access.material().origin)));
        menu.addAction(theme::icon("save"), QObject::tr("Apply to %1").arg(file),
                       [access, property] { applyOverride(access, &property); });
        menu.addAction(theme::icon("undo"), QObject::tr("Revert to %1").arg(file),
                       [access, property] { revertOverride(access, &property); });
        menu.addSeparator();
    }
    QAction* reset = menu.addAction(theme::icon("reset"), QObject::tr("Reset to Default"), [access, property, label] {
        access.edit(QObject::tr("Reset %1").arg(label),
                    [&](assets::Material& material) { access.reset(material, property); });
    });
    reset->setEnabled(isTuned(access.material(), property));
    if (!property.isTexture())
        addDriverEntries(menu, drivenKindOf(property), std::bind_front(drive, access, property));
    menu.addSeparator();
    menu.addAction(theme::icon("copy"), QObject::tr("Copy Value"), [access, property] { copyValue(access, property); });
    const std::optional<assets::Value> pasted = pastedValue(access, property);
    menu.addAction(QObject::tr("Paste Value"),
                   [access, property, label, pasted] {
                       access.edit(Form::actionFor(label),
                                   [&](assets::Material& material) { access.tune(material, property, *pasted); });
                   })
        ->setEnabled(pasted.has_value());
    menu.addSeparator();
    menu.addAction(theme::icon("code"), QObject::tr("Go to Declaration"), [access, name = property.name] {
        if (const passes::ShaderPtr shader = access.shader(); shader && shader->property(name))
            access.workspace().notices().requestJump(shader->property(name)->nameSpan.location());
    });
    menu.addAction(QObject::tr("Copy Name"),
                   [name = qt(property.name)] { QGuiApplication::clipboard()->setText(name); });
}

} // namespace

void addDecorations(Form& form, const lab::Property& property) {
    for (const lab::Attribute& attribute : property.attributes) {
        if (attribute.name == "Space") {
            form.addGap(static_cast<int>(std::clamp(firstArgument(attribute, 6), 0.0f, 200.0f)));
        } else if (attribute.name == "Header") {
            QStringList words;
            for (const std::string& argument : attribute.arguments)
                words << qt(argument);
            form.addHeading(words.join(", "));
        } else if (attribute.name == "Note" && !attribute.arguments.empty()) {
            form.addNote([text = qt(attribute.arguments.front())] { return text; });
        }
    }
}

void addPropertyRows(Form& form, const MaterialAccess& access, Preview& preview, const lab::Property& property) {
    const Accessor<assets::Value> value = access.bindValue(property);
    const QString label = propertyLabel(property);
    // These drawers show the label alone.
    if (property.attribute("Helpbox") || property.attribute("ThryRichLabel")) {
        form.addNote([text = property.label.empty() ? QString() : label] { return text; });
        return;
    }
    FormRow* row = nullptr;
    if (property.isTexture())
        row = addTextureProperty(form, access, preview, property);
    else if (assets::declaredDriver(property))
        row = form.addReadout(label, [] { return QObject::tr("Follows the pointer"); });
    else if (property.type == PropertyType::Color)
        row = form.addColor(label, alternativeOf<glm::vec4>(value), {.hdr = drawerLike(property, "HDR") != nullptr});
    else if (const lab::Attribute* labels = property.attribute("VectorLabel");
             labels && property.type == PropertyType::Vector)
        row = addLabelledVector(form, label, alternativeOf<glm::vec4>(value), *labels);
    else if (property.type == PropertyType::Vector)
        row = form.addVector(label, alternativeOf<glm::vec4>(value), componentsOf(property));
    else
        row = addNumberProperty(form, alternativeOf<float>(value), property);

    const lab::Attribute* tooltip = property.attribute("Tooltip");
    QString help = tooltip && !tooltip->arguments.empty() ? '\n' + qt(tooltip->arguments.front()) : QString();
    if (const QStringList further = furtherLabels(property); !further.isEmpty())
        help += '\n' + further.join(", ");
    row->setObjectName(qt(property.name));
    row->label()->setToolTip(plainToolTip(QString("%1 (%2)").arg(label, qt(property.name)) + help));
    row->setMenu([access, property](QMenu& menu) { fillPropertyMenu(menu, access, property); });
    form.onRefresh([row, access, property] {
        row->setMark(isOverridden(access, property)                         ? FormRow::Mark::Override
                     : isTuned(access.material(), access.current(property)) ? FormRow::Mark::Tuned
                                                                            : FormRow::Mark::None);
        row->field()->setEnabled(!access.material().drivers.contains(property.name));
    });
    if (!property.isTexture())
        addDriverCard(form, access.bindDriver(property.name), drivenKindOf(property));
}

} // namespace sheen::editor
