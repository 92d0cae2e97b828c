#pragma once

#include "editor/generated/listings.h"
#include "editor/widgets/panel.h"

class QComboBox;
class QLabel;
class QMenu;
class QStackedWidget;

namespace sheen::editor {

class CodeView;
class MenuField;
class Workspace;

/// What the current shader compiles to, for one pass and variant. Its caret and the code's each mark the other's lines.
class GeneratedPanel : public Panel {
    Q_OBJECT

public:
    GeneratedPanel(Workspace& workspace, QWidget* parent = nullptr);

    CodeView& view() const { return *m_view; }

    /// Marks the lines that come from this one. Without a file, nothing changes.
    void setSourceLine(const Location& line);

signals:
    /// The line of the source to mark; it has no file when there is none.
    void originChanged(const sheen::Location& origin);

protected:
    void refresh() override;

private:
    passes::VariantKey variantKey() const;
    void listPasses();
    void fillKeywordMenu(QMenu& menu);
    void setListings(std::vector<Listing> listings);
    void showListing();
    void followSource();
    void markSource();
    /// Where the caret's line came from.
    Location origin() const;

    Workspace& m_workspace;
    Location m_sourceLine; ///< Where the caret is in the code.
    QComboBox* m_passChoice;
    MenuField* m_keywordChoice;
    QComboBox* m_listingChoice;
    CodeView* m_view;
    QLabel* m_emptyState;
    QLabel* m_originLabel;
    QStackedWidget* m_stack;
    std::vector<passes::PassPtr> m_passes;
    std::map<std::string, bool> m_keywordSwitches; ///< What the user turned on or off, over the material's own.
    passes::VariantKey m_shownKey;
    std::vector<Listing> m_listings;
};

} // namespace sheen::editor
