#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>

namespace sheen::cg {

/// Memory for nodes that need no destructor. All of it is freed together.
class Arena {
public:
    template <class T>
    T* make(const T& value) {
        return std::construct_at(allocate<T>(1), value);
    }

    template <class Range, class T = typename Range::value_type>
    std::span<const T> copy(const Range& items) {
        if (items.empty())
            return {};
        T* const first = allocate<T>(items.size());
        std::uninitialized_copy(items.begin(), items.end(), first);
        return {first, items.size()};
    }

    std::size_t bytesUsed() const { return m_bytesUsed; }

private:
    template <class T>
    T* allocate(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        m_bytesUsed += count * sizeof(T);
        return static_cast<T*>(m_memory.allocate(count * sizeof(T), alignof(T)));
    }

    std::pmr::monotonic_buffer_resource m_memory{std::size_t{64} << 10};
    std::size_t m_bytesUsed = 0;
};

} // namespace sheen::cg
