#include "editor/widgets/form.h"
#include "editor/widgets/form_page.h"
#include "tests/support/registry.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QVBoxLayout>

namespace sheen::test {

class FormPageTest : public QObject {
    Q_OBJECT

private slots:
    void scrollingThatOutrunsTheFillingLeavesFewRowsBehind() {
        constexpr int pageHeight = 20;
        constexpr int pages = 1500;
        int made = 0;
        const auto makeSlowly = [&](QWidget&) {
            QTest::qSleep(2); // Longer than a turn.
            ++made;
            auto* form = new editor::Form;
            form->setFixedHeight(pageHeight);
            return form;
        };
        QScrollArea area;
        area.setWidgetResizable(true);
        area.setWidget(new QWidget);
        auto* column = new QVBoxLayout(area.widget());
        column->setSpacing(0);
        for (int page = 0; page < pages; ++page)
            column->addWidget(new editor::FormPage(pageHeight, makeSlowly));
        area.resize(200, 10 * pageHeight);
        area.show();
        QVERIFY(QTest::qWaitForWindowExposed(&area));

        QScrollBar* bar = area.verticalScrollBar();
        qsizetype most = 0;
        while (bar->value() < bar->maximum()) {
            bar->setValue(bar->value() + bar->pageStep());
            area.widget()->repaint();
            QCoreApplication::processEvents();
            most = std::max(most, area.findChildren<editor::Form*>().size());
        }
        QCOMPARE_GT(made, 60);
        QCOMPARE_LT(most, 40);
    }
};

SHEEN_SUITE(FormPageTest);

} // namespace sheen::test

#include "form_page_test.moc"
