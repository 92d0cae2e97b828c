#include "render/compiler/source/spare_memory.h"

#include <deque>
#include <future>
#include <mutex>

namespace sheen {
namespace {

constexpr std::size_t leastLargeText = 1 << 20;
/// One for the compiler's text, and two for the recovery copy.
constexpr std::size_t spareRooms = 3;

std::mutex roomsMutex;
std::deque<std::future<std::string>> rooms;

} // namespace

void keepRoomFor(std::size_t bytes) {
    const std::lock_guard lock(roomsMutex);
    while (bytes >= leastLargeText && rooms.size() < spareRooms)
        rooms.push_back(std::async(std::launch::async, [bytes] { return std::string(bytes + bytes / 64, ' '); }));
}

std::string roomFor(std::size_t bytes) {
    std::string room;
    if (const std::lock_guard lock(roomsMutex); bytes >= leastLargeText && !rooms.empty()) {
        room = rooms.front().get();
        rooms.pop_front();
    }
    keepRoomFor(bytes);
    room.clear();
    return room;
}

} // namespace sheen
