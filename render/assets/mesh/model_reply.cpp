#include "render/assets/mesh/model_reply.h"

#include "render/assets/mesh/mesh_geometry.h"

#include <QIODevice>

#include <algorithm>
#include <span>

namespace sheen::assets {
namespace {

/// A line that sets the reply off from whatever a library has printed.
constexpr const char* replyMark = "-- model --\n";

class ReplyWriter {
public:
    explicit ReplyWriter(QIODevice& device) : m_device(device) {}

    bool succeeded() const { return m_succeeded; }

    template <class List, class Each>
    void list(const List& list, Each each) {
        value(std::uint64_t{list.size()});
        if constexpr (std::is_trivially_copyable_v<typename List::value_type>)
            bytes(list.data(), list.size() * sizeof(typename List::value_type));
        else
            std::ranges::for_each(list, each);
    }

    template <class Value>
    void value(const Value& value) {
        bytes(&value, sizeof value);
    }

    void bytes(const void* data, std::size_t size) {
        const auto count = static_cast<qint64>(size);
        m_succeeded = m_succeeded && m_device.write(static_cast<const char*>(data), count) == count;
    }

private:
    QIODevice& m_device;
    bool m_succeeded = true;
};

class ReplyReader {
public:
    ReplyReader(QIODevice& device, const std::function<bool()>& waitForMore)
        : m_device(device), m_waitForMore(waitForMore) {}

    bool succeeded() const { return m_succeeded; }

    /// A list grows only as its items arrive, since its length may be nonsense.
    template <class List, class Each>
    void list(List& list, Each each) {
        using Item = typename List::value_type;
        std::uint64_t count = 0;
        value(count);
        list.clear();
        if constexpr (std::is_trivially_copyable_v<Item>) {
            list.reserve(std::min<std::uint64_t>(count, mostBytesReserved / sizeof(Item)));
            for (std::size_t had = 0; m_succeeded && had < count; had = list.size()) {
                list.resize(std::min<std::uint64_t>(count, had + bytesInPiece / sizeof(Item)));
                bytes(&list[had], (list.size() - had) * sizeof(Item));
            }
        } else {
            while (m_succeeded && list.size() < count)
                each(list.emplace_back());
        }
    }

    template <class Value>
    void value(Value& value) {
        bytes(&value, sizeof value);
    }

    void bytes(void* data, std::size_t size) {
        for (std::span rest(static_cast<char*>(data), size); m_succeeded && !rest.empty();) {
            const qint64 count = m_device.read(rest.data(), std::ssize(rest));
            if (count > 0)
                rest = rest.subspan(static_cast<std::size_t>(count));
            else
                m_succeeded = m_waitForMore && m_waitForMore();
        }
    }

private:
    static constexpr std::size_t mostBytesReserved = 256 << 20;
    static constexpr std::size_t bytesInPiece = 256 << 10;

    QIODevice& m_device;
    const std::function<bool()>& m_waitForMore;
    bool m_succeeded = true;
};

template <class Value, class Type>
concept Is = std::is_same_v<std::remove_const_t<Value>, Type>;

/// The one order of fields for both directions.
template <class Channel, class Value>
void transfer(Channel& channel, Value& value) {
    const auto each = [&](auto&... fields) { (transfer(channel, fields), ...); };
    if constexpr (std::is_trivially_copyable_v<Value>) {
        channel.value(value);
    } else if constexpr (requires { value.capacity(); }) {
        channel.list(value, each);
    } else if constexpr (Is<Value, Model>) {
        each(value.nodes, value.meshes, value.materials, value.images, value.takes, value.clips);
    } else if constexpr (Is<Value, Model::Node>) {
        each(value.name, value.parent, value.pose, value.mesh, value.materials, value.bones, value.shapeWeights,
             value.visible);
    } else if constexpr (Is<Value, Mesh>) {
        forEachAttribute(value, each);
        each(value.name, value.indices, value.submeshes, value.bounds, value.bindPoses, value.shapes);
    } else if constexpr (Is<Value, Submesh>) {
        each(value.name, value.firstIndex, value.indexCount);
    } else if constexpr (Is<Value, BlendShape>) {
        each(value.name, value.frames);
    } else if constexpr (Is<Value, BlendShape::Frame>) {
        each(value.weight, value.offsets);
    } else if constexpr (Is<Value, ModelMaterial>) {
        each(value.name, value.numbers);
        for (auto& map : value.maps)
            each(map.path, map.image, map.tiling, map.offset, map.wrap);
    } else if constexpr (Is<Value, Track>) {
        each(value.position, value.rotation, value.scale, value.shapeWeights);
    } else if constexpr (Is<Value, Clip>) {
        each(value.name, value.take, value.start, value.duration);
    } else {
        each(value.times, value.values);
    }
}

/// A model with no nodes stands for a fault.
bool transferReply(auto channel, auto& model, auto& fault, auto& files) {
    transfer(channel, model);
    transfer(channel, fault.kind);
    transfer(channel, fault.detail);
    transfer(channel, files);
    return channel.succeeded();
}

bool isWhole(const Model& model) {
    const auto allWithin = [](const std::vector<int>& indices, const auto& list) {
        return std::ranges::all_of(indices, [&](int index) { return index >= 0 && index < std::ssize(list); });
    };
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        const Model::Node& node = model.nodes[index];
        if (node.parent >= index || (node.parent < 0) != (index == 0) || node.mesh >= std::ssize(model.meshes) ||
            !allWithin(node.materials, model.materials) || !allWithin(node.bones, model.nodes) ||
            (node.mesh >= 0 && node.materials.size() != model.meshes[node.mesh].submeshes.size()))
            return false;
    }
    return std::ranges::all_of(model.meshes, holdsTogether) &&
           std::ranges::all_of(model.takes, [&](const auto& take) { return take.size() == model.nodes.size(); }) &&
           std::ranges::all_of(model.clips, [&](const Clip& clip) { return clip.take < model.takes.size(); });
}

} // namespace

bool writeModelReply(const ModelReply& reply, QIODevice& device) {
    const Model noModel;
    const ModelFault noFault;
    device.write(replyMark);
    return transferReply(ReplyWriter(device), reply.model ? *reply.model : noModel,
                         reply.model ? noFault : reply.model.error(), reply.filesRead);
}

std::optional<ModelReply> readModelReply(QIODevice& device, const std::function<bool()>& waitForMore) {
    ReplyReader reader(device, waitForMore);
    for (std::string seen; reader.succeeded() && !seen.ends_with(replyMark);)
        reader.value(seen.append(1, '\0').back());
    ModelReply reply;
    ModelFault fault;
    if (!transferReply(reader, *reply.model, fault, reply.filesRead) || !isWhole(*reply.model))
        return std::nullopt;
    if (reply.model->nodes.empty())
        reply.model = tl::unexpected(std::move(fault));
    return reply;
}

} // namespace sheen::assets
