#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace sheen::scene {

/// Names a row of a Table for as long as that lives, through any reordering. No other row ever gets the same.
template <class T>
struct Id {
    std::uint32_t number = 0; ///< 0 names nothing.

    explicit operator bool() const { return number != 0; }
    auto operator<=>(const Id&) const = default;
};

enum class Side { Before, After };

template <class T>
struct BeforeAndAfter {
    T before;
    T after;

    const T& on(Side side) const { return side == Side::Before ? before : after; }
};

/// What two versions of a Table differ in, and no more.
template <class T>
struct TableChanges {
    /// A side is null where there is no such row.
    struct Row : BeforeAndAfter<std::shared_ptr<const T>> {
        Id<T> id;
    };

    std::vector<Row> rows;
    /// The stretch of the order that differs, from `orderStart` on.
    BeforeAndAfter<std::vector<Id<T>>> order;
    std::size_t orderStart = 0;

    bool touches(Id<T> id) const { return std::ranges::find(rows, id, &Row::id) != rows.end(); }
    bool changesOrder() const { return order.before != order.after; }
    bool empty() const { return rows.empty() && !changesOrder(); }
};

/// An ordered list of rows with identities. It is a value, but copies share every row that neither has changed, so
/// copying is free, and editing and comparing cost little more with 10,000 rows than with 10.
template <class T>
class Table {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const Table* table, std::size_t index) : m_table(table), m_index(index) {}

        const T& operator*() const { return (*m_table)[m_index]; }
        const T* operator->() const { return &**this; }
        Id<T> id() const { return m_table->ids()[m_index]; }
        Iterator& operator++() { return *this = {m_table, m_index + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {m_table, m_index + 1}); }
        bool operator==(const Iterator&) const = default;

    private:
        const Table* m_table = nullptr;
        std::size_t m_index = 0;
    };

    Table() = default;
    Table(std::initializer_list<T> rows) {
        for (const T& row : rows)
            add(row);
    }

    /// In order.
    const std::vector<Id<T>>& ids() const { return contentOf(m_order); }
    std::size_t size() const { return ids().size(); }
    bool empty() const { return ids().empty(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    const T& operator[](std::size_t index) const { return (*this)[ids()[index]]; }
    const T& operator[](Id<T> id) const { return *find(id); }
    /// Null when there is no such row.
    const T* find(Id<T> id) const { return contentOf(page(id.number / pageSize))[id.number % pageSize].get(); }
    /// A row never changes while this is held, so its address tells that it is the same.
    std::shared_ptr<const T> share(Id<T> id) const {
        return contentOf(page(id.number / pageSize))[id.number % pageSize];
    }
    /// -1 when there is no such row.
    int indexOf(Id<T> id) const {
        return find(id) ? static_cast<int>(std::ranges::find(ids(), id) - ids().begin()) : -1;
    }

    /// The row must exist. Do not write through the reference once the table has been copied.
    T& edit(Id<T> id) { return ownCopy(slot(id)); }
    T& edit(std::size_t index) { return edit(ids()[index]); }

    /// Puts the row last. `id` is for a row that takes the place of one that this table's ancestor had.
    Id<T> add(T row, Id<T> id = {}) {
        if (!id)
            id = {m_lastNumber + 1};
        m_lastNumber = std::max(m_lastNumber, id.number);
        slot(id) = std::make_shared<T>(std::move(row));
        ownCopy(m_order).push_back(id);
        return id;
    }

    template <class Predicate>
    void removeIf(Predicate isUnwanted) {
        std::vector<Id<T>> kept;
        for (const Id<T> id : ids()) {
            if (isUnwanted(id))
                slot(id) = nullptr;
            else
                kept.push_back(id);
        }
        if (kept.size() != size())
            m_order = std::make_shared<std::vector<Id<T>>>(std::move(kept));
    }
    void remove(Id<T> id) {
        removeIf([id](Id<T> other) { return other == id; });
    }
    void clear() {
        m_pages = nullptr;
        m_order = nullptr;
    }

    void move(Id<T> id, std::size_t index) {
        std::vector<Id<T>>& order = ownCopy(m_order);
        std::erase(order, id);
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(index), id);
    }

    TableChanges<T> changesTo(const Table& after) const {
        return {changedRows(after), changedOrder(after), sharedStart(after)};
    }

    /// Goes to one side of the changes from the other.
    void apply(const TableChanges<T>& changes, Side side) {
        for (const auto& row : changes.rows) {
            // Nothing writes to a row that is shared.
            slot(row.id) = std::const_pointer_cast<T>(row.on(side));
            m_lastNumber = std::max(m_lastNumber, row.id.number);
        }
        if (!changes.changesOrder())
            return;
        std::vector<Id<T>>& order = ownCopy(m_order);
        const auto start = order.begin() + static_cast<std::ptrdiff_t>(changes.orderStart);
        const auto replaced = std::ssize(side == Side::Before ? changes.order.after : changes.order.before);
        order.insert(order.erase(start, start + replaced), changes.order.on(side).begin(),
                     changes.order.on(side).end());
    }

    bool operator==(const Table& other) const {
        return (m_order == other.m_order || ids() == other.ids()) && changedRows(other).empty();
    }

private:
    static constexpr std::uint32_t pageSize = 64;
    using Page = std::array<std::shared_ptr<T>, pageSize>;

    template <class Part>
    static const Part& contentOf(const std::shared_ptr<Part>& part) {
        static const Part none{};
        return part ? *part : none;
    }

    template <class Part>
    static Part& ownCopy(std::shared_ptr<Part>& part) {
        if (part.use_count() != 1)
            part = std::make_shared<Part>(contentOf(part));
        return *part;
    }

    const std::shared_ptr<Page>& page(std::size_t index) const {
        static const std::shared_ptr<Page> none;
        return index < contentOf(m_pages).size() ? (*m_pages)[index] : none;
    }

    std::shared_ptr<T>& slot(Id<T> id) {
        std::vector<std::shared_ptr<Page>>& pages = ownCopy(m_pages);
        pages.resize(std::max<std::size_t>(pages.size(), id.number / pageSize + 1));
        return ownCopy(pages[id.number / pageSize])[id.number % pageSize];
    }

    std::vector<typename TableChanges<T>::Row> changedRows(const Table& after) const {
        std::vector<typename TableChanges<T>::Row> rows;
        if (m_pages == after.m_pages)
            return rows;
        const std::size_t pages = std::max(contentOf(m_pages).size(), contentOf(after.m_pages).size());
        for (std::uint32_t index = 0; index < pages; ++index) {
            if (page(index) == after.page(index))
                continue;
            for (std::uint32_t at = 0; at < pageSize; ++at) {
                const std::shared_ptr<T>& was = contentOf(page(index))[at];
                const std::shared_ptr<T>& is = contentOf(after.page(index))[at];
                if (was != is && (!was || !is || *was != *is))
                    rows.push_back({{was, is}, {index * pageSize + at}});
            }
        }
        return rows;
    }

    std::size_t sharedStart(const Table& after) const {
        return m_order == after.m_order ? size() : std::ranges::mismatch(ids(), after.ids()).in1 - ids().begin();
    }

    BeforeAndAfter<std::vector<Id<T>>> changedOrder(const Table& after) const {
        const auto start = static_cast<std::ptrdiff_t>(sharedStart(after));
        const auto [wasEnd, isEnd] =
            std::mismatch(ids().rbegin(), ids().rend() - start, after.ids().rbegin(), after.ids().rend() - start);
        return {{ids().begin() + start, wasEnd.base()}, {after.ids().begin() + start, isEnd.base()}};
    }

    std::shared_ptr<std::vector<std::shared_ptr<Page>>> m_pages; ///< The rows, by the numbers of their ids.
    std::shared_ptr<std::vector<Id<T>>> m_order;
    std::uint32_t m_lastNumber = 0;
};

} // namespace sheen::scene
