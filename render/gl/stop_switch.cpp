#include "render/gl/stop_switch.h"

#include <algorithm>

namespace sheen::gl {

bool StopSwitch::isOffered(const Capabilities& capabilities) {
    // A program's own buffers are numbered from 0, and the guard's lies among them.
    const auto staysBelow = [&](const auto& stage) { return stage.second < binding(capabilities); };
    return capabilities.software && capabilities.persistentMapping && binding(capabilities) > 0 &&
           std::ranges::all_of(capabilities.storage.blocksInStage, staysBelow);
}

StopSwitch::StopSwitch(const Capabilities& capabilities) {
    if (!isOffered(capabilities))
        return;
    constexpr GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const std::int32_t running = 0;
    m_buffer = Object(Object::Kind::Buffer);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(binding(capabilities)), m_buffer.id());
    glBufferStorage(GL_SHADER_STORAGE_BUFFER, sizeof running, &running, access);
    m_word = static_cast<std::int32_t*>(glMapBufferRange(GL_SHADER_STORAGE_BUFFER, 0, sizeof running, access));
}

} // namespace sheen::gl
