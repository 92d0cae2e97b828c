#pragma once

#include "render/compiler/shaderlab/state_setting.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace sheen::lab {

/// [_Property], or (r, g, b, a).
struct ColorArgument {
    std::string property;
    std::array<Number, 4> components;
};

enum class CombineSource { Texture, Previous, Primary, Constant };

struct CombineOperand {
    CombineSource source = CombineSource::Texture;
    bool inverted = false;  ///< one - source
    bool alphaOnly = false; ///< source alpha
};

enum class CombineOp {
    Replace,
    Multiply,
    Add,
    AddSigned,
    Subtract,
    Lerp,
    MultiplyAdd,
    MultiplyAddSigned,
    MultiplySubtract,
    Dot3
};

struct CombineFormula {
    CombineOp op = CombineOp::Multiply;
    std::array<CombineOperand, 3> operands{{{CombineSource::Texture}, {CombineSource::Previous}}}; ///< As written.
    float scale = 1;
};

/// One SetTexture block.
struct TextureStage {
    std::string texture;
    CombineFormula color;
    std::optional<CombineFormula> alpha;
    std::optional<ColorArgument> constant;
};

enum class ColorMaterial { AmbientAndDiffuse, Emission };

struct AlphaTest {
    Compare compare = Compare::Always;
    Number reference;
};

struct Channels {
    static constexpr int stages = 8;

    bool color = false;
    std::array<int, stages> uvSets{}; ///< The mesh's UV set for each texture stage.
};

/// The commands that matter only to a pass without a program. What is absent comes from the enclosing block.
struct FixedFunction {
    std::optional<bool> lighting;
    std::optional<bool> separateSpecular;
    std::optional<ColorMaterial> colorMaterial;
    std::optional<ColorArgument> color;
    std::optional<ColorArgument> diffuse;
    std::optional<ColorArgument> ambient;
    std::optional<ColorArgument> specular;
    std::optional<ColorArgument> emission;
    std::optional<Number> shininess;
    std::optional<AlphaTest> alphaTest;
    std::optional<bool> fog;
    std::optional<ColorArgument> fogColor;
    std::optional<Channels> channels;
    std::optional<std::vector<TextureStage>> stages;

    void inherit(const FixedFunction& outer);
};

} // namespace sheen::lab
