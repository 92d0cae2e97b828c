#include "render/assets/presets.h"
#include "render/compiler/passes/shader_library.h"
#include "render/compiler/source/files.h"
#include "tests/support/glsl_validator.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/seeds.h"

#include <random>
#include <unordered_set>

namespace sheen::test {

/// The editor compiles after every key, so the compiler meets every unfinished state of a shader.
class HalfTypedTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    passes::ShaderLibrary m_library;
    std::unordered_set<std::uint64_t> m_validated;

    /// Empty if the text gives valid GLSL, or errors that all have a place.
    QString misbehaviour(const std::string& text) {
        const std::string path = m_folder.path("typed.shader");
        m_library.setUnsavedText(path, text);
        const passes::ShaderPtr shader = m_library.load(path);
        Diagnostics diagnostics = shader->diagnostics;
        for (const auto& variant : passes::compileVariants(*shader, passes::VariantChoice::Default, diagnostics)) {
            if (!variant->program && !hasErrors(diagnostics))
                return "no program and no error";
            if (variant->program && m_validated.insert(variant->program->hash).second)
                if (QString objection = validateGlsl(*variant->program); !objection.isEmpty())
                    return objection;
        }
        for (const Diagnostic& diagnostic : diagnostics)
            if (diagnostic.message.empty() || diagnostic.location.file.empty() || diagnostic.location.line == 0)
                return QString::fromStdString("not located: " + toString(diagnostic));
        return {};
    }

    static std::string codeOf(const assets::Preset& preset) {
        return readBytes(preset.folder() + "/" + preset.name + ".shader").value();
    }

private slots:
    void everyPrefixCompilesOrFailsCleanly() {
        const std::string code = codeOf(assets::findPreset("preset:blinn-phong").value());
        for (std::size_t length = 0; length <= code.size(); ++length) {
            const QString fault = misbehaviour(code.substr(0, length));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("%1 bytes: %2").arg(length).arg(fault)));
        }
    }

    void everyPresetSurvivesCutsAndGaps() {
        std::mt19937 random(1);
        const int rounds = seedCount(6);
        for (const assets::Preset& preset : assets::presets()) {
            const std::string code = codeOf(preset);
            for (int round = 0; round < rounds; ++round) {
                const std::size_t begin = random() % code.size();
                const std::size_t length = round % 3 == 0 ? code.size() : 1 + random() % 24;
                const QString fault = misbehaviour(std::string(code).erase(begin, length));
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(QString::fromStdString(fmt::format("{} without {}+{}: ", preset.name, begin, length)) +
                               fault));
            }
        }
    }
};

SHEEN_SUITE(HalfTypedTest);

} // namespace sheen::test

#include "half_typed_test.moc"
