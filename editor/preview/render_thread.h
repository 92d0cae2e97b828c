#pragma once

#include "editor/document/worker.h"
#include "render/pipeline/renderer.h"

#include <optional>

namespace sheen::editor {

/// A worker with a renderer, which it opens for its first job.
class RenderThread {
public:
    RenderThread(assets::AssetStore& store, gl::ContextOpener opener) : m_store(store), m_opener(std::move(opener)) {}
    ~RenderThread();

    /// Runs `Result<T> work(Renderer&)` on the thread, and then `done(Result<T>)` here, unless `receiver` is gone.
    /// With no OpenGL, `done` gets that error. The result can stop the job, before or after it has begun.
    template <class Work, class Done>
    std::shared_ptr<gl::Activity> run(Worker::Priority priority, const QObject* receiver, Work work, Done done) {
        auto activity = std::make_shared<gl::Activity>();
        auto job = [this, activity, work = std::move(work)]() mutable {
            try {
                return begin(activity).and_then([&](pipeline::Renderer* renderer) { return work(*renderer); });
            } catch (...) {
                // Its caches may hold half an entry.
                m_renderer.reset();
                throw;
            }
        };
        m_worker.run({.priority = priority}, receiver, std::move(job), std::move(done));
        return activity;
    }

    /// Closes the renderer after the jobs that are waiting, and then calls `done` here.
    void close(const QObject* receiver, std::function<void()> done);

    /// Of the job that began last.
    gl::Activity::Status status() const;
    bool isIdle() const { return m_worker.isIdle(); }

private:
    Result<pipeline::Renderer*> begin(const std::shared_ptr<gl::Activity>& activity);

    assets::AssetStore& m_store;
    gl::ContextOpener m_opener;
    std::optional<Result<std::unique_ptr<pipeline::Renderer>>> m_renderer; ///< The thread's alone.
    mutable std::mutex m_mutex;
    std::shared_ptr<gl::Activity> m_activity = std::make_shared<gl::Activity>();
    Worker m_worker;
};

} // namespace sheen::editor
