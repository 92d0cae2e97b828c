#pragma once

#include <cstdint>
#include <string_view>

namespace sheen::assets {

/// Thrown by a ByteReader that is asked for more than it has.
struct OutOfBytes {};

class ByteReader {
public:
    enum class Order { Little, Big };

    ByteReader(std::string_view bytes, Order order) : m_bytes(bytes), m_order(order) {}

    void setOrder(Order order) { m_order = order; }
    std::size_t position() const { return m_position; }
    std::size_t remaining() const { return m_bytes.size() - m_position; }

    std::string_view take(std::uint64_t count) {
        if (count > remaining())
            throw OutOfBytes();
        m_position += count;
        return m_bytes.substr(m_position - count, count);
    }

    /// An unsigned integer of one to eight bytes.
    std::uint64_t number(std::size_t size) {
        const std::string_view bytes = take(size);
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < size; ++index)
            value = value << 8 | static_cast<std::uint8_t>(bytes[m_order == Order::Big ? index : size - 1 - index]);
        return value;
    }

    std::uint8_t u8() { return static_cast<std::uint8_t>(take(1).front()); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }

    /// The text up to `end`, which is passed too.
    std::string_view until(char end) {
        const std::string_view text = take(m_bytes.substr(m_position).find(end));
        take(1);
        return text;
    }

    void alignToFour() { take((4 - m_position % 4) % 4); }

private:
    std::string_view m_bytes;
    Order m_order;
    std::size_t m_position = 0;
};

} // namespace sheen::assets
