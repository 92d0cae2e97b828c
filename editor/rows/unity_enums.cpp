#include "editor/rows/unity_enums.h"

#include "editor/widgets/controls.h"

namespace sheen::editor {

std::vector<Choice> unityEnum(std::string_view name) {
    // Members are listed by value, from 0; an empty one is a gap.
    constexpr std::pair<std::string_view, const char*> enums[] = {
        {"BlendMode", "Zero,One,DstColor,SrcColor,OneMinusDstColor,SrcAlpha,OneMinusSrcColor,DstAlpha,"
                      "OneMinusDstAlpha,SrcAlphaSaturate,OneMinusSrcAlpha"},
        {"BlendOp", "Add,Subtract,ReverseSubtract,Min,Max"},
        {"CompareFunction", "Disabled,Never,Less,Equal,LessEqual,Greater,NotEqual,GreaterEqual,Always"},
        {"StencilOp", "Keep,Zero,Replace,IncrementSaturate,DecrementSaturate,Invert,IncrementWrap,DecrementWrap"},
        {"CullMode", "Off,Front,Back"},
        {"ColorWriteMask", ",Alpha,Blue,,Green,,,,Red,,,,,,,All"},
    };
    std::vector<Choice> choices;
    for (const auto& [enumName, members] : enums) {
        if (name.substr(name.rfind('.') + 1) != enumName)
            continue;
        for (float value = 0; const QString& member : QString(members).split(',')) {
            if (!member.isEmpty())
                choices.push_back({member, value});
            ++value;
        }
    }
    return choices;
}

std::vector<Choice> enumChoices(const std::vector<std::string>& arguments) {
    if (arguments.size() == 1)
        return unityEnum(arguments.front());
    std::vector<Choice> choices;
    for (std::size_t index = 0; index + 1 < arguments.size(); index += 2) {
        bool isNumber = false;
        choices.push_back({qt(arguments[index]), qt(arguments[index + 1]).toFloat(&isNumber)});
        if (!isNumber)
            return {};
    }
    return choices;
}

} // namespace sheen::editor
