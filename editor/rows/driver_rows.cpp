#include "editor/rows/driver_rows.h"

#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"
#include "render/assets/material/material_limits.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace sheen::editor {
namespace {

using assets::Driver;

/// A few cycles of a driver's curve, from its start to its end value.
class CurvePlot : public QWidget {
public:
    CurvePlot() { setFixedHeight(28); }

    void setDriver(Driver driver) {
        driver.from = glm::vec4(0);
        driver.to = glm::vec4(1);
        driver.period = 1;
        if (m_driver == driver)
            return;
        m_driver = driver;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        fillOverChecks(painter, rect(), theme::colors().field);
        const float cycles = m_driver.curve == Driver::Curve::Random ? 12 : 2;
        const QRectF area = QRectF(rect()).adjusted(4, 4, -4, -4);
        QPolygonF line;
        for (int x = 0; x < area.width(); ++x)
            line << QPointF(area.left() + x,
                            area.bottom() -
                                area.height() * m_driver.at(cycles * x / static_cast<float>(area.width())).x);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::colors().accent, 1.5));
        painter.drawPolyline(line);
    }

private:
    Driver m_driver;
};

/// In the order of Driver::Curve.
QStringList curveNames(DrivenKind kind) {
    QStringList names{QObject::tr("Ramp"), QObject::tr("Steps"), QObject::tr("Sine"), QObject::tr("Random")};
    if (kind != DrivenKind::Position)
        names << QObject::tr("Mouse across") << QObject::tr("Mouse up") << QObject::tr("Mouse button");
    if (kind == DrivenKind::Vector || kind == DrivenKind::Color)
        names << QObject::tr("Mouse: x, y, button") << QObject::tr("Drag: x, y, start");
    return names;
}

void addDriverEnd(Form& form, const QString& label, const Accessor<glm::vec4>& end, DrivenKind kind) {
    if (kind == DrivenKind::Color)
        form.addColor(label, end);
    else if (kind == DrivenKind::Number)
        form.addNumber(label,
                       end.as<float>([](glm::vec4 wide) { return wide.x; }, [](float x) { return glm::vec4(x); }));
    else
        form.addVector(label, end, kind == DrivenKind::Position ? 3 : 4);
}

void addDriverRows(Form& form, const Accessor<std::optional<Driver>>& optional, DrivenKind kind) {
    const Accessor<Driver> driver = contentOf(optional);
    auto* top = new QWidget;
    auto* layout = new QHBoxLayout(top);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    auto* plot = new CurvePlot;
    QToolButton* remove = makeIconButton("trash", QObject::tr("Remove the driver"));
    layout->addWidget(plot, 1);
    layout->addWidget(remove);
    form.addRow(QObject::tr("Driver"), top);
    QLabel* hint = makeNote();
    layout->insertWidget(0, hint, 1);
    form.onRefresh([plot, hint, driver] {
        const Driver now = driver.read();
        plot->setDriver(now);
        plot->setVisible(!now.followsMouse());
        hint->setVisible(now.followsMouse());
        hint->setText(now.followsButton() ? QObject::tr("Drag in the viewport") : QObject::tr("Point in the viewport"));
    });
    QObject::connect(remove, &QToolButton::clicked, &form, [&form, optional] {
        optional.write(QObject::tr("Remove Driver"), std::nullopt);
        form.finishGesture();
    });

    form.addEnum(QObject::tr("Curve"), driver[&Driver::curve], curveNames(kind));
    addDriverEnd(form, QObject::tr("From"), driver[&Driver::from], kind);
    addDriverEnd(form, QObject::tr("To"), driver[&Driver::to], kind);
    FormRow* seconds = form.addNumber(QObject::tr("Seconds"), driver[&Driver::period], {.minimum = 0.001f});
    seconds->setToolTip(QObject::tr("How long a cycle takes, or a random value is held"));
    form.showWhen(seconds, [driver] { return !driver.read().followsMouse(); });
    form.showWhen(form.addInteger(QObject::tr("Steps"), driver[&Driver::steps], 1, assets::mostDriverSteps),
                  [driver] { return driver.read().curve == Driver::Curve::Steps; });
    form.showWhen(form.addInteger(QObject::tr("Seed"), driver[&Driver::seed], 0, 9999),
                  [driver] { return driver.read().curve == Driver::Curve::Random; });
}

} // namespace

void addDriverCard(Form& form, const Accessor<std::optional<Driver>>& driver, DrivenKind kind) {
    form.addWhen([driver] { return driver.read().has_value(); },
                 [driver, kind](Form& rows) { addDriverRows(rows.addCard(), driver, kind); });
}

void addDriverEntries(QMenu& menu, DrivenKind kind, const std::function<void(Driver::Curve)>& chosen) {
    QMenu* overTime = menu.addMenu(theme::icon("wave"), QObject::tr("Drive over Time"));
    QMenu* byMouse = menu.addMenu(theme::icon("mouse"), QObject::tr("Drive with the Mouse"));
    for (int index = 0; const QString& name : curveNames(kind)) {
        const Driver driver{static_cast<Driver::Curve>(index++)};
        (driver.followsMouse() ? byMouse : overTime)->addAction(name, [chosen, driver] { chosen(driver.curve); });
    }
}

} // namespace sheen::editor
