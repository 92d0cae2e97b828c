#include "render/scene/unity/outline.h"

#include "render/assets/base/codes.h"
#include "render/scene/scene_fields.h"

namespace sheen::scene::unity {

namespace {

/// For each record, its place in the list that names it; after all of those if none does.
std::vector<std::int64_t> ranksOf(const Assembly& assembly) {
    constexpr std::int64_t unlisted = INT_MAX;
    std::vector<std::int64_t> ranks(assembly.records.size(), unlisted);
    for (int place = 0; place < std::ssize(ranks); ++place) {
        const Record& record = assembly.records[place];
        if (!record.fields)
            continue;
        if (ranks[place] == unlisted && isTransform(record.kind) && !record["m_Father"]["link"].exists())
            ranks[place] = record["m_RootOrder"].integer(unlisted);
        const bool isGameObject = record.kind == Class::GameObject;
        const std::vector<UnityNode>& list = record[isGameObject                       ? "m_Component"
                                                    : record.kind == Class::SceneRoots ? "m_Roots"
                                                                                       : "m_Children"]
                                                 .children;
        for (const UnityNode& item : list) {
            // A component is listed under its class id, or under "component".
            const int listed =
                assembly.follow(place, isGameObject && !item.children.empty() ? item.children.back() : item);
            if (listed >= 0 && !(isGameObject && isTransform(assembly.records[listed].kind)))
                ranks[listed] = &item - list.data();
        }
    }
    return ranks;
}

} // namespace

std::vector<Entity> outlineOf(const Assembly& assembly, Diagnostics& errors) {
    const std::vector<Record>& records = assembly.records;
    // A GameObject's transform; and its other components or, for a transform, its children.
    std::vector<int> transforms(records.size(), -1);
    std::vector<std::vector<int>> members(records.size());
    std::vector<int> roots;
    for (int place = 0; place < std::ssize(records); ++place) {
        const int owner = records[place].fields ? assembly.follow(place, records[place]["m_GameObject"]) : -1;
        if (owner < 0 || records[owner].kind != Class::GameObject)
            continue;
        if (!isTransform(records[place].kind)) {
            members[owner].push_back(place);
        } else if (std::exchange(transforms[owner], place) < 0) {
            const int father = assembly.follow(place, records[place]["m_Father"]);
            (father >= 0 && isTransform(records[father].kind) ? members[father] : roots).push_back(place);
        }
    }

    struct Waiting {
        int transform;
        int parent;
        int depth;
    };
    const std::vector<std::int64_t> ranks = ranksOf(assembly);
    const auto sorted = [&](std::vector<int> places) {
        std::ranges::stable_sort(places, {}, [&](int place) { return ranks[place]; });
        return places;
    };
    std::vector<Waiting> waiting;
    const auto wait = [&](const std::vector<int>& children, int parent, int depth) {
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            waiting.push_back({*child, parent, depth});
    };
    std::vector<Entity> entities;
    std::vector<bool> isReached(records.size());
    for (wait(sorted(roots), -1, 0); !waiting.empty();) {
        const auto [transform, parent, depth] = waiting.back();
        waiting.pop_back();
        isReached[transform] = true;
        const int owner = assembly.follow(transform, records[transform]["m_GameObject"]);
        // A light or a probe may take one more level.
        if (depth == deepestNesting - 1) {
            appendUnique(errors,
                         {Diagnostic::error(code::overLimit, records[transform].location(),
                                            phrase("the nesting is deeper than the limit of {}", deepestNesting - 1))});
            return entities;
        }
        wait(sorted(members[transform]), static_cast<int>(entities.size()), depth + 1);
        entities.push_back({owner, transform, sorted(std::move(members[owner])), parent, !members[transform].empty()});
    }

    // What was not reached is inside a GameObject that an instance has removed, or inside itself.
    std::vector<int> visitor(records.size(), -1);
    for (const int start : transforms) {
        int place = start;
        while (place >= 0 && !isReached[place] && visitor[place] < 0) {
            visitor[place] = start;
            place = assembly.follow(place, records[place]["m_Father"]);
        }
        if (place >= 0 && visitor[place] == start) {
            errors.push_back(Diagnostic::error(code::damagedFile, records[place].location(),
                                               phrase("this object is inside itself")));
            break;
        }
    }
    return entities;
}

} // namespace sheen::scene::unity
