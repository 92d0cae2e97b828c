#pragma once

#include "render/scene/changes.h"
#include "render/scene/scene_fields.h"

// Keeps an edited scene to what a scene file may hold, which scene_fields.h lists.
namespace sheen::scene {

/// Moves each changed number that the reader would refuse to the nearest that it takes.
void constrain(Scene& scene, const Changes& changes);
void constrain(Camera& camera);

/// Takes the calls of describe(), to find one member's range.
template <class Member>
struct RangeFinder : IgnoredFields {
    Member wanted;
    std::pair<float, float> range;

    void number(const char*, auto member, auto least, auto most) {
        if constexpr (std::is_same_v<decltype(member), Member>) {
            if (member == wanted)
                range = {least, most};
        }
    }
};

/// The least and the most that a scene file may give the member.
template <class Holder>
std::pair<float, float> rangeOf(float Holder::*member) {
    RangeFinder<float Holder::*> finder{{}, member};
    describe(finder, static_cast<const std::conditional_t<std::is_same_v<Holder, Settings>, Scene, Holder>*>(nullptr));
    return finder.range;
}

} // namespace sheen::scene
