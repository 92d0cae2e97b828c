#include "editor/widgets/form.h"

#include "editor/theme/theme.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/combo_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/form_page.h"
#include "editor/widgets/slider_field.h"
#include "editor/widgets/vector_field.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QPointer>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

#include <memory>

namespace sheen::editor {
namespace {

Accessor<glm::vec4> widened(const Accessor<glm::vec3>& value) {
    return value.as<glm::vec4>([](glm::vec3 narrow) { return glm::vec4(narrow, 1); },
                               [](glm::vec4 wide) { return glm::vec3(wide); });
}

/// The form may be the one whose signal is being handled, and its fields commit their text as they lose focus.
void retireForm(Form* form) {
    for (QObject* child : form->findChildren<QObject*>())
        child->blockSignals(true);
    for (QTimer* timer : form->findChildren<QTimer*>())
        timer->stop();
    if (form->findChild<FormPage*>()) {
        // A new parent would restyle every row. They go a page at a time, the innermost first.
        form->hide();
        auto* timer = new QTimer(form);
        timer->callOnTimeout(form, [form] {
            const QList<FormPage*> pages = form->findChildren<FormPage*>();
            (pages.isEmpty() ? static_cast<QWidget*>(form) : pages.last())->deleteLater();
        });
        timer->start(std::chrono::milliseconds(2));
        return;
    }
    form->setParent(nullptr);
    form->deleteLater();
}

/// Qt puts new widgets at the end of the window's tab order, wherever they are in it.
void chainTabOrder(QWidget* parent, QWidget*& previous) {
    for (QWidget* child : parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy()) {
            if (previous)
                QWidget::setTabOrder(previous, child);
            previous = child;
        }
        chainTabOrder(child, previous);
    }
}

} // namespace

std::vector<Choice> textureSizes(int smallest, int largest) {
    std::vector<Choice> sizes;
    for (int side = smallest; side <= largest; side *= 2)
        sizes.push_back({QString::number(side), static_cast<float>(side)});
    return sizes;
}

Form::Form(std::function<void()> finishGesture, QWidget* parent)
    : QWidget(parent), m_finishGesture(std::move(finishGesture)), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
    setAttribute(Qt::WA_StaticContents); // Growing must not repaint the rows that stay where they are.
}

void Form::refresh() {
    for (const auto& step : m_steps)
        step();
}

void Form::onRefresh(std::function<void()> step) {
    step();
    m_steps.push_back(std::move(step));
}

void Form::showWhen(QWidget* widget, Condition condition) {
    onRefresh([widget, condition = std::move(condition)] { widget->setVisible(condition()); });
}

QString Form::actionFor(const QString& label) {
    return tr("Change %1").arg(label);
}

void Form::rememberFolds() {
    m_folds = std::make_shared<QHash<QString, bool>>();
    m_pageHeights = std::make_shared<QHash<QString, int>>();
}

void Form::indent() {
    m_layout->setContentsMargins(8, 0, 0, 2);
}

void Form::add(QWidget* widget) {
    m_layout->addWidget(widget);
}

FormRow* Form::addRow(FormRow* row) {
    if (m_menuSpace)
        row->reserveMenuSpace();
    if (m_wideLabels)
        row->widenLabel();
    add(row);
    return row;
}

void Form::addHeading(const QString& title) {
    auto* label = new ElidedLabel(title);
    label->setProperty("role", "heading");
    label->setIndent(0);
    if (!m_layout->isEmpty())
        addGap(4);
    add(label);
}

void Form::addGap(int height) {
    m_layout->addSpacing(height);
}

QLabel* Form::addNote(std::function<QString()> text) {
    QLabel* label = makeNote();
    label->setIndent(6);
    add(label);
    onRefresh([label, text = std::move(text)] {
        label->setText(text());
        label->setVisible(!label->text().isEmpty());
    });
    return label;
}

QPushButton* Form::addButton(const QString& text, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    button->setObjectName(text);
    button->setAutoDefault(false);
    button->setMinimumWidth(1);
    connect(button, &QPushButton::clicked, this, [this, clicked = std::move(clicked)] {
        clicked();
        finishGesture();
    });
    add(button);
    return button;
}

FormRow* Form::addReadout(const QString& label, std::function<QString()> text) {
    QLabel* readout = makeNote();
    readout->setTextInteractionFlags(Qt::TextSelectableByMouse);
    onRefresh([readout, text = std::move(text)] { readout->setText(text()); });
    return addRow(label, readout);
}

FormRow* Form::addNumber(const QString& label, const Accessor<float>& value, NumberRange range) {
    auto* field = new NumberField(range);
    bind(field, label, value);
    FormRow* row = addRow(label, field);
    field->addDragHandle(row->label());
    return row;
}

FormRow* Form::addInteger(const QString& label, const Accessor<int>& value, int minimum, int maximum) {
    return addNumber(label, value.as<float>(), {static_cast<float>(minimum), static_cast<float>(maximum), true});
}

FormRow* Form::addSlider(const QString& label, const Accessor<float>& value, NumberRange range, float power) {
    auto* field = new SliderField(range, power);
    bind(field, label, value);
    FormRow* row = addRow(label, field);
    field->slider()->setAccessibleName(label);
    field->number()->addDragHandle(row->label());
    return row;
}

FormRow* Form::addToggle(const QString& label, const Accessor<bool>& value) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, label, write = value.write](bool on) {
        write(actionFor(label), on);
        finishGesture();
    });
    onRefresh([box, read = value.read] { box->setChecked(read()); });
    return addRow(label, box);
}

FormRow* Form::addText(const QString& label, const Accessor<std::string>& value) {
    auto* field = new QLineEdit;
    connect(field, &QLineEdit::editingFinished, this, [this, field, label, write = value.write] {
        if (!field->isModified())
            return;
        field->setModified(false);
        write(actionFor(label), field->text().trimmed().toStdString());
        finishGesture();
    });
    onRefresh([field, read = value.read] {
        if (const QString text = qt(read()); !field->isModified() && text != field->text())
            field->setText(text);
    });
    return addRow(label, field);
}

FormRow* Form::addColor(const QString& label, const Accessor<glm::vec4>& value, ColorOptions options) {
    auto* field = new ColorField(options);
    bind(field, label, value);
    return addRow(label, field);
}

FormRow* Form::addColor(const QString& label, const Accessor<glm::vec3>& value) {
    return addColor(label, widened(value), {.alpha = false});
}

FormRow* Form::addVector(const QString& label, const Accessor<glm::vec4>& value, int components) {
    auto* field = new VectorField(components);
    bind(field, label, value);
    FormRow* row = addRow(label, field);
    if (components > (m_wideLabels ? 2 : 3))
        row->putLabelAbove();
    return row;
}

FormRow* Form::addVector(const QString& label, const Accessor<glm::vec3>& value) {
    return addVector(label, widened(value), 3);
}

FormRow* Form::addChoice(const QString& label, const Accessor<float>& value, const std::vector<Choice>& choices) {
    auto* box = new ComboBox;
    for (const Choice& choice : choices)
        box->addItem(choice.label, choice.value);
    connect(box, &QComboBox::activated, this, [this, box, label, write = value.write](int index) {
        write(actionFor(label), box->itemData(index).toFloat());
        finishGesture();
    });
    onRefresh([box, read = value.read] {
        const float number = read();
        const int index = box->findData(number);
        if (index < 0)
            box->setPlaceholderText(numberText(number));
        box->setCurrentIndex(index);
    });
    return addRow(label, box);
}

FormRow* Form::addChoice(const QString& label, const Accessor<int>& value, const QStringList& labels) {
    std::vector<Choice> choices;
    for (const QString& text : labels)
        choices.push_back({text, static_cast<float>(choices.size())});
    return addChoice(label, value.as<float>(), choices);
}

Form* Form::makeNested() {
    auto* nested = new Form(m_finishGesture);
    nested->m_menuSpace = m_menuSpace;
    nested->m_wideLabels = m_wideLabels;
    nested->m_pagesAllLists = m_pagesAllLists;
    nested->m_folds = m_folds;
    nested->m_pageHeights = m_pageHeights;
    nested->m_place = m_place;
    return nested;
}

void Form::addGroup(std::function<QString()> key, Build build) {
    Form* holder = makeNested();
    add(holder);
    holder->hide();
    onRefresh([holder, key = std::move(key), build = std::move(build), builtFor = QString(),
               built = static_cast<Form*>(nullptr)]() mutable {
        const QString wanted = key();
        if (wanted == builtFor) {
            if (built)
                built->refresh();
            return;
        }
        builtFor = wanted;
        if (built)
            retireForm(std::exchange(built, nullptr));
        if (!wanted.isEmpty()) {
            built = holder->makeNested();
            holder->add(built);
            build(*built);
            built->show();
        }
        holder->setVisible(built != nullptr);
        if (built && holder->isVisible())
            holder->restoreTabOrder();
    });
}

void Form::restoreTabOrder() {
    QWidget* outermost = this;
    while (outermost->parentWidget() && !outermost->inherits("sheen::editor::Panel") && !outermost->isWindow())
        outermost = outermost->parentWidget();
    QWidget* previous = nullptr;
    chainTabOrder(outermost, previous);
}

void Form::addWhen(Condition condition, Build build) {
    addGroup([condition = std::move(condition)] { return condition() ? QString("on") : QString(); }, std::move(build));
}

Form& Form::addCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(2, 6, 7, 6);
    auto* nested = new Form(m_finishGesture);
    layout->addWidget(nested);
    add(card);
    onRefresh([nested] { nested->refresh(); });
    return *nested;
}

Form& Form::addPart(Condition condition) {
    Form* nested = makeNested();
    add(nested);
    onRefresh([nested, condition = std::move(condition)] {
        const bool shown = condition();
        if (shown)
            nested->refresh();
        nested->setVisible(shown);
    });
    return *nested;
}

void Form::addSection(const QString& title, bool open, Build build, Condition isOn) {
    QToolButton* header = addFold(title, "section", open, std::move(build));
    if (!isOn)
        return;
    auto* lamp = new QLabel;
    lamp->setObjectName("sectionOn");
    lamp->setToolTip(tr("Switched on"));
    lamp->setPixmap(theme::icon("check", &theme::Colors::accent).pixmap({14, 14}, devicePixelRatioF()));
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(0, 0, 2, 0);
    row->addWidget(lamp, 0, Qt::AlignRight);
    showWhen(lamp, std::move(isOn));
}

void Form::addDetails(const QString& title, Build build) {
    // Many have one title, so they are remembered by the row above.
    const QList<FormRow*> rows = findChildren<FormRow*>(Qt::FindDirectChildrenOnly);
    Form& part = addPart();
    if (rows.isEmpty())
        part.m_folds = nullptr;
    else
        part.m_place += '\n' + rows.last()->objectName();
    part.addFold(title, "details", false, std::move(build));
}

QToolButton* Form::addFold(const QString& title, const char* role, bool open, Build build) {
    auto* header = new QToolButton(this);
    header->setProperty("role", role);
    header->setObjectName(title);
    header->setText(withoutMnemonics(title));
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header->setIconSize({14, 14});
    header->setAutoRaise(true);
    add(header);

    const QString place = m_place + '\n' + title;
    const auto isOpen = std::make_shared<bool>(m_folds ? m_folds->value(place, open) : open);
    const auto showArrow = [header, isOpen] {
        header->setProperty("isFolded", !*isOpen);
        header->setIcon(theme::icon(*isOpen ? "chevron-down" : "chevron-right", &theme::Colors::mutedText));
    };
    showArrow();
    connect(header, &QToolButton::clicked, this, [this, isOpen, showArrow, place] {
        *isOpen = !*isOpen;
        if (m_folds)
            m_folds->insert(place, *isOpen);
        showArrow();
        refresh();
    });
    addWhen([isOpen] { return *isOpen; },
            [place, build = std::move(build)](Form& rows) {
                rows.m_place = place;
                build(rows);
            });
    return header;
}

void Form::addPages(const QString& list, std::size_t begin, std::size_t end, const std::shared_ptr<Step>& step) {
    constexpr std::size_t rowsInPage = 1;
    constexpr std::size_t pagesInPage = 8;
    std::size_t span = rowsInPage;
    while (span * pagesInPage < end - begin)
        span *= pagesInPage;
    for (std::size_t first = begin; first < end; first += span) {
        const std::size_t last = std::min(first + span, end);
        const auto makeForm = [this, list, first, last, step](QWidget& page) {
            Form* rows = makeNested();
            rows->setParent(&page); // While it is empty, since that restyles all that it holds.
            if (last - first > rowsInPage)
                rows->addPages(list, first, last, step);
            else
                for (std::size_t index = first; index < last; ++index)
                    (*step)(*rows, index);
            return rows;
        };
        const int guess = static_cast<int>(last - first) * (fontMetrics().height() + 12);
        const QString key = QString("%1 %2 ").arg(first).arg(last) + list;
        auto* page = new FormPage(m_pageHeights ? m_pageHeights->value(key, guess) : guess, makeForm);
        if (m_pageHeights)
            connect(page, &FormPage::measured, page,
                    [heights = m_pageHeights, key](int height) { heights->insert(key, height); });
        add(page);
        // A retired form outlives its pages.
        onRefresh([page = QPointer(page)] {
            if (page)
                page->refresh();
        });
    }
}

void Form::addGradually(std::size_t count, std::function<void(Form&, std::size_t)> step) {
    constexpr std::size_t mostUnpaged = 48;
    if (count > mostUnpaged || m_pagesAllLists)
        return addPages(m_place + QString::number(count), 0, count, std::make_shared<Step>(std::move(step)));
    constexpr int sliceMilliseconds = 6;
    Form& list = addPart();
    auto* timer = new QTimer(&list);
    auto addSlice = [&list, timer, count, step = std::move(step), next = std::make_shared<std::size_t>(0)] {
        QElapsedTimer clock;
        clock.start();
        while (*next < count && !clock.hasExpired(sliceMilliseconds))
            step(list, (*next)++);
        if (*next == count) {
            timer->stop();
            list.restoreTabOrder();
        }
    };
    connect(timer, &QTimer::timeout, &list, addSlice);
    timer->start(0);
    addSlice();
}

} // namespace sheen::editor
