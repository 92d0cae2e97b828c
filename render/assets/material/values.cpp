#include "render/assets/material/values.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sheen::assets {
namespace {

constexpr std::size_t longestRun = 128;

template <class Part>
Part& unshared(std::shared_ptr<Part>& part) {
    if (part.use_count() != 1)
        part = std::make_shared<Part>(*part);
    return *part;
}

} // namespace

Values::Iterator& Values::Iterator::operator++() {
    if (++m_place == m_values->m_runs[m_run]->size())
        *this = m_values->iteratorAt(m_run + 1, 0);
    return *this;
}

Values::Iterator Values::Iterator::operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
}

Values::Iterator Values::iteratorAt(std::size_t run, std::size_t place) const {
    Iterator iterator;
    iterator.m_values = this;
    iterator.m_run = run;
    iterator.m_place = place;
    return iterator;
}

std::size_t Values::size() const {
    std::size_t count = 0;
    for (const std::shared_ptr<Run>& run : m_runs)
        count += run->size();
    return count;
}

std::pair<std::size_t, std::size_t> Values::placeOf(std::string_view name) const {
    const auto isBefore = [name](const auto& entry) { return entry->first < name; };
    const auto run = std::partition_point(m_runs.begin(), m_runs.end() - 1,
                                          [&](const std::shared_ptr<Run>& each) { return isBefore(each->back()); });
    return {run - m_runs.begin(), std::ranges::partition_point(**run, isBefore) - (*run)->begin()};
}

Values::Iterator Values::find(std::string_view name) const {
    if (empty())
        return end();
    const auto [run, place] = placeOf(name);
    return place < m_runs[run]->size() && (*m_runs[run])[place]->first == name ? iteratorAt(run, place) : end();
}

const Value& Values::at(std::string_view name) const {
    const Iterator found = find(name);
    if (found == end())
        throw std::out_of_range("there is no value called " + std::string(name));
    return found->second;
}

Value& Values::operator[](std::string_view name) {
    if (empty())
        m_runs.push_back(std::make_shared<Run>());
    const auto [index, place] = placeOf(name);
    Run& run = unshared(m_runs[index]);
    if (place == run.size() || run[place]->first != name)
        run.insert(run.begin() + static_cast<std::ptrdiff_t>(place), std::make_shared<value_type>(name, Value()));
    Value& value = unshared(run[place]).second;
    if (run.size() > longestRun) {
        auto rest = std::make_shared<Run>(run.begin() + longestRun / 2, run.end());
        run.resize(longestRun / 2);
        m_runs.insert(m_runs.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(rest));
    }
    return value;
}

void Values::emplace(std::string_view name, Value value) {
    if (!contains(name))
        (*this)[name] = std::move(value);
}

void Values::insert(std::initializer_list<value_type> entries) {
    for (const value_type& entry : entries)
        insert(entry);
}

void Values::erase(std::string_view name) {
    const Iterator found = find(name);
    if (found == end())
        return;
    Run& run = unshared(m_runs[found.m_run]);
    run.erase(run.begin() + static_cast<std::ptrdiff_t>(found.m_place));
    if (run.empty())
        m_runs.erase(m_runs.begin() + static_cast<std::ptrdiff_t>(found.m_run));
}

std::vector<std::string> Values::namesThatDiffer(const Values& other) const {
    std::vector<std::string> names;
    Iterator mine = begin();
    Iterator theirs = other.begin();
    while (mine != end() && theirs != other.end()) {
        if (m_runs[mine.m_run] == other.m_runs[theirs.m_run] && mine.m_place == theirs.m_place) {
            mine = iteratorAt(mine.m_run + 1, 0);
            theirs = other.iteratorAt(theirs.m_run + 1, 0);
            continue;
        }
        const bool isShared = &*mine == &*theirs;
        const int order = isShared ? 0 : mine->first.compare(theirs->first);
        if (!isShared && (order != 0 || mine->second != theirs->second))
            names.push_back(order <= 0 ? mine->first : theirs->first);
        if (order <= 0)
            ++mine;
        if (order >= 0)
            ++theirs;
    }
    for (; mine != end(); ++mine)
        names.push_back(mine->first);
    for (; theirs != other.end(); ++theirs)
        names.push_back(theirs->first);
    return names;
}

} // namespace sheen::assets
