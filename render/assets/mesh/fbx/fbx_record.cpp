#include "render/assets/mesh/fbx/fbx_record.h"

#include "render/assets/base/byte_reader.h"
#include "render/compiler/source/input_limits.h"

#include <QByteArray>
#include <QtEndian>
#include <fmt/format.h>

#include <bit>
#include <charconv>

namespace sheen::assets::fbx {

namespace {

[[noreturn]] void refuse(std::string reason) {
    throw ModelFault{ModelFault::Kind::Unreadable, std::move(reason)};
}

void addInteger(Record& record, std::int64_t value) {
    if (record.ids.size() < 2)
        record.ids.push_back(value);
    record.numbers.push_back(static_cast<double>(value));
}

/// The two kinds of array that hold a mesh.
template <class Number>
void appendAll(ByteReader& reader, std::size_t count, std::vector<double>& numbers) {
    const char* const bytes = reader.take(count * sizeof(Number)).data();
    const std::size_t first = numbers.size();
    numbers.resize(first + count);
    for (std::size_t index = 0; index < count; ++index)
        numbers[first + index] = qFromLittleEndian<Number>(bytes + index * sizeof(Number));
}

class BinaryParser {
public:
    BinaryParser(std::string_view bytes, const WorkNotice& notice)
        : m_reader(bytes, ByteReader::Order::Little), m_notice(notice) {}

    Record parse() {
        constexpr std::size_t signatureBytes = 23;
        m_reader.take(signatureBytes);
        const std::uint32_t version = m_reader.u32();
        if (version < 6000)
            throw ModelFault{ModelFault::Kind::OldFbx, fmt::format("{}.{}", version / 1000, version / 100 % 10)};
        m_offsetBytes = version >= 7500 ? 8 : 4;
        Record root;
        readChildren(root, m_reader.position() + m_reader.remaining(), 0);
        return root;
    }

private:
    void readChildren(Record& parent, std::uint64_t parentEnd, int depth) {
        if (depth > limits::nesting)
            refuse("the records are nested too deeply");
        while (m_reader.position() < parentEnd) {
            const std::uint64_t end = m_reader.number(m_offsetBytes);
            std::uint64_t values = m_reader.number(m_offsetBytes);
            m_reader.number(m_offsetBytes);
            const std::string_view name = m_reader.take(m_reader.u8());
            if (end == 0)
                return;
            Record& record = parent.children.emplace_back(Record{std::string(name)});
            for (; values > 0; --values)
                readValue(record);
            readChildren(record, end, depth + 1);
            m_reader.take(end - m_reader.position());
        }
    }

    static void readNumber(ByteReader& reader, char type, Record& record) {
        switch (type) {
        case 'B': return addInteger(record, reader.u8());
        case 'Y': return addInteger(record, static_cast<std::int16_t>(reader.u16()));
        case 'I': return addInteger(record, static_cast<std::int32_t>(reader.u32()));
        case 'L': return addInteger(record, static_cast<std::int64_t>(reader.number(8)));
        case 'F': return record.numbers.push_back(std::bit_cast<float>(reader.u32()));
        case 'D': return record.numbers.push_back(std::bit_cast<double>(reader.number(8)));
        default: refuse("a value has an unknown type");
        }
    }

    void readValue(Record& record) {
        const auto type = static_cast<char>(m_reader.u8());
        if (type == 'S' || type == 'R')
            record.texts.emplace_back(m_reader.take(m_reader.u32()));
        else if (type == 'C')
            record.letters.push_back({static_cast<char>(m_reader.u8()), record.numbers.size()});
        else if (type >= 'a')
            readArray(record, static_cast<char>(type == 'c' ? 'B' : type - 'a' + 'A'));
        else
            readNumber(m_reader, type, record);
    }

    void readArray(Record& record, char type) {
        const std::uint32_t count = m_reader.u32();
        const bool isDeflated = m_reader.u32() != 0;
        std::string_view bytes = m_reader.take(m_reader.u32());
        QByteArray inflated;
        if (isDeflated && count > 0) {
            // qUncompress() wants a guess at the size in front, and goes on if that was too small.
            QByteArray stream(4, 0);
            qToBigEndian<quint32>(std::min<std::uint64_t>(std::uint64_t{count} * 8, bytes.size() * 16), stream.data());
            inflated = qUncompress(stream.append(bytes.data(), std::ssize(bytes)));
            m_notice(std::min<std::int64_t>(inflated.size(), std::ssize(bytes) * 8));
            bytes = {inflated.constData(), static_cast<std::size_t>(inflated.size())};
        }
        ByteReader values(bytes, ByteReader::Order::Little);
        if (type == 'D')
            return appendAll<double>(values, count, record.numbers);
        if (type == 'I')
            return appendAll<qint32>(values, count, record.numbers);
        record.numbers.reserve(std::min<std::size_t>(count, bytes.size()));
        for (std::uint32_t index = 0; index < count; ++index)
            readNumber(values, type, record);
    }

    ByteReader m_reader;
    const WorkNotice& m_notice;
    std::size_t m_offsetBytes = 4;
};

class TextParser {
public:
    explicit TextParser(std::string_view text) : m_rest(text) {}

    Record parse() {
        Record root;
        readChildren(root, 0);
        return root;
    }

private:
    /// The next character that is not blank or in a comment, or 0 at the end.
    char peek() {
        while (!m_rest.empty() && (m_rest.front() == ';' || static_cast<unsigned char>(m_rest.front()) <= ' '))
            take(m_rest.front() == ';' ? m_rest.find_first_of("\r\n") : 1);
        return m_rest.empty() ? '\0' : m_rest.front();
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    void readChildren(Record& parent, int depth) {
        if (depth > limits::nesting)
            refuse("the records are nested too deeply");
        for (char next = peek(); next != '}' && next != '\0'; next = peek()) {
            Record* last = parent.children.empty() ? nullptr : &parent.children.back();
            const std::size_t word = m_rest.find_first_of(" \t\r\n,:{}\";");
            if (next == ',') {
                take(1);
            } else if (word < m_rest.size() && m_rest[word] == ':') {
                parent.children.push_back({std::string(take(word + 1).substr(0, word))});
            } else if (!last) {
                refuse("this is not an FBX file");
            } else if (next == '{') {
                take(1);
                readChildren(*last, depth + 1);
                // An array is written as its length, and a block that holds "a".
                if (last->children.size() == 1 && last->children.front().name == "a")
                    last->numbers = std::move(last->children.front().numbers);
            } else if (next == '"') {
                take(1);
                last->texts.emplace_back(take(m_rest.find('"')));
                take(1);
            } else {
                addWord(*last, take(word));
            }
        }
        if (take(1).empty() && depth > 0)
            throw OutOfBytes();
    }

    static void addWord(Record& record, std::string_view word) {
        const char* const end = word.data() + word.size();
        std::int64_t integer = 0;
        double number = 0;
        if (std::from_chars(word.data(), end, integer).ptr == end)
            addInteger(record, integer);
        else if (std::from_chars(word.data(), end, number).ptr != word.data())
            record.numbers.push_back(number);
        else if (word.size() == 1)
            record.letters.push_back({word.front(), record.numbers.size()});
    }

    std::string_view m_rest;
};

} // namespace

const Record& Record::operator[](std::string_view child) const {
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

std::string_view Record::text(std::size_t index) const {
    return index < texts.size() ? std::string_view(texts[index]) : std::string_view();
}

Record parse(std::string_view bytes, const WorkNotice& notice) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    try {
        if (bytes.starts_with("Kaydara FBX Binary"))
            return BinaryParser(bytes, notice).parse();
        return TextParser(bytes.substr(bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)).parse();
    } catch (const OutOfBytes&) {
        refuse("the file is truncated");
    }
}

} // namespace sheen::assets::fbx
