#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace sheen::editor {

class SourceDocument;

/// Stands above generated code, and says what it is or why there is none.
class GraphBar : public QFrame {
    Q_OBJECT

public:
    explicit GraphBar(QWidget* parent = nullptr);

    /// Hides for null, and for code that is not generated.
    void describe(const SourceDocument* source);

signals:
    void conversionRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showIcon();

    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_detail;
    QPushButton* m_convert;
    bool m_hasFailed = false;
};

} // namespace sheen::editor
