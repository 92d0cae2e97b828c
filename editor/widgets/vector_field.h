#pragma once

#include "editor/widgets/number_field.h"

#include <glm/vec4.hpp>

#include <vector>

namespace sheen::editor {

/// Two to four numbers in a row. Components that it does not show keep their values.
class VectorField : public QWidget {
    Q_OBJECT

public:
    explicit VectorField(int components, QWidget* parent = nullptr);

    glm::vec4 value() const { return m_value; }
    void setValue(glm::vec4 value);

signals:
    void edited(glm::vec4 value);
    void finished();

private:
    std::vector<NumberField*> m_fields;
    glm::vec4 m_value{0};
};

} // namespace sheen::editor
