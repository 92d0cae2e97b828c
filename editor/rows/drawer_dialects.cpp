#include "editor/rows/drawer_dialects.h"

#include "editor/rows/property_label.h"
#include "render/assets/material/thry_options.h"
#include "render/compiler/source/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sheen::editor {
namespace {

using Arguments = std::vector<std::string>;

Arguments afterGroup(const lab::Attribute& attribute) {
    return {attribute.arguments.begin() + (attribute.arguments.empty() ? 0 : 1), attribute.arguments.end()};
}

lab::Attribute plainDrawer(const lab::Attribute& attribute) {
    const std::string& name = attribute.name;
    const Arguments& given = attribute.arguments;
    if (name == "Main")
        return {"ToggleUI"};
    if (name == "SubEnum" || name == "SubKeywordEnum" || name == "SubIntRange")
        return {name.substr(3), afterGroup(attribute)};
    if (name == "SubPowerSlider" && !given.empty())
        return {"PowerSlider", {given.back()}};
    if ((name == "Title" || name == "SubTitle" || name == "ThryHeaderLabel") && !given.empty()) {
        const bool hasGroup = given.size() > 1 && given[1].find_first_not_of("0123456789.") != std::string::npos;
        return {"Header", {given[hasGroup && name != "ThryHeaderLabel" ? 1 : 0]}};
    }
    if (name == "Helpbox" && !given.empty() && given[0].find_first_not_of("0123456789") != std::string::npos)
        return {"Note", {fmt::to_string(fmt::join(given, ", "))}};
    if (name == "Hidden")
        return {"HideInInspector"};
    if (name == "lilVec2" || name == "lilVec2R")
        return {"Vector2"};
    if (name == "lilVec3")
        return {"Vector3"};
    if (name == "MultiSlider")
        return {"VectorLabel", {"Min", "Max"}};
    lab::Attribute plain{name == "KWEnum" ? "KeywordEnum" : "VectorLabel"};
    if (name == "KWEnum") {
        for (std::size_t at = given.size() % 2; at < given.size(); at += 2)
            plain.arguments.push_back(given[at]);
    } else if (name == "VectorToSliders") {
        // A label and two bounds for each, after an optional switch.
        for (std::size_t at = given.size() % 3; at < given.size(); at += 3)
            plain.arguments.push_back(given[at]);
    }
    return plain.arguments.empty() ? attribute : plain;
}

std::string comparisonNamed(const std::string& name) {
    const std::map<std::string, const char*> signs{
        {"less", "<"},    {"l", "<"},   {"equal", "=="},        {"e", "=="},      {"lessequal", "<="},
        {"lequal", "<="}, {"le", "<="}, {"greater", ">"},       {"g", ">"},       {"notequal", "!="},
        {"nequal", "!="}, {"ne", "!="}, {"greaterequal", ">="}, {"gequal", ">="}, {"ge", ">="}};
    const auto found = signs.find(lowerCase(name));
    return found == signs.end() ? name : found->second;
}

/// Empty for any other drawer.
std::string testOfDrawer(const lab::Attribute& attribute) {
    const Arguments& given = attribute.arguments;
    const bool shows =
        attribute.name == "ShowIf" || attribute.name == "ShowIfToggle" || attribute.name == "HideIfDisabled";
    const bool hides = attribute.name == "HideIf" || attribute.name == "HideIfEnabled";
    if (given.empty() || (!shows && !hides))
        return {};
    const std::size_t count = given.size();
    const std::string test = count == 1   ? given[0]
                             : count == 2 ? given[0] + "==" + given[1]
                                          : given[count - 3] + comparisonNamed(given[count - 2]) + given[count - 1];
    return (hides ? "!(" : "(") + test + ')';
}

} // namespace

lab::Property withPlainDrawers(lab::Property property) {
    std::ranges::transform(property.attributes, property.attributes.begin(), plainDrawer);
    // lilToon names a vector's numbers in its label.
    const QStringList further = property.type == lab::PropertyType::Vector ? furtherLabels(property) : QStringList();
    if (!further.isEmpty() && further.size() < 4 && !property.attribute("VectorLabel")) {
        lab::Attribute labels{"VectorLabel", {propertyLabel(property).toStdString()}};
        for (const QString& name : further)
            labels.arguments.push_back(name.toStdString());
        property.attributes.push_back(std::move(labels));
        property.label.clear();
    }
    if (const std::string_view tip = assets::thryOption(property, "tooltip"); !tip.empty())
        property.attributes.push_back({"Tooltip", {std::string(tip)}});
    return property;
}

std::optional<assets::Condition> showConditionOf(const lab::Property& property) {
    std::string text;
    for (const lab::Attribute& attribute : property.attributes) {
        const std::string test = testOfDrawer(attribute);
        if (test.empty())
            continue;
        const bool isOr = attribute.arguments.size() == 4 && equalsIgnoringCase(attribute.arguments[0], "Or");
        text = text.empty() ? test : fmt::format("({}){}{}", text, isOr ? "||" : "&&", test);
    }
    return text.empty() ? assets::thryConditionOf(property) : assets::Condition::parse(text);
}

std::string_view drawerGroupOf(const lab::Property& property) {
    constexpr std::string_view grouped[] = {
        "Sub", "SubToggle", "SubEnum", "SubKeywordEnum", "SubIntRange",  "SubPowerSlider", "KWEnum",
        "Tex", "Color",     "Ramp",    "Channel",        "MinMaxSlider", "Preset"};
    for (const lab::Attribute& attribute : property.attributes) {
        if (!attribute.arguments.empty() && std::ranges::count(grouped, attribute.name) > 0)
            return attribute.arguments.front();
    }
    return {};
}

} // namespace sheen::editor
