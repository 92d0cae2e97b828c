#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

namespace sheen::pipeline {

/// Folds values into one hash, in order.
class Hasher {
public:
    template <class T>
    void add(const T& value) {
        m_value = (m_value ^ std::hash<T>{}(value)) * 0x9E3779B97F4A7C15u;
        m_value ^= m_value >> 29;
    }

    void addNumbers(std::span<const float> numbers) {
        add(std::string_view(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()));
    }

    std::size_t value() const { return m_value; }

private:
    std::size_t m_value = 1;
};

} // namespace sheen::pipeline
