#pragma once

#include "render/assets/values/texture_source.h"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sheen::assets {

struct TextureSlot {
    TextureSource source; ///< Empty means the property's default texture.
    glm::vec2 tiling{1};
    glm::vec2 offset{0};

    bool operator==(const TextureSlot&) const = default;
};

/// Colours are as the user picked them, in sRGB. A longer list is a matrix, row by row, or an array.
using Value = std::variant<float, glm::vec4, std::vector<float>, TextureSlot>;

/// Values in the order of their names, used as a std::map is. Copies share all that neither has changed, so copying,
/// editing and comparing cost little more with thousands than with ten.
class Values {
public:
    using value_type = std::pair<const std::string, Value>;

    /// Adding or removing a value invalidates it.
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Values::value_type;
        using difference_type = std::ptrdiff_t;
        using pointer = const value_type*;
        using reference = const value_type&;

        reference operator*() const { return *(*m_values->m_runs[m_run])[m_place]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++();
        Iterator operator++(int);
        bool operator==(const Iterator&) const = default;

    private:
        friend Values;
        const Values* m_values = nullptr;
        std::size_t m_run = 0;
        std::size_t m_place = 0;
    };

    Values() = default;
    Values(std::initializer_list<value_type> entries) { insert(entries); }

    Iterator begin() const { return iteratorAt(0, 0); }
    Iterator end() const { return iteratorAt(m_runs.size(), 0); }
    bool empty() const { return m_runs.empty(); }
    std::size_t size() const;

    Iterator find(std::string_view name) const;
    bool contains(std::string_view name) const { return find(name) != end(); }
    /// Throws std::out_of_range when there is none.
    const Value& at(std::string_view name) const;

    /// Adds a 0 if there is none. Do not write through the reference once this has been copied.
    Value& operator[](std::string_view name);
    // These leave a value that is already there.
    void emplace(std::string_view name, Value value);
    void insert(const value_type& entry) { emplace(entry.first, entry.second); }
    void insert(std::initializer_list<value_type> entries);

    void erase(std::string_view name);
    void clear() { m_runs.clear(); }

    /// The names that only one of the two has, or that have different values, in order.
    std::vector<std::string> namesThatDiffer(const Values& other) const;
    bool operator==(const Values& other) const { return namesThatDiffer(other).empty(); }

private:
    using Run = std::vector<std::shared_ptr<value_type>>;

    Iterator iteratorAt(std::size_t run, std::size_t place) const;
    /// Where the name is or belongs, which may be just past the end of the last run. There must be a run.
    std::pair<std::size_t, std::size_t> placeOf(std::string_view name) const;

    std::vector<std::shared_ptr<Run>> m_runs; ///< None is empty.
};

} // namespace sheen::assets
