#include "editor/viewport/probe_bar.h"

#include "editor/preview/preview.h"

namespace sheen::editor {

ProbeBar::ProbeBar(Preview& preview, QWidget* parent)
    : NoticeBar(parent), m_preview(preview), m_fit(addButton(tr("Fit Range"))) {
    m_fit->setCheckable(true);
    m_fit->setToolTip(tr("Show the lowest value as black and the highest as white"));
    connect(m_fit, &QPushButton::clicked, this, [this](bool fits) {
        ValueProbe probe = *m_preview.probe();
        probe.fitsRange = fits;
        m_preview.setProbe(std::move(probe));
    });
    connect(addButton(tr("Stop")), &QPushButton::clicked, this, [this] { m_preview.setProbe({}); });
    connect(&preview, &Preview::probeChanged, this, &ProbeBar::showProbe);
    connect(&preview, &Preview::shotChanged, this, &ProbeBar::showProbe);
    keepLines(2);
    hide();
}

void ProbeBar::showProbe() {
    const std::optional<ValueProbe>& probe = m_preview.probe();
    setVisible(probe.has_value());
    if (!probe)
        return;
    m_fit->setChecked(probe->fitsRange);
    QStringList facts;
    if (!probe->node.isEmpty())
        facts << probe->node;
    if (const ShotPtr shot = m_preview.shot(); shot && shot->probe) {
        const ProbePicture& picture = *shot->probe;
        if (picture.coveredPixels() == 0)
            facts << tr("No pixel in view reaches it");
        if (picture.nanPixels() > 0)
            facts << tr("NaN pixels: %1").arg(picture.nanPixels());
        if (picture.infinitePixels() > 0)
            facts << tr("Infinite pixels: %1").arg(picture.infinitePixels());
        if (picture.lowest() <= picture.highest())
            facts << tr("From %1 to %2").arg(picture.lowest(), 0, 'g', 4).arg(picture.highest(), 0, 'g', 4);
    }
    setText(probe->type + "  " + probe->expression.simplified() + '\n' + facts.join("  ·  "));
}

} // namespace sheen::editor
