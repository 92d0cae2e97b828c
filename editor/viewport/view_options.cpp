#include "editor/viewport/view_options.h"

#include "editor/preview/preview.h"
#include "editor/theme/bars.h"
#include "editor/theme/theme.h"
#include "editor/viewport/aspect_frame.h"

#include <QActionGroup>
#include <QSettings>

namespace sheen::editor {

ViewOptions::ViewOptions(Preview& preview, AspectFrame& frame, QWidget* parent) : QMenu(tr("View Options"), parent) {
    setIcon(theme::icon("eye"));
    const auto addSwitch = [this](const char* id, const QString& text, bool isOn, auto set) {
        QAction* action = makeCommand(this, id, {}, text);
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, set);
        addAction(action);
    };
    const auto addGuide = [&](const char* id, const QString& text, bool pipeline::Guides::*member) {
        addSwitch(id, text, false, [&preview, member](bool isOn) {
            pipeline::Guides guides = preview.guides();
            guides.*member = isOn;
            preview.setGuides(guides);
        });
    };
    addGuide("grid", tr("Grid"), &pipeline::Guides::grid);
    addGuide("wireframe", tr("Wireframe"), &pipeline::Guides::wireframe);
    addGuide("normals", tr("Normals"), &pipeline::Guides::normals);
    addSwitch("bakedLightAlone", tr("Baked Light Alone"), false,
              [&preview](bool isOn) { preview.setShowsBakedLight(isOn); });
    addFrameChoices(preview, frame);
    addSeparator();

    preview.setAdaptsResolution(QSettings().value("automaticResolution", true).toBool());
    addSwitch("automaticResolution", tr("Lower the Resolution While Moving"), preview.adaptsResolution(),
              [&preview](bool isOn) {
                  preview.setAdaptsResolution(isOn);
                  QSettings().setValue("automaticResolution", isOn);
              });
    QAction* reset = makeCommand(this, "resetFeedback", {}, tr("Reset Feedback"), Qt::CTRL | Qt::Key_F5);
    connect(reset, &QAction::triggered, &preview, &Preview::resetFeedback);
    addAction(reset);
}

void ViewOptions::addFrameChoices(Preview& preview, AspectFrame& frame) {
    QMenu* menu = addMenu(tr("Export Frame"));
    auto* group = new QActionGroup(menu);
    const auto addChoice = [&](const QString& text, auto choose) {
        QAction* choice = group->addAction(menu->addAction(text, &frame, choose));
        choice->setCheckable(true);
        return choice;
    };
    addChoice(tr("Off"), [&frame] { frame.setProportions({}); })->setChecked(true);
    QAction* follow = addChoice(tr("As the Export's Size"),
                                [&frame] { frame.setProportions(QSettings().value("picture/size").toSize()); });
    connect(&preview, &Preview::exportSizeChosen, follow, [&frame, follow, group](QSize size) {
        // Any frame that is shown must be the export's.
        if (group->checkedAction() == group->actions().front() || size.isEmpty())
            return;
        follow->setChecked(true);
        frame.setProportions(size);
    });
    for (const QSize ratio : {QSize(16, 9), QSize(4, 3), QSize(1, 1), QSize(9, 16)}) {
        addChoice(QString("%1:%2").arg(ratio.width()).arg(ratio.height()), [&frame, ratio] {
            frame.setProportions(ratio);
            QSettings().remove("picture/size");
        });
    }
}

} // namespace sheen::editor
