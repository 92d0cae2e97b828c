#pragma once

#include <QWidget>

#include <functional>

namespace sheen::editor {

class Form;

/// A stretch of a long list. It has its rows only while it is near the view, and refreshes them only while it is in it.
/// All pages share a few milliseconds of each turn of the event loop.
class FormPage : public QWidget {
    Q_OBJECT

public:
    FormPage(int guessedHeight, std::function<Form*(QWidget&)> makeForm);
    ~FormPage() override;

    void refresh();

signals:
    void measured(int height); ///< With its rows.

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static void tendLater();
    static void tend();
    /// One in view that needs rows or a refresh, else one that can lose its rows, else one near the view, else null.
    /// While many can lose their rows, those come first.
    static FormPage* nextToTend();

    /// From the view of the scroll area, in heights of that; 0 within it.
    double distance() const;
    void fill();
    void empty();

    std::function<Form*(QWidget&)> m_makeForm;
    Form* m_form = nullptr;
    Form* m_unplaced = nullptr; ///< Laying rows out takes as long as making them, so it may wait for the next turn.
    bool m_isStale = false;
    int m_paintedAt = 0; ///< In the window.
};

} // namespace sheen::editor
