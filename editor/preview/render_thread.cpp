#include "editor/preview/render_thread.h"

#include "editor/preview/freed_memory.h"
#include "render/compiler/source/codes.h"

#include <variant>

namespace sheen::editor {

RenderThread::~RenderThread() {
    m_worker.stop([this] { m_renderer.reset(); });
}

void RenderThread::close(const QObject* receiver, std::function<void()> done) {
    const auto closeRenderer = [this] {
        m_renderer.reset();
        returnFreedMemory();
        return std::monostate();
    };
    m_worker.run({.priority = Worker::Priority::Background}, receiver, closeRenderer,
                 [done = std::move(done)](std::monostate) { done(); });
}

gl::Activity::Status RenderThread::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_activity->status();
}

Result<pipeline::Renderer*> RenderThread::begin(const std::shared_ptr<gl::Activity>& activity) {
    {
        const std::scoped_lock lock(m_mutex);
        m_activity = activity;
    }
    if (activity->isStopped())
        return failure(code::cancelled, {}, phrase("drawing was stopped"), Fault::Machine);
    if (!m_renderer)
        m_renderer = pipeline::Renderer::open(m_store, m_opener);
    return m_renderer->map([&](const std::unique_ptr<pipeline::Renderer>& open) {
        open->device().setActivity(activity);
        return open.get();
    });
}

} // namespace sheen::editor
