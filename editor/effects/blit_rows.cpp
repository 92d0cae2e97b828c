#include "editor/effects/blit_rows.h"

#include "editor/widgets/controls.h"
#include "render/assets/material/material_limits.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace sheen::editor {
namespace {

using assets::Blit;
using Blits = std::vector<Blit>;
using BlitTextures = decltype(Blit::textures);

std::string blitTexturesText(const BlitTextures& textures) {
    std::string text;
    for (const auto& [sampler, texture] : textures)
        text += (text.empty() ? "" : ", ") + sampler + " = " + texture;
    return text;
}

/// "_Bloom = blurred, _Old = previous". A sampler named alone takes the effect's input.
BlitTextures parseBlitTextures(const std::string& text) {
    BlitTextures textures;
    for (const QString& pair : qt(text).normalized(QString::NormalizationForm_KC).split(',')) {
        const QString sampler = pair.section('=', 0, 0).trimmed();
        const QString texture = pair.section('=', 1).trimmed();
        if (!sampler.isEmpty())
            textures[sampler.toStdString()] = texture.isEmpty() ? Blit().source : texture.toStdString();
    }
    return textures;
}

/// When the last blit goes, the one before it takes over its target.
void removeBlit(Blits& blits, std::size_t index) {
    if (index > 0 && index + 1 == blits.size())
        blits[index - 1].target = blits[index].target;
    blits.erase(blits.begin() + static_cast<std::ptrdiff_t>(index));
}

void addBlitHeader(Form& form, const Accessor<Blits>& blits, std::size_t index) {
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(0);
    auto* title = new ElidedLabel(QObject::tr("Blit %1").arg(index + 1));
    title->setProperty("role", "heading");
    layout->addWidget(title, 1);
    const auto addButton = [&](const QString& icon, const QString& action, bool enabled,
                               std::function<void(Blits&)> change) {
        QToolButton* button = makeIconButton(icon, action);
        button->setEnabled(enabled);
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &form, [&form, blits, action, change] {
            blits.modify(action, change);
            form.finishGesture();
        });
    };
    addButton("arrow-up", QObject::tr("Move Blit Up"), index > 0,
              [index](Blits& list) { std::swap(list[index], list[index - 1]); });
    addButton("arrow-down", QObject::tr("Move Blit Down"), index + 1 < blits.read().size(),
              [index](Blits& list) { std::swap(list[index], list[index + 1]); });
    addButton("trash", QObject::tr("Remove Blit"), true, [index](Blits& list) { removeBlit(list, index); });
    form.add(header);
}

void addBlitCard(Form& form, const Accessor<Blits>& blits, std::size_t index) {
    const Accessor<Blit> blit = elementOf(blits, index);
    const auto named = [&blit](std::string Blit::*member) {
        return blit[member].as<std::string>(
            [](const std::string& name) { return name; },
            [member](const std::string& name) { return name.empty() ? Blit().*member : name; });
    };
    form.setObjectName(QString("blit %1").arg(index + 1));
    addBlitHeader(form, blits, index);
    form.addInteger(QObject::tr("Pass"), blit[&Blit::pass], -1, assets::lastBlitPass)
        ->setToolTip(QObject::tr("Counted from 0. -1 draws every pass."));
    form.addText(QObject::tr("Source"), named(&Blit::source));
    form.addText(QObject::tr("Target"), named(&Blit::target));
    form.addInteger(QObject::tr("Downsample"), blit[&Blit::downsample], 1, assets::largestBlitDownsample);
    form.addInteger(QObject::tr("Repeat"), blit[&Blit::repeat], 1, assets::mostBlitRepeats);
    const FormRow* textures = form.addText(QObject::tr("Textures"),
                                           blit[&Blit::textures].as<std::string>(blitTexturesText, parseBlitTextures));
    static_cast<QLineEdit*>(textures->field())->setPlaceholderText("_Sampler = name, …");
}

/// The new blit takes over writing the destination, and reads what the one before it wrote.
void appendBlit(Blits& blits) {
    Blit added;
    if (!blits.empty()) {
        if (blits.back().target == added.target)
            blits.back().target = fmt::format("step{}", blits.size());
        added.source = blits.back().target;
    }
    blits.push_back(added);
}

} // namespace

void addBlitRows(Form& form, const Accessor<Blits>& blits) {
    form.addNote([blits] {
        return blits.read().empty()
                   ? QObject::tr("With no blits listed, every pass is drawn once over the picture.")
                   : QObject::tr("“source” is the incoming picture, “destination” the result and “previous” the last "
                                 "frame's result. Any other name is a temporary texture.");
    });
    form.addGroup([blits] { return blits.read().empty() ? QString() : QString::number(blits.read().size()); },
                  [blits](Form& cards) {
                      cards.addGradually(blits.read().size(), [blits](Form& list, std::size_t index) {
                          addBlitCard(list.addCard(), blits, index);
                      });
                  });
    form.addButton(QObject::tr("Add Blit"), [blits] { blits.modify(QObject::tr("Add Blit"), appendBlit); });
}

} // namespace sheen::editor
