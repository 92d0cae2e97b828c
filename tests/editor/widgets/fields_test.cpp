#include "editor/theme/theme.h"
#include "editor/widgets/color_picker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/form.h"
#include "editor/widgets/slider_field.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>

namespace sheen::test {

class FieldsTest : public QObject {
    Q_OBJECT

    /// A form on the screen, with a number and a colour to bind.
    struct Bench {
        int gestures = 0;
        float number = 0;
        glm::vec4 color{1};
        editor::Form form{[this] { ++gestures; }};
        FormDriver fields{form};

        template <class T>
        editor::Accessor<T> bind(T& variable) {
            return editor::bindVariable(variable, [this] { form.refresh(); });
        }
        Bench() {
            form.resize(400, 60);
            form.show();
        }
    };

private slots:
    void typedNumbers_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<float>("value");
        QTest::newRow("plain") << "0.25" << 0.25f;
        QTest::newRow("decimal comma") << "0,5" << 0.5f;
        QTest::newRow("input method") << "－１。５" << -1.5f;
        QTest::newRow("exponent") << " 1e-2 " << 0.01f;
        QTest::newRow("past the range") << "99" << 10.0f;
        QTest::newRow("words") << "abc" << 3.0f;
        QTest::newRow("not a number") << "nan" << 3.0f;
    }
    void typedNumbers() {
        QFETCH(QString, typed);
        QFETCH(float, value);
        Bench bench;
        bench.number = 3;
        bench.form.addNumber("N", bench.bind(bench.number), {-10, 10});
        auto& field = bench.fields.get<editor::NumberField>();
        field.selectAll();
        field.insert(typed);
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(bench.number, value);
        QCOMPARE(field.text(), editor::numberText(value));
    }

    void draggingTheLabelIsOneGesture() {
        Bench bench;
        bench.form.addNumber("N", bench.bind(bench.number));
        QLabel& label = *bench.fields.row("N").label();
        WindowFixture::drag(label, {10, 5}, {50, 5});
        QCOMPARE(bench.number, 0.4f);
        QCOMPARE(bench.gestures, 1);
        WindowFixture::drag(label, {50, 5}, {10, 5}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(bench.number, -3.6f);
    }

    void arrowKeysStepAndEscapeTakesBackTyping() {
        Bench bench;
        bench.form.addNumber("N", bench.bind(bench.number), {0, 5, true});
        auto& field = bench.fields.get<editor::NumberField>();
        QTest::keyClick(&field, Qt::Key_Up);
        QTest::keyClick(&field, Qt::Key_Up);
        QTest::keyClicks(&field, "4");
        QTest::keyClick(&field, Qt::Key_Escape);
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(bench.number, 2.0f);
    }

    void powerSliderBendsTheRange() {
        Bench bench;
        bench.form.addSlider("N", bench.bind(bench.number), {0, 8}, 3);
        auto& slider = bench.fields.get<editor::Slider>();
        for (int page = 0; page < 5; ++page)
            QTest::keyClick(&slider, Qt::Key_PageUp);
        QCOMPARE(bench.number, 1.0f);
        QTest::keyClick(&slider, Qt::Key_End);
        QCOMPARE(bench.number, 8.0f);
    }

    void aValueOutsideTheSliderIsShownAndKept() {
        Bench bench;
        bench.number = 7;
        bench.form.addSlider("N", bench.bind(bench.number), {0, 1});
        QCOMPARE(bench.fields.text("N"), "7");
        QCOMPARE(bench.number, 7.0f);
    }

    void pickerReadsRgbaAndEscapeGoesBack() {
        Bench bench;
        bench.form.addColor("C", bench.bind(bench.color));
        QWidget& picker = bench.fields.pickColor("C", "#FF000033");
        QCOMPARE(bench.color, glm::vec4(1, 0, 0, 0.2f));
        QCOMPARE(bench.gestures, 0);
        QTest::keyClick(&picker, Qt::Key_Escape);
        QCOMPARE(bench.color, glm::vec4(1));
        QCOMPARE(bench.gestures, 1);
    }

    void aSearchOffersToClearItselfWhileItHoldsText() {
        const std::unique_ptr<QLineEdit> field(editor::makeSearchField("Search"));
        QAction* clear = field->actions().front();
        QVERIFY(!clear->isVisible());
        QTest::keyClicks(field.get(), "rim");
        QVERIFY(clear->isVisible());
        const QSignalSpy edits(field.get(), &QLineEdit::textEdited);
        clear->trigger();
        QCOMPARE(field->text(), "");
        QCOMPARE(edits.size(), 1);
        QVERIFY(!clear->isVisible());
    }

    void aListPaintsAnIconOnce() {
        editor::theme::apply(editor::theme::Mode::Dark);
        QPixmap square(16, 16);
        square.fill(Qt::red);
        QListWidget list;
        list.addItem(new QListWidgetItem(square, "item"));
        const QImage painted = list.grab().toImage();
        int red = 0;
        for (int pixel = 0; pixel < painted.width() * painted.height(); ++pixel)
            red += painted.pixelColor(pixel % painted.width(), pixel / painted.width()) == Qt::red;
        QCOMPARE(red, 16 * 16);
    }

    void intensityCountsInStops() {
        Bench bench;
        bench.form.addColor("C", bench.bind(bench.color), {.hdr = true});
        const FormDriver picker(bench.fields.pickColor("C", "00ff00"));
        picker.enter("intensity", "2");
        QCOMPARE(bench.color, glm::vec4(0, 4, 0, 1));
        auto& square = picker.get<editor::ShadeSquare>();
        QTest::mouseClick(&square, Qt::LeftButton, {}, {-5, -5});
        QCOMPARE(bench.color, glm::vec4(4, 4, 4, 1));
    }
};

SHEEN_SUITE(FieldsTest);

} // namespace sheen::test

#include "fields_test.moc"
