#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace sheen::editor {

/// A value that a field shows and changes. `action` names the change in the Undo menu.
template <class T>
struct Accessor {
    std::function<T()> read;
    std::function<void(const QString& action, const T& value)> write;

    /// `find(T&)` returns a pointer into the value. While that is null, reads give a default and writes do nothing.
    template <class Part, class Find>
    Accessor<Part> part(Find find) const {
        return {[read = read, find] {
                    T whole = read();
                    Part* found = find(whole);
                    return found ? std::move(*found) : Part{};
                },
                [self = *this, find](const QString& action, const Part& value) {
                    T whole = self.read();
                    if (Part* found = find(whole)) {
                        *found = value;
                        self.write(action, whole);
                    }
                }};
    }

    template <class Member, class Owner>
    Accessor<Member> operator[](Member Owner::*member) const {
        return part<Member>([member](T& whole) { return &(whole.*member); });
    }

    /// The same value as another type.
    template <class Shown, class Show, class Store>
    Accessor<Shown> as(Show show, Store store) const {
        return {[read = read, show] { return static_cast<Shown>(show(read())); },
                [write = write, store](const QString& action, const Shown& value) { write(action, store(value)); }};
    }

    template <class Shown>
    Accessor<Shown> as() const {
        return as<Shown>([](const T& value) { return value; },
                         [](const Shown& value) { return static_cast<T>(value); });
    }

    template <class Change>
    void modify(const QString& action, Change change) const {
        T value = read();
        change(value);
        write(action, value);
    }
};

template <class T>
Accessor<T> contentOf(const Accessor<std::optional<T>>& optional) {
    return optional.template part<T>([](std::optional<T>& whole) { return whole ? &*whole : nullptr; });
}

/// Whether the optional has a value; switching it on gives it `initial`.
template <class T>
Accessor<bool> presenceOf(const Accessor<std::optional<T>>& optional, T initial) {
    return optional.template as<bool>([](const std::optional<T>& whole) { return whole.has_value(); },
                                      [initial](bool on) { return on ? std::optional<T>(initial) : std::nullopt; });
}

template <class T, class... Alternatives>
Accessor<T> alternativeOf(const Accessor<std::variant<Alternatives...>>& variant) {
    return variant.template part<T>([](std::variant<Alternatives...>& whole) { return std::get_if<T>(&whole); });
}

template <class T>
Accessor<T> elementOf(const Accessor<std::vector<T>>& list, std::size_t index) {
    return list.template part<T>(
        [index](std::vector<T>& whole) { return index < whole.size() ? &whole[index] : nullptr; });
}

/// Binds a variable that is not part of any document, such as a dialog's setting. It must outlive the binding.
template <class T>
Accessor<T> bindVariable(T& variable, std::function<void()> changed) {
    return {[&variable] { return variable; },
            [&variable, changed = std::move(changed)](const QString&, const T& value) {
                variable = value;
                changed();
            }};
}

} // namespace sheen::editor
