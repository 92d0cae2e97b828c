#pragma once

#include "render/compiler/source/parallel.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <thread>
#include <vector>

// Loops over millions of vertices. Their results do not depend on the number of cores.
namespace sheen::assets {

/// Less work than this is not worth a thread.
constexpr std::size_t itemsInStretch = 1 << 16;

/// Calls `work(begin, end)` for `shares` stretches that together are the indices below `count`.
template <class Work>
void forEachShare(std::size_t count, std::size_t shares, Work work) {
    if (shares <= 1)
        return work(std::size_t{0}, count);
    forEachInParallel(shares, [&](std::size_t share) { work(count * share / shares, count * (share + 1) / shares); });
}

/// For work in which each share must look through all the items.
inline std::size_t fewSharesFor(std::size_t count) {
    static const std::size_t most = std::min(std::thread::hardware_concurrency(), 16U);
    return std::min(count / itemsInStretch, most);
}

template <class Work>
void forEachIndex(std::size_t count, Work work) {
    forEachShare(count, count / itemsInStretch, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            work(index);
    });
}

template <class Vector>
std::uint64_t hashOfVector(const Vector& vector, std::uint64_t seed = 0) {
    const auto add = [&](auto number) {
        // Adding zero turns -0 into 0, which it equals.
        seed = (std::rotl(seed, 23) ^ std::bit_cast<std::uint32_t>(number + decltype(number){0})) * 0x9E3779B97F4A7C15U;
    };
    if constexpr (std::is_arithmetic_v<Vector>) {
        add(vector);
    } else {
        for (int axis = 0; axis < Vector::length(); ++axis)
            add(vector[axis]);
    }
    return seed;
}

/// For each index below `count`, the first one that is the same.
template <class Hash, class Same>
std::vector<std::uint32_t> firstOfSame(std::size_t count, Hash hash, Same same) {
    std::vector<std::uint32_t> hashes(count);
    forEachIndex(count, [&](std::size_t index) { hashes[index] = static_cast<std::uint32_t>(hash(index) >> 32); });
    std::vector<std::uint32_t> firsts(count);
    // Each thread takes the items whose hashes end in its range, and has a table of its own.
    constexpr std::size_t endings = 256;
    forEachShare(endings, fewSharesFor(count), [&](std::size_t begin, std::size_t end) {
        const auto own = std::make_unique_for_overwrite<std::uint32_t[]>(count + 1);
        std::size_t owned = 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            own[owned] = index;
            owned += hashes[index] % endings - begin < end - begin;
        }
        std::vector<std::uint32_t> table(2 * owned, UINT32_MAX);
        for (std::size_t next = 0; next < owned; ++next) {
            const std::uint32_t index = own[next];
            std::size_t place = std::uint64_t{hashes[index]} * table.size() >> 32;
            while (table[place] != UINT32_MAX && (hashes[table[place]] != hashes[index] || !same(table[place], index)))
                place = place + 1 < table.size() ? place + 1 : 0;
            if (table[place] == UINT32_MAX)
                table[place] = index;
            firsts[index] = table[place];
        }
    });
    return firsts;
}

} // namespace sheen::assets
