#include "render/assets/mesh/fbx/fbx_takes.h"

#include <bit>
#include <cfloat>
#include <set>

namespace sheen::assets::fbx {

namespace {

constexpr double ticksPerSecond = 46'186'158'000;

struct Key {
    enum class Path { Step, Line, Cubic };

    float time = 0;
    float value = 0;
    Path path = Path::Line; ///< To the next key.
    glm::vec2 slopes{0};    ///< At both ends of that.
};
using Keys = std::vector<Key>;

/// The curves of one take. A node has three for each of its Channels, and a blend shape one.
struct TakeCurves {
    std::string name;
    std::map<const Object*, std::array<Keys, 9>> curves;
    glm::vec2 span{0}; ///< Empty means as far as the keys go.
};

float secondsOf(double ticks) {
    return static_cast<float>(ticks / ticksPerSecond);
}

float valueAt(const Keys& keys, float time, float whenEmpty) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin() || next == keys.end())
        return keys.empty() ? whenEmpty : next == keys.begin() ? next->value : keys.back().value;
    const Key& key = *(next - 1);
    const float length = next->time - key.time;
    const float t = key.path == Key::Path::Step ? 0 : (time - key.time) / length;
    if (key.path != Key::Path::Cubic)
        return glm::mix(key.value, next->value, t);
    return glm::mix(key.value, next->value, t * t * (3 - 2 * t)) +
           length * t * (1 - t) * (key.slopes.x * (1 - t) - key.slopes.y * t);
}

/// The text form writes a slope's bits as a whole number.
float slopeOf(const std::vector<double>& data, std::size_t index) {
    const double stored = index < data.size() ? data[index] : 0;
    const bool isBits = std::abs(stored) > 1 << 24 && std::abs(stored) <= INT32_MAX;
    return isBits ? std::bit_cast<float>(static_cast<std::int32_t>(stored)) : static_cast<float>(stored);
}

Keys keysOfCurve(const Record& curve) {
    const std::vector<double>& times = curve["KeyTime"].numbers;
    const std::vector<double>& values = curve["KeyValueFloat"].numbers;
    Keys keys;
    for (std::size_t at = 0; at < std::min(times.size(), values.size()); ++at)
        keys.push_back({secondsOf(times[at]), static_cast<float>(values[at])});

    // Each set of attributes serves a run of keys.
    const std::vector<double>& flags = curve["KeyAttrFlags"].numbers;
    const std::vector<double>& runs = curve["KeyAttrRefCount"].numbers;
    const std::vector<double>& data = curve["KeyAttrDataFloat"].numbers;
    auto key = keys.begin();
    for (std::size_t set = 0; set < std::min(flags.size(), runs.size()); ++set) {
        const double kind = std::fmod(flags[set], 16);
        for (int done = 0; done < runs[set] && key != keys.end(); ++done, ++key) {
            key->path = kind >= 8 ? Key::Path::Cubic : kind >= 4 ? Key::Path::Line : Key::Path::Step;
            key->slopes = {slopeOf(data, 4 * set), slopeOf(data, 4 * set + 1)};
        }
    }
    return keys;
}

TakeCurves curvesOfStack(const Object& stack, const std::vector<NodeSource>& nodes) {
    TakeCurves take{
        stack.name, {}, {secondsOf(stack.number("LocalStart", 0)), secondsOf(stack.number("LocalStop", 0))}};
    std::set<const Object*> own;
    for (const Object* layer : stack.linked("AnimationLayer")) {
        for (const Object::Link& link : layer->links)
            own.insert(link.object);
    }
    const auto read = [&](const Object& target, std::string_view property, std::string_view part, std::size_t slot) {
        for (const Object::Link& link : target.links) {
            const bool isWanted = link.property == property && own.contains(link.object);
            if (const Object* curve = isWanted ? link.object->linkedTo(part) : nullptr) {
                take.curves[&target][slot] = keysOfCurve(*curve->record);
                return;
            }
        }
    };
    for (const NodeSource& node : nodes) {
        for (std::size_t slot = 0; slot < 9; ++slot)
            read(*node.object, channelProperties[slot / 3], std::array{"d|X", "d|Y", "d|Z"}[slot % 3], slot);
        for (const Object* channel : node.channels) {
            if (channel)
                read(*channel, "DeformPercent", "d|DeformPercent", 0);
        }
    }
    return take;
}

Keys keysOfChannel(const Record& channel) {
    const Record& stored = channel["Key"];
    Keys keys;
    for (const auto [letter, before] : stored.letters) {
        if ((letter == 'L' || letter == 'U' || letter == 'C') && before >= 2)
            keys.push_back({secondsOf(stored.numbers[before - 2]), static_cast<float>(stored.numbers[before - 1]),
                            letter == 'C' ? Key::Path::Step : Key::Path::Line});
    }
    if (keys.empty() && !channel["Default"].numbers.empty())
        keys.push_back({0, static_cast<float>(channel["Default"].number(0))});
    return keys;
}

const Record& channelCalled(const Record& parent, std::string_view name) {
    const auto found = std::ranges::find_if(parent.children, [&](const Record& child) { return child.text() == name; });
    return found == parent.children.end() ? parent[""] : *found;
}

/// FBX 6 keeps a take's curves in the take.
TakeCurves curvesOfOldTake(const Record& record, const Document& document) {
    TakeCurves take{std::string(record.text())};
    if (const std::vector<double>& span = record["LocalTime"].numbers; span.size() == 2)
        take.span = {secondsOf(span[0]), secondsOf(span[1])};
    for (const Record& model : record.children) {
        const Object* node = model.name == "Model" ? document.named(model.text()) : nullptr;
        for (std::size_t slot = 0; node && slot < 9; ++slot) {
            const Record& vector =
                channelCalled(channelCalled(model, "Transform"), std::array{"T", "R", "S"}[slot / 3]);
            take.curves[node][slot] = keysOfChannel(channelCalled(vector, std::array{"X", "Y", "Z"}[slot % 3]));
        }
    }
    return take;
}

glm::vec2 spanOf(const TakeCurves& take) {
    glm::vec2 keyed(FLT_MAX, -FLT_MAX);
    for (const auto& [object, curves] : take.curves) {
        for (const Keys& keys : curves) {
            if (keys.size() > 1)
                keyed = {std::min(keyed.x, keys.front().time), std::max(keyed.y, keys.back().time)};
        }
    }
    return keyed.y > keyed.x && take.span.y > take.span.x ? take.span : keyed;
}

Track sampleTrack(const TakeCurves& take, const NodeSource& node, const std::vector<float>& times) {
    Track track;
    if (const auto found = take.curves.find(node.object); found != take.curves.end()) {
        for (const float time : times) {
            Channels channels = node.placement.rest();
            for (int slot = 0; slot < 9; ++slot)
                channels[slot / 3][slot % 3] = valueAt(found->second[slot], time, channels[slot / 3][slot % 3]);
            const NodePose pose = node.placement.pose(channels);
            track.position.add(time, pose.position);
            track.rotation.add(time, pose.rotation);
            track.scale.add(time, pose.scale);
        }
    }
    for (std::size_t shape = 0; shape < node.channels.size(); ++shape) {
        if (const auto found = take.curves.find(node.channels[shape]); found != take.curves.end()) {
            track.shapeWeights.resize(shape + 1);
            for (const float time : times)
                track.shapeWeights[shape].add(time, valueAt(found->second[0], time, 0));
        }
    }
    return track;
}

} // namespace

float framesPerSecondOf(const Document& document) {
    // By TimeMode. The one that is 0 stands for CustomFrameRate.
    constexpr double rates[] = {30, 120, 100, 60, 50, 48, 30, 30, 29.97, 29.97, 25, 24, 1000, 23.976, 0, 96, 72, 59.94};
    const double mode = propertyOf(document.settings(), "TimeMode").number(0);
    double rate = mode >= 0 && mode < std::ssize(rates) ? rates[static_cast<int>(mode)] : 0;
    if (rate == 0)
        rate = propertyOf(document.settings(), "CustomFrameRate").number(0);
    return rate >= 1 && rate <= 1000 ? static_cast<float>(rate) : 30;
}

void addTakes(Model& model, const Document& document, const std::vector<NodeSource>& nodes) {
    std::vector<TakeCurves> takes;
    for (const Object& object : document.objects()) {
        if (object.record->name == "AnimationStack")
            takes.push_back(curvesOfStack(object, nodes));
    }
    for (const Record& record : document.file()["Takes"].children) {
        if (!record["Model"].children.empty())
            takes.push_back(curvesOfOldTake(record, document));
    }

    // Hours of animation are sampled more thinly, so that they take 200 MB at most.
    constexpr float mostSamples = 4'000'000;
    for (const TakeCurves& take : takes) {
        const glm::vec2 span = spanOf(take);
        if (!(span.y > span.x) || std::isinf(span.y - span.x))
            continue;
        const float steps =
            std::max(1.0f, std::round(std::min((span.y - span.x) * framesPerSecondOf(document),
                                               mostSamples / static_cast<float>(takes.size() * take.curves.size()))));
        std::vector<float> times;
        for (int step = 0; step <= static_cast<int>(steps); ++step)
            times.push_back(glm::mix(span.x, span.y, static_cast<float>(step) / steps));
        model.clips.push_back({take.name, static_cast<std::uint32_t>(model.takes.size()), span.x, span.y - span.x});
        std::vector<Track>& tracks = model.takes.emplace_back();
        for (const NodeSource& node : nodes)
            tracks.push_back(sampleTrack(take, node, times));
    }
}

} // namespace sheen::assets::fbx
