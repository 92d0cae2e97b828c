#include "editor/generated/generated_panel.h"

#include "editor/document/workspace.h"
#include "editor/text/code_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/menu_field.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/source/files.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>

#include <algorithm>

namespace sheen::editor {

GeneratedPanel::GeneratedPanel(Workspace& workspace, QWidget* parent)
    : Panel(parent), m_workspace(workspace), m_passChoice(new ComboBox), m_keywordChoice(new MenuField),
      m_listingChoice(new ComboBox), m_view(new CodeView(true)), m_emptyState(makeEmptyState({})),
      m_originLabel(new ElidedLabel), m_stack(new QStackedWidget) {
    m_passChoice->setObjectName("generatedPass");
    m_passChoice->setToolTip(tr("Pass"));
    m_keywordChoice->setObjectName("generatedKeywords");
    m_keywordChoice->setToolTip(tr("The keywords that choose the variant"));
    m_keywordChoice->setMenuFiller([this](QMenu& menu) { fillKeywordMenu(menu); });
    m_listingChoice->setObjectName("generatedListing");
    m_listingChoice->setToolTip(tr("Stage"));
    m_view->setAccessibleName(tr("Generated Code"));
    m_view->setReadOnly(true);
    m_originLabel->setProperty("role", "muted");
    m_originLabel->setContentsMargins(8, 2, 8, 2);
    m_stack->addWidget(m_emptyState);
    m_stack->addWidget(m_view);
    QBoxLayout* row = makeToolRow();
    row->addWidget(m_passChoice, 1);
    row->addWidget(m_keywordChoice, 1);
    row->addWidget(m_listingChoice, 1);
    column().addLayout(row);
    column().addWidget(m_stack, 1);
    column().addWidget(m_originLabel);

    connect(m_passChoice, &QComboBox::activated, this, &GeneratedPanel::invalidate);
    connect(m_listingChoice, &QComboBox::activated, this, &GeneratedPanel::showListing);
    connect(&workspace, &Workspace::switched, this, [this] { m_keywordSwitches.clear(); });
    connect(&workspace.shaders(), &ShaderSet::changed, this, &GeneratedPanel::invalidate);
    connect(&workspace, &Workspace::currentSlotChanged, this, &GeneratedPanel::invalidate);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        if (variantKey() != m_shownKey)
            invalidate();
    });
    connect(m_view, &CodeView::cursorPositionChanged, this, &GeneratedPanel::markSource);
    connect(m_view, &CodeView::SCN_DOUBLECLICK, this, [this] {
        if (!origin().file.empty())
            m_workspace.notices().requestJump(origin());
    });
    connect(this, &Panel::leftView, this, [this] { emit originChanged({}); });
}

passes::VariantKey GeneratedPanel::variantKey() const {
    const passes::ShaderPtr shader = m_workspace.shader();
    passes::Keywords enabled = shader ? assets::keywordsOf(*m_workspace.material(), *shader) : passes::Keywords();
    for (const auto& [keyword, isOn] : m_keywordSwitches) {
        if (isOn)
            enabled.insert(keyword);
        else
            enabled.erase(keyword);
    }
    const scene::Scene& scene = m_workspace.scene();
    return {std::move(enabled),
            {.linearColorSpace = scene.colorSpace == scene::ColorSpace::Linear, .precision = scene.precision}};
}

void GeneratedPanel::listPasses() {
    const int chosen = m_passChoice->currentIndex();
    m_passChoice->clear();
    m_passes.clear();
    const passes::ShaderPtr shader = m_workspace.shader();
    for (std::size_t i = 0; shader && i < shader->subShaders.size(); ++i) {
        for (const passes::PassPtr& pass : shader->subShaders[i].passes) {
            if (pass->grabTexture())
                continue;
            m_passes.push_back(pass);
            const std::string name = pass->tag("LightMode").empty() ? pass->name() : pass->tag("LightMode");
            const QString title = name.empty() ? tr("Pass at line %1").arg(pass->location().line) : qt(name);
            m_passChoice->addItem(i == 0 ? title : tr("%1, SubShader %2").arg(title).arg(i + 1));
        }
    }
    m_passChoice->setCurrentIndex(chosen >= 0 && chosen < m_passChoice->count() ? chosen : 0);
}

void GeneratedPanel::refresh() {
    listPasses();
    m_shownKey = variantKey();
    m_keywordChoice->setEnabled(!m_passes.empty() && !m_passes[m_passChoice->currentIndex()]->keywordSets().empty());
    if (m_passes.empty())
        return setListings({});
    const auto compile = [pass = m_passes[m_passChoice->currentIndex()], key = m_shownKey] {
        return std::pair(listingsOf(*pass, key), pass->variant(key)->key.keywords);
    };
    m_workspace.session().illustrator().run({"listings"}, this, compile, [this](auto compiled) {
        QStringList names;
        for (const std::string& keyword : compiled.second)
            names << qt(keyword);
        m_keywordChoice->setText(names.isEmpty() ? tr("No keywords") : names.join(' '));
        setListings(std::move(compiled.first));
    });
}

void GeneratedPanel::fillKeywordMenu(QMenu& menu) {
    const passes::Keywords enabled = variantKey().keywords;
    for (const std::vector<std::string>& options : m_passes[m_passChoice->currentIndex()]->keywordSets()) {
        menu.addSeparator();
        for (const std::string& option : options) {
            if (option.empty())
                continue;
            QAction* action = menu.addAction(qt(option), this, [this, options, option](bool isOn) {
                for (const std::string& rival : options)
                    m_keywordSwitches[rival] = isOn && rival == option;
                invalidate();
            });
            action->setCheckable(true);
            action->setChecked(enabled.contains(option));
        }
    }
}

void GeneratedPanel::setListings(std::vector<Listing> listings) {
    m_listings = std::move(listings);
    const QString chosen = m_listingChoice->currentText();
    if (!m_listings.empty()) {
        m_listingChoice->clear();
        for (const Listing& listing : m_listings)
            m_listingChoice->addItem(listing.title);
        const int first = m_listings.size() == 2 ? 1 : 0;
        m_listingChoice->setCurrentIndex(chosen.isEmpty() ? first : std::max(m_listingChoice->findText(chosen), 0));
    }
    m_listingChoice->setEnabled(!m_listings.empty());
    m_emptyState->setText(m_passes.empty() ? tr("Open a shader to see the passes and the GLSL that it becomes.")
                                           : tr("This variant has errors, so there is no code to show."));
    m_stack->setCurrentIndex(m_listings.empty() ? 0 : 1);
    showListing();
}

void GeneratedPanel::showListing() {
    m_view->setReadOnly(false);
    if (!m_listings.empty())
        m_view->setBytes(m_listings[m_listingChoice->currentIndex()].text);
    m_view->send(CodeView::SCI_EMPTYUNDOBUFFER);
    m_view->setReadOnly(true);
    followSource();
}

void GeneratedPanel::setSourceLine(const Location& line) {
    m_sourceLine = line;
    followSource();
}

void GeneratedPanel::followSource() {
    if (!isInView() || m_sourceLine.file.empty() || m_listings.empty())
        return;
    const int line = m_sourceLine.line;
    const std::vector<Location>& origins = m_listings[m_listingChoice->currentIndex()].origins;
    std::vector<int> linked;
    for (int i = 0; i < std::ssize(origins); ++i) {
        if (origins[i].line == line && origins[i].file == m_sourceLine.file)
            linked.push_back(i);
    }
    m_view->showLinkedLines(linked);
    emit originChanged({});
    m_originLabel->setText(linked.empty() ? tr("Nothing here comes from line %1.").arg(line)
                                          : tr("The marked lines come from line %1.").arg(line));
}

Location GeneratedPanel::origin() const {
    if (m_listings.empty())
        return {};
    const std::vector<Location>& origins = m_listings[m_listingChoice->currentIndex()].origins;
    const int line = m_view->lineOf(m_view->caret());
    return line < std::ssize(origins) ? origins[line] : Location();
}

void GeneratedPanel::markSource() {
    if (!m_view->hasFocus())
        return;
    const Location at = origin();
    m_view->showLinkedLines({});
    emit originChanged(at);
    m_originLabel->setText(at.file.empty()
                               ? tr("Sheen wrote this line.")
                               : tr("From %1, line %2. Double-click to go there.")
                                     .arg(qt(fileNameOf(passes::fileBehind(at.file))), QString::number(at.line)));
}

} // namespace sheen::editor
