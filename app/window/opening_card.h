#pragma once

#include <QFrame>
#include <QTimer>

#include <string>

class QLabel;
class QPushButton;

namespace sheen::editor {
class Notices;
class Opener;
class Spinner;
} // namespace sheen::editor

namespace sheen::app {

/// Floats over the foot of `view`, and names the input that is loading or that was held back. It takes no keys from
/// someone typing.
class OpeningCard : public QFrame {
    Q_OBJECT

public:
    OpeningCard(editor::Opener& opener, editor::Notices& notices, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followOpening();
    void offer(const std::string& input);
    void present(const QString& text);
    void place();

    editor::Opener& m_opener;
    editor::Spinner* m_spinner;
    QLabel* m_label;
    QPushButton* m_open;
    QPushButton* m_cancel;
    std::string m_heldBack;
    QTimer m_ticker;
};

} // namespace sheen::app
