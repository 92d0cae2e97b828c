#include "render/assets/graph/spelling.h"

#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>

namespace sheen::assets::graph {
namespace {

constexpr qsizetype mostWordsInName = 5;

const QRegularExpression& programMarks() {
    static const QRegularExpression marks("(END)(HLSL|CG|GLSL)|(HLSL|CG|GLSL)(PROGRAM|INCLUDE)",
                                          QRegularExpression::CaseInsensitiveOption);
    return marks;
}

/// Also those of GLSL and Metal that Unity's translators do not rename.
bool isReservedWord(const std::string& name) {
    static const QRegularExpression words(QRegularExpression::anchoredPattern(
        "(bool|u?int|dword|half|float|double|fixed|real|min1[026](float|u?int))([1-4](x[1-4])?)?|sampler([123]D.*|CUBE."
        "*|_.*|Texture.*)?|"
        "texture(1D|2D|3D|Cube|CUBE)?|asm|auto|break|case|catch|cbuffer|centroid|char|class|compile|const|continue|"
        "default|delete|discard|do|else|enum|explicit|export|extern|false|for|friend|goto|groupshared|if|in|inline|"
        "inout|"
        "interface|line|lineadj|linear|long|matrix|mutable|namespace|new|nointerpolation|noperspective|operator|out|"
        "packoffset|pass|point|precise|private|protected|public|register|return|sample|shared|short|signed|sizeof|"
        "snorm|"
        "static|string|struct|switch|tbuffer|technique|template|this|throw|triangle|triangleadj|true|try|typedef|"
        "typename|uniform|union|unorm|unsigned|using|vector|virtual|void|volatile|while|defined|pixelShader|"
        "vertexShader|"
        "i|o|vert|frag|vertex|surface"));
    return words.match(QString::fromStdString(name)).hasMatch() || (name != "noise" && cg::findIntrinsic(name));
}

QStringList wordsOf(std::string_view text) {
    static const QRegularExpression word("[0-9]x[0-9]|[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z]+[0-9]*|[0-9]+[A-Z]?(?![a-z])");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromUtf8(text.substr(0, 200)))) {
        if (words.size() < mostWordsInName && (!words.empty() || !match.captured().front().isDigit()))
            words.push_back(match.captured().left(24));
    }
    return words;
}

std::string joinCapitalised(QStringList words, bool lowersFirst) {
    for (QString& word : words) {
        if (word.size() > 3)
            word = word.toLower();
        word = word == "uv" ? "UV" : word.front().toUpper() + word.mid(1);
    }
    if (lowersFirst && !words.empty())
        words.front() = words.front().toLower();
    return identifierOf(words.join("").toStdString());
}

} // namespace

std::string identifierOf(std::string_view name) {
    static const QRegularExpression other("[^A-Za-z0-9_]|^(?=[0-9])");
    return QString::fromUtf8(trimmed(name)).replace(other, "_").replace(programMarks(), R"(\1\3_\2\4)").toStdString();
}

std::string camelCase(std::string_view words) {
    return joinCapitalised(wordsOf(words), true);
}

std::string pascalCase(std::string_view words) {
    return joinCapitalised(wordsOf(words), false);
}

std::string foldedName(std::string_view name) {
    std::string folded = lowerCase(name);
    std::erase_if(folded, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); });
    return folded;
}

std::string quotedText(std::string_view text) {
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return '"' + QString::fromUtf8(text).replace(breaks, " ").replace('"', '\'').replace('\\', '/').toStdString() + '"';
}

std::vector<std::string> commentLines(std::string_view text, int width) {
    static const QRegularExpression lineBreak(R"(\R)");
    static const QRegularExpression space(R"([\s\p{Cc}]+)");
    // A backslash at the end of a line, or its trigraph, would take the next line into the comment.
    static const QRegularExpression splice(R"((\\|\?\?/)$)");
    std::vector<std::string> lines;
    const auto add = [&](QString line) { lines.push_back("// " + line.replace(splice, R"(\1.)").toStdString()); };
    for (const QString& paragraph : QString::fromUtf8(text).replace(programMarks(), R"(\1\3 \2\4)").split(lineBreak)) {
        QString line;
        for (const QString& word : paragraph.split(space, Qt::SkipEmptyParts)) {
            if (!line.isEmpty() && line.size() + word.size() + 4 > width)
                add(std::exchange(line, {}));
            line += (line.isEmpty() ? "" : " ") + word;
        }
        if (!line.isEmpty())
            add(line);
    }
    return lines;
}

bool endsProgram(std::string_view text) {
    return QString::fromUtf8(text).contains("ENDHLSL", Qt::CaseInsensitive);
}

bool NameScope::isTaken(const std::string& name) const {
    return m_taken.contains(name) || (m_outer && m_outer->isTaken(name));
}

std::string NameScope::claim(std::string wanted) {
    if (wanted.empty())
        wanted = "value";
    else if (wanted == "texture")
        wanted = "tex";
    else if (isReservedWord(wanted))
        wanted = wanted + "Value";
    const bool endsInDigit = wanted.back() >= '0' && wanted.back() <= '9';
    std::string name = wanted;
    while (isTaken(name))
        name = wanted + (endsInDigit ? "_" : "") + std::to_string(++m_repeats[wanted] + 1);
    reserve(name);
    return name;
}

} // namespace sheen::assets::graph
