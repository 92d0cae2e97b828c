#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace sheen::app {

/// The pages of docs, which are embedded in the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// Brings up the window's one manual at a page, such as "editor.md#viewport".
    static void showPage(QWidget& window, const QString& page);

protected:
    void changeEvent(QEvent* event) override;

private:
    explicit Manual(QWidget& window);

    void follow(const QUrl& link);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace sheen::app
