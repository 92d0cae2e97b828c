#include "render/assets/mesh/model_reply.h"

#include "render/assets/mesh/mesh_geometry.h"

#include <QIODevice>

#include <algorithm>

namespace sheen::assets {
namespace {

/// A line that sets the reply off from whatever a library has printed.
constexpr const char* replyMark = "-- model --\n";

class ReplyWriter {
public:
    explicit ReplyWriter(QIODevice& device) : m_device(device) {}

    bool succeeded() const { return m_succeeded; }

    template <class List>
    void length(const List& list) {
        value(std::uint64_t{list.size()});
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
    explicit ReplyReader(QIODevice& device) : m_device(device) {}

    bool succeeded() const { return m_succeeded; }

    template <class List>
    void length(List& list) {
        std::uint64_t count = 0;
        value(count);
        m_succeeded = m_succeeded && count <= static_cast<std::uint64_t>(m_device.bytesAvailable());
        list.resize(m_succeeded ? count : 0);
    }

    template <class Value>
    void value(Value& value) {
        bytes(&value, sizeof value);
    }

    void bytes(void* data, std::size_t size) {
        const auto count = static_cast<qint64>(size);
        m_succeeded = m_succeeded && (count == 0 || m_device.read(static_cast<char*>(data), count) == count);
    }

private:
    QIODevice& m_device;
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
        channel.length(value);
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>)
            channel.bytes(value.data(), value.size() * sizeof(typename Value::value_type));
        else
            std::ranges::for_each(value, each);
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

std::optional<ModelReply> readModelReply(QIODevice& device) {
    for (QByteArray line; !line.endsWith(replyMark) && device.bytesAvailable() > 0;)
        line = device.readLine();
    ModelReply reply;
    ModelFault fault;
    if (!transferReply(ReplyReader(device), *reply.model, fault, reply.filesRead) || !isWhole(*reply.model))
        return std::nullopt;
    if (reply.model->nodes.empty())
        reply.model = tl::unexpected(std::move(fault));
    return reply;
}

} // namespace sheen::assets
