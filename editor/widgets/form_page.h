#pragma once

#include <QWidget>

#include <functional>

namespace sheen::editor {

class Form;

/// A stretch of a long list. Its rows are made, and later refreshed, only when it is about to be seen.
class FormPage : public QWidget {
public:
    /// Takes the empty form, which `fill` writes.
    FormPage(Form* form, int guessedHeight, std::function<void(Form&)> fill);

    void refresh();
    void catchUp();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Form* m_form;
    std::function<void(Form&)> m_fill; ///< Empty once it has run.
    bool m_isStale = true;
};

} // namespace sheen::editor
