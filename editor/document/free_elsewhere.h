#pragma once

#include <QThreadPool>

#include <utility>

namespace sheen::editor {

/// Destroys the value on another thread. Freeing a large shader takes longer than the interface may pause.
template <class T>
void freeElsewhere(T value) {
    QThreadPool::globalInstance()->start([held = new T(std::move(value))] { delete held; });
}

} // namespace sheen::editor
