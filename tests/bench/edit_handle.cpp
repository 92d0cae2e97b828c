#include "tests/bench/edit_handle.h"

#include "editor/code/code_panel.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace sheen::bench {
namespace {

/// It reads a uniform, or it would be folded to a literal.
constexpr std::string_view handleText = " * (1.0117 + 1e-7 * _ScreenParams.x)";

struct DrawnNumber {
    std::string file;
    int line = 0;
    float value = 0;
};

/// The numbers in the program's fragment stage that come from files that can be edited.
std::vector<DrawnNumber> numbersOf(const glsl::Program& program, const std::string& shader) {
    std::vector<DrawnNumber> numbers;
    const glsl::StageCode& stage = program.stages.back();
    std::ptrdiff_t line = 0;
    std::uint32_t counted = 0;
    for (const glsl::LiteralSite& site : stage.literals) {
        line += std::count(stage.text.begin() + std::exchange(counted, site.offset), stage.text.begin() + site.offset,
                           '\n');
        const glsl::LineOrigin origin = stage.origins.at(static_cast<std::size_t>(line));
        if (origin.line == 0 || site.value == 0)
            continue;
        const std::string& file = program.files.at(static_cast<std::size_t>(origin.file));
        if (file == shader || (!file.starts_with(':') && QFile::exists(QString::fromStdString(file))))
            numbers.push_back({file, origin.line, site.value});
    }
    return numbers;
}

std::vector<DrawnNumber> candidatesIn(const gl::Frame& frame, const std::string& shader, EditHandle::Place place) {
    std::vector<pipeline::BoundDraw> draws = pipeline::drawsOf(frame);
    const bool isLargest = place == EditHandle::Place::LargestProgram;
    if (isLargest)
        std::ranges::stable_sort(draws, std::greater(), [](const pipeline::BoundDraw& bound) {
            return bound.draw->program->stages.back().text.size();
        });
    std::vector<DrawnNumber> candidates;
    for (const pipeline::BoundDraw& bound : draws) {
        std::vector<DrawnNumber> numbers = numbersOf(*bound.draw->program, shader);
        // From the middle, where the work is, since a program begins with constants and helpers.
        if (isLargest)
            std::rotate(numbers.begin(), numbers.begin() + std::ssize(numbers) / 2, numbers.end());
        std::ranges::move(numbers, std::back_inserter(candidates));
    }
    return candidates;
}

std::optional<int> endOf(const DrawnNumber& drawn, const editor::CodeEditor& code) {
    static const QRegularExpression number(R"((?<![\w.\[])\d*\.?\d+f?(?![\w.]))");
    const QString text = QString::fromLatin1(code.lineBytes(drawn.line - 1).c_str());
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        if (match.captured().remove('f').toFloat() == drawn.value)
            return code.lineBegin(drawn.line - 1) + static_cast<int>(match.capturedEnd());
    }
    return std::nullopt;
}

} // namespace

std::optional<EditHandle> EditHandle::insert(EditorSession& session, Place place) {
    constexpr int mostTries = 8;
    int tries = 0;
    editor::Preview& preview = session.preview();
    for (const DrawnNumber& number :
         candidatesIn(*preview.shot()->rendering.frame, session.workspace().material()->shader, place)) {
        editor::CodeEditor* code = session.window().code().openFile(number.file);
        const std::optional<int> end = code ? endOf(number, *code) : std::nullopt;
        if (!end)
            continue;
        session.settle();
        session.secondsToPicture([&] { code->replaceRange(*end, *end, handleText); });
        if (!preview.isStale() && preview.shot()->rendering.programsCompiled > 0)
            return EditHandle(session, *code, *end);
        session.secondsToPicture([&] { code->undo(); });
        if (++tries == mostTries)
            break;
    }
    return std::nullopt;
}

double EditHandle::retypeCode(char letter) const {
    return retype(handleText.rfind('x'), letter);
}

double EditHandle::retypeDigit(char digit) const {
    return retype(handleText.find('7'), digit);
}

double EditHandle::retype(std::size_t offset, char key) const {
    const int position = m_begin + static_cast<int>(offset);
    m_code.reveal(position, position + 1);
    EditorSession::wait(10);
    const double seconds = m_session.secondsToPicture([&] { QTest::keyClick(&m_code, key); });
    if (m_session.preview().isStale())
        throw std::runtime_error("retyping broke " + m_code.source().path());
    return seconds;
}

double secondsToRedraw(EditorSession& session) {
    return session.secondsToPicture([&] { session.preview().setComparison(std::nullopt); });
}

} // namespace sheen::bench
