#pragma once

#include "render/assets/material/condition.h"

namespace sheen::assets {

/// What a custom inspector does when a value changes, if the condition then holds.
struct StateRule {
    Condition when;
    Values values;
    std::optional<int> queue;
    std::map<std::string, std::string> tags; ///< An empty text removes the tag.
    std::map<std::string, bool> keywords;
};

/// A value that a custom inspector derives from others.
struct Formula {
    std::string property;
    int component = -1; ///< Of a colour or vector. With none, a formula that is just a name copies that property whole.
    Condition value;
};

/// A custom inspector, described in a file for want of its C#. docs/inspectors.md has the format.
struct Sidecar {
    /// A section, or with only a pattern, the place of the properties that match it.
    struct Group {
        std::string pattern;
        std::string title;
        bool isOpen = false;
        std::string toggle; ///< The property that comes first, and without which the others are not shown.
        std::optional<Condition> when;
        std::vector<Group> items;
    };

    struct Field {
        std::string pattern;
        std::optional<std::string> label;
        std::vector<lab::Attribute> drawers; ///< They come before the property's own.
        std::optional<bool> isHidden;
        std::optional<Condition> when;
    };

    /// One of the shaders between which the inspector switches.
    struct Mode {
        std::string label;
        std::string shader;
    };

    std::vector<std::string> editors;
    std::vector<Mode> modes;
    std::vector<Group> groups;
    std::vector<Field> fields;
    std::vector<std::pair<std::string, Condition>> keywords;
    std::vector<StateRule> states;
    std::vector<Formula> formulas;
    std::optional<Condition> queue;
    std::vector<std::pair<std::string, Condition>> passes; ///< By LightMode. Each is enabled while its condition holds.
    Diagnostics diagnostics; ///< All are warnings. A file with a mistake describes nothing.
};

using SidecarPtr = std::shared_ptr<const Sidecar>;

Sidecar parseSidecar(const std::string& path, std::string_view text);
/// All that Sheen has for a CustomEditor, as one, else null.
SidecarPtr shippedSidecar(const std::string& editor);
/// The one beside the shader, else the shipped one, else null. A graph's categories add to the shipped one, and serve
/// one beside it that has no groups. Thread-safe.
SidecarPtr sidecarOf(const passes::Shader& shader);
const Sidecar& standardSidecar();

/// In a pattern, '*' stands for any run of characters.
bool matchesPattern(std::string_view name, std::string_view pattern);

} // namespace sheen::assets
