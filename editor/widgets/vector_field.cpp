#include "editor/widgets/vector_field.h"

#include <QHBoxLayout>

namespace sheen::editor {

VectorField::VectorField(int components, QWidget* parent) : QWidget(parent) {
    const QColor axisColors[] = {{226, 96, 96}, {96, 176, 84}, {88, 146, 236}, {}};
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (int index = 0; index < components; ++index) {
        auto* field = m_fields.emplace_back(new NumberField);
        const QString axis = QChar("XYZW"[index]);
        field->setPrefix(axis, axisColors[index]);
        field->setObjectName(axis);
        field->setAccessibleName(axis);
        layout->addWidget(field, 1);
        connect(field, &NumberField::edited, this, [this, index](float number) {
            m_value[index] = number;
            emit edited(m_value);
        });
        connect(field, &NumberField::finished, this, &VectorField::finished);
    }
    setFocusProxy(m_fields.front());
}

void VectorField::setValue(glm::vec4 value) {
    m_value = value;
    for (int index = 0; NumberField * field : m_fields)
        field->setValue(value[index++]);
}

} // namespace sheen::editor
