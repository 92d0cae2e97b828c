#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/shaderlab/commands.h"
#include "render/compiler/source/text.h"

namespace sheen::lab {
namespace {

constexpr Choice sourceChoices[] = {{"texture", CombineSource::Texture},
                                    {"previous", CombineSource::Previous},
                                    {"primary", CombineSource::Primary},
                                    {"constant", CombineSource::Constant}};
constexpr Choice scaleChoices[] = {{"Double", 2}, {"Quad", 4}};
constexpr Choice colorMaterialChoices[] = {{"AmbientAndDiffuse", ColorMaterial::AmbientAndDiffuse},
                                           {"Emission", ColorMaterial::Emission}};
constexpr Choice fogModeChoices[] = {{"Off", 0}, {"Global", 1}, {"Linear", 1}, {"Exp", 1}, {"Exp2", 1}};

ColorArgument readColor(Reader& reader) {
    ColorArgument color;
    if (reader.peek().is("[")) {
        color.property = reader.propertyName();
        return color;
    }
    reader.expect("(");
    color.components[3].value = 1;
    std::size_t count = 0;
    do
        color.components[count++] = reader.numberOrProperty();
    while (count < color.components.size() && reader.accept(","));
    reader.expect(")");
    return color;
}

CombineOperand readOperand(Reader& reader) {
    CombineOperand operand;
    operand.inverted = reader.accept("one");
    if (operand.inverted)
        reader.expect("-");
    operand.source = static_cast<CombineSource>(reader.choice(sourceChoices));
    operand.alphaOnly = reader.accept("alpha");
    return operand;
}

CombineFormula readFormula(Reader& reader) {
    CombineFormula formula{CombineOp::Replace};
    auto& operands = formula.operands;
    operands[0] = readOperand(reader);
    const auto continueWith = [&](CombineOp op, std::size_t index) {
        formula.op = op;
        operands[index] = readOperand(reader);
    };
    if (reader.accept("*")) {
        continueWith(CombineOp::Multiply, 1);
        if (reader.accept("+"))
            continueWith(reader.accept("-") ? CombineOp::MultiplyAddSigned : CombineOp::MultiplyAdd, 2);
        else if (reader.accept("-"))
            continueWith(CombineOp::MultiplySubtract, 2);
    } else if (reader.accept("+")) {
        continueWith(reader.accept("-") ? CombineOp::AddSigned : CombineOp::Add, 1);
    } else if (reader.accept("-")) {
        continueWith(CombineOp::Subtract, 1);
    } else if (reader.accept("dot3") || reader.accept("dot3rgba")) {
        continueWith(CombineOp::Dot3, 1);
    } else if (reader.accept("lerp")) {
        reader.expect("(");
        continueWith(CombineOp::Lerp, 1);
        reader.expect(")");
        continueWith(CombineOp::Lerp, 2);
    }
    formula.scale = static_cast<float>(reader.acceptChoice(scaleChoices).value_or(1));
    return formula;
}

void readSetTexture(Reader& reader, FixedFunction& fixed) {
    if (!fixed.stages)
        fixed.stages.emplace();
    if (fixed.stages->size() == Channels::stages)
        reader.fail(code::overLimit, reader.previous(),
                    phrase("a pass can have at most {} SetTexture stages", Channels::stages));
    TextureStage stage;
    stage.texture = reader.propertyName();
    const auto combine = [&] {
        stage.color = readFormula(reader);
        if (reader.accept(","))
            stage.alpha = readFormula(reader);
    };
    const auto matrix = [&] {
        reader.warning(code::ignoredCommand, reader.previous(),
                       phrase("texture matrices have had no effect since Unity 5"));
        reader.propertyName();
    };
    const Commands commands{
        {"Combine", combine}, {"ConstantColor", [&] { stage.constant = readColor(reader); }}, {"Matrix", matrix}};
    if (reader.peek().is("{"))
        reader.block([&] { reader.command(commands, "SetTexture"); });
    fixed.stages->push_back(std::move(stage));
}

void readMaterial(Reader& reader, FixedFunction& fixed) {
    reader.commandBlock({{"Diffuse", [&] { fixed.diffuse = readColor(reader); }},
                         {"Ambient", [&] { fixed.ambient = readColor(reader); }},
                         {"Specular", [&] { fixed.specular = readColor(reader); }},
                         {"Emission", [&] { fixed.emission = readColor(reader); }},
                         {"Shininess", [&] { fixed.shininess = reader.numberOrProperty(); }}});
}

void readFog(Reader& reader, FixedFunction& fixed) {
    const auto range = [&] {
        reader.numberOrProperty();
        reader.expect(",");
        reader.numberOrProperty();
    };
    reader.commandBlock({{"Mode", [&] { fixed.fog = reader.choice(fogModeChoices) != 0; }},
                         {"Color", [&] { fixed.fogColor = readColor(reader); }},
                         {"Density", [&] { reader.numberOrProperty(); }},
                         {"Range", range}});
}

void readBind(Reader& reader, Channels& channels) {
    const std::string source = lowerCase(reader.string());
    reader.expect(",");
    const std::string target = lowerCase(reader.word());
    const int uvSet = source == "texcoord1" ? 1 : 0;
    if (target == "color")
        channels.color = true;
    else if (target == "texcoord")
        channels.uvSets.fill(uvSet);
    for (int stage = 0; stage < Channels::stages; ++stage) {
        if (target == "texcoord" + std::to_string(stage))
            channels.uvSets[stage] = uvSet;
    }
}

void readAlphaTest(Reader& reader, FixedFunction& fixed) {
    AlphaTest test;
    test.compare = static_cast<Compare>(reader.choice(compareChoices));
    if (reader.atNumber() || reader.peek().is("["))
        test.reference = reader.numberOrProperty();
    fixed.alphaTest = test;
}

} // namespace

Commands fixedFunctionCommands(Reader& reader, FixedFunction& fixed) {
    const auto bindChannels = [&] {
        Channels& channels = fixed.channels.emplace();
        reader.commandBlock({{"Bind", [&] { readBind(reader, channels); }}});
    };
    return {{"Lighting", [&] { fixed.lighting = reader.choiceOrProperty(switchChoices).value != 0; }},
            {"SeparateSpecular", [&] { fixed.separateSpecular = reader.choiceOrProperty(switchChoices).value != 0; }},
            {"ColorMaterial",
             [&] { fixed.colorMaterial = static_cast<ColorMaterial>(reader.choice(colorMaterialChoices)); }},
            {"Color", [&] { fixed.color = readColor(reader); }},
            {"Material", [&] { readMaterial(reader, fixed); }},
            {"SetTexture", [&] { readSetTexture(reader, fixed); }},
            {"AlphaTest", [&] { readAlphaTest(reader, fixed); }},
            {"Fog", [&] { readFog(reader, fixed); }},
            {"BindChannels", bindChannels}};
}

} // namespace sheen::lab
