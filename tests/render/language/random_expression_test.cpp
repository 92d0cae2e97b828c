#include "tests/render/language/random_expression.h"

#include "tests/render/language/cg_runner.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <fmt/ranges.h>
#include <glm/gtc/type_ptr.hpp>

namespace sheen::test {

class RandomExpressionTest : public QObject {
    Q_OBJECT

    CgRunner m_runner;

private slots:
    void driverAgreesWithTheRules_data() { addSeedRows(12); }

    void driverAgreesWithTheRules() {
        QFETCH(unsigned, seed);
        constexpr int count = 25;
        RandomExpressions random(seed);
        std::vector<KnownExpression> expressions;
        std::string code = std::string(RandomExpressions::declarations) + "float4 pixel(int x) {\n";
        for (int x = 0; x < count; ++x)
            code += fmt::format("if (x == {}) return {};\n", x, expressions.emplace_back(random.make(4, 4)).text);
        code += "return 0; }";

        gl::Uniforms uniforms;
        uniforms.set(gl::UniformName("reals"), glm::make_vec4(RandomExpressions::reals.data()));
        uniforms.set(gl::UniformName("wholes"), glm::make_vec4(RandomExpressions::wholes.data()));
        const auto colors = m_runner.run(code, count, uniforms);
        QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
        for (std::size_t x = 0; x < expressions.size(); ++x) {
            const glm::vec4 color = (*colors)[x];
            const std::vector<double> actual{color.x, color.y, color.z, color.w};
            QVERIFY2(actual == expressions[x].values,
                     fmt::format("{} gave {}, not {}", expressions[x].text, actual, expressions[x].values).c_str());
        }
    }
};

SHEEN_SUITE(RandomExpressionTest);

} // namespace sheen::test

#include "random_expression_test.moc"
