#pragma once

#include "render/assets/graph/target.h"

#include <optional>

// What a target, a sub-target or a master node says, whichever version of Unity saved it.
namespace sheen::assets::graph {

enum class TargetKind : std::uint8_t { Unlit, Lit, SpriteUnlit, SpriteLit, SpriteCustomLit, Canvas, Fullscreen };

struct TargetClass {
    TargetKind kind = TargetKind::Unlit;
    bool isBuiltIn = false;
    bool isApproximate = false; ///< Sheen lacks what the graph is for, and `kind` is the nearest thing.
};

/// The class's name without its namespace.
std::string_view classNameOf(std::string_view type);

/// Empty for one that Sheen does not draw.
std::optional<TargetClass> classOf(const TargetRecord& record);

// These have the numbers that graph files and materials give them.
enum class AlphaMode : std::uint8_t { Alpha, Premultiply, Additive, Multiply };
enum class RenderFace : std::uint8_t { Both, Back, Front };
enum class DepthWrite : std::uint8_t { Auto, On, Off };
enum class NormalSpace : std::uint8_t { Tangent, Object, World };

struct TargetSettings : TargetClass {
    bool isTransparent = false;
    AlphaMode alphaMode = AlphaMode::Alpha;
    bool preservesSpecular = false;
    bool blendsByAlpha = true; ///< Before URP 12, Additive and Multiply ignored alpha.
    RenderFace face = RenderFace::Front;
    DepthWrite depthWrite = DepthWrite::Auto;
    int depthTest = 4; ///< LEqual, as in Unity's CompareFunction.
    bool clips = false;
    bool castsShadows = true;
    bool receivesShadows = true;
    bool isSpecular = false;
    bool hasCoat = false;
    NormalSpace normalSpace = NormalSpace::Tangent;
    bool isTinted = true; ///< A sprite's or a canvas's colour is multiplied by the vertex's.
    bool allowsOverride = false;
    std::string customEditor; ///< Empty unless it can be the name of a C# class.

    bool writesDepth() const { return depthWrite == DepthWrite::Auto ? !isTransparent : depthWrite == DepthWrite::On; }
};

TargetSettings readTargetSettings(const TargetRecord& record, const TargetContext& context);

/// The one of the record's data objects that has the member, or null.
const Json* dataWith(const TargetRecord& record, std::string_view member);

/// A whole number from 0 to `last`, or `otherwise` if there is no such object or member.
int settingOf(const Json* object, std::string_view name, int last, int otherwise = 0);
bool flagOf(const Json* object, std::string_view name, bool otherwise = false);

} // namespace sheen::assets::graph
