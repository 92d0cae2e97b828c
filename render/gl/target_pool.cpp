#include "render/gl/target_pool.h"

#include "render/gl/errors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

namespace sheen::gl {
namespace {

/// A comparison alternates two frames, and a thumbnail may come between.
constexpr int scratchIdleFrames = 2;
constexpr int keptIdleFrames = 16;

struct SurfaceFormat {
    GLenum stored;
    GLenum channels;
    GLenum type;
};

SurfaceFormat surfaceFormatOf(TargetFormat format) {
    switch (format) {
    case TargetFormat::Rgba8: return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    case TargetFormat::Srgb8: return {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
    case TargetFormat::Rgb10A2: return {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV};
    case TargetFormat::Rgba16F: return {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
    case TargetFormat::Rgba32F: return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
    case TargetFormat::DepthStencil: return {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
    case TargetFormat::Depth16: return {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    case TargetFormat::Depth32F: return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
    }
    return {};
}

int levelCountOf(const Target& target) {
    if (!target.sampling.mipmaps || target.samples > 1)
        return 1;
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(target.width, target.height))));
}

bool canShareTexture(const Target& a, const Target& b) {
    return a.width == b.width && a.height == b.height && a.format == b.format && a.samples == b.samples &&
           a.cube == b.cube && a.sampling.mipmaps == b.sampling.mipmaps && a.keepAs == b.keepAs;
}

GLenum faceTargetOf(const TargetPool::Surface& surface, int face) {
    return surface.target.cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(face) : surface.textureTarget;
}

tl::unexpected<Diagnostic> readFailure(GLenum error) {
    if (error == GL_OUT_OF_MEMORY)
        return driverOutOfMemory();
    return failure(code::driverFailed, {},
                   phrase("the graphics driver did not hand back the picture (OpenGL error {:#x})", error),
                   Fault::Machine);
}

} // namespace

glm::ivec2 TargetPool::Surface::size(int level) const {
    return {std::max(target.width >> level, 1), std::max(target.height >> level, 1)};
}

GLenum TargetPool::Surface::storedFormat() const {
    return surfaceFormatOf(target.format).stored;
}

Result<void> TargetPool::assign(const std::vector<Target>& targets) {
    for (Surface& surface : m_surfaces)
        ++surface.idleFrames;
    m_assigned.clear();
    return add(targets);
}

Result<void> TargetPool::add(const std::vector<Target>& targets) {
    const std::size_t first = m_assigned.size();
    std::vector<Target> wanted = targets;
    for (Target& target : std::span(wanted).subspan(std::min(first, wanted.size()))) {
        const auto samples = static_cast<unsigned>(std::clamp(target.samples, 1, m_capabilities.maximumSamples));
        target.samples = static_cast<int>(std::bit_floor(samples));
        m_assigned.push_back(reuse(target));
    }
    const int mostIdleOfLasting = idleLimitOfLasting();
    dropWhere([&](const Surface& surface) {
        if (surface.target.keepAs.empty())
            return surface.idleFrames > scratchIdleFrames;
        return surface.idleFrames > (surface.target.lasts ? mostIdleOfLasting : keptIdleFrames);
    });

    for (std::size_t index = first; index < wanted.size(); ++index) {
        const Target& target = wanted[index];
        if (m_assigned[index])
            continue;
        const auto earlier = std::ranges::find_if(m_surfaces, [&](const Surface& surface) {
            return !target.startsAs.empty() && surface.target.keepAs == target.startsAs;
        });
        const Surface* source = earlier == m_surfaces.end() ? nullptr : &*earlier;
        // One of another shape may be large, so it goes first unless it is needed.
        const auto isReplaced = [&](const Surface& surface) {
            return !target.keepAs.empty() && surface.target.keepAs == target.keepAs && surface.idleFrames > 0;
        };
        dropWhere([&](const Surface& surface) { return &surface != source && isReplaced(surface); });
        m_assigned[index] = &allocate(target);
        if (source) {
            blit({source, 0, 0}, {m_assigned[index], 0, 0});
            dropWhere(isReplaced);
        }
        if (takeError() != GL_NO_ERROR) {
            m_assigned.clear();
            dropWhere([](const Surface&) { return true; });
            return failure(
                code::overDriverLimit, {},
                phrase("the graphics driver has no room for a {}x{} picture; try a smaller size or less MSAA",
                       target.width, target.height),
                Fault::Machine);
        }
    }
    return {};
}

int TargetPool::idleLimitOfLasting() const {
    constexpr std::size_t mostLasting = 16;
    std::vector<int> idle;
    for (const Surface& surface : m_surfaces) {
        if (surface.target.lasts)
            idle.push_back(surface.idleFrames);
    }
    std::ranges::sort(idle);
    return idle.size() > mostLasting ? idle[mostLasting - 1] : INT_MAX;
}

TargetPool::Surface* TargetPool::reuse(const Target& target) {
    for (Surface& surface : m_surfaces) {
        if (surface.idleFrames > 0 && canShareTexture(surface.target, target)) {
            surface.idleFrames = 0;
            surface.target = target;
            return &surface;
        }
    }
    return nullptr;
}

TargetPool::Surface& TargetPool::allocate(const Target& target) {
    const GLenum kind = target.cube          ? GL_TEXTURE_CUBE_MAP
                        : target.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE
                                             : GL_TEXTURE_2D;
    m_surfaces.push_back({.target = target, .textureTarget = kind, .texture = Object(Object::Kind::Texture)});
    Surface& surface = m_surfaces.back();
    const SurfaceFormat format = surfaceFormatOf(target.format);
    const int faces = target.cube ? 6 : 1;
    bindForEditing(kind, surface.texture);
    if (kind == GL_TEXTURE_2D_MULTISAMPLE) {
        glTexImage2DMultisample(kind, target.samples, format.stored, target.width, target.height, GL_TRUE);
    } else {
        glTexParameteri(kind, GL_TEXTURE_MAX_LEVEL, levelCountOf(target) - 1);
        for (int level = 0; level < levelCountOf(target); ++level) {
            for (int face = 0; face < faces; ++face) {
                glTexImage2D(faceTargetOf(surface, face), level, static_cast<GLint>(format.stored),
                             surface.size(level).x, surface.size(level).y, 0, format.channels, format.type, nullptr);
            }
        }
    }
    glClearColor(0, 0, 0, 0);
    for (int face = 0; face < faces; ++face) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebufferOf({{&surface, face, 0}}));
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    return surface;
}

void TargetPool::dropWhere(const std::function<bool(const Surface&)>& unwanted) {
    std::erase_if(m_framebuffers, [&](const auto& framebuffer) {
        return std::ranges::any_of(framebuffer.first, [&](const Attachment& part) { return unwanted(*part.surface); });
    });
    m_surfaces.remove_if(unwanted);
}

void TargetPool::forgetAllKept() {
    for (Surface& surface : m_surfaces) {
        if (!surface.target.lasts)
            surface.target.keepAs.clear();
    }
}

std::set<std::string> TargetPool::keptKeys() const {
    std::set<std::string> keys;
    for (const Surface& surface : m_surfaces) {
        if (!surface.target.keepAs.empty())
            keys.insert(surface.target.keepAs);
    }
    return keys;
}

GLuint TargetPool::framebuffer(std::span<const TargetView> views) {
    std::vector<Attachment> attachments;
    for (const TargetView view : views)
        attachments.push_back(attachmentOf(view));
    return framebufferOf(attachments);
}

GLuint TargetPool::framebufferOf(const std::vector<Attachment>& attachments) {
    const auto [found, isNew] = m_framebuffers.try_emplace(attachments, Object::Kind::Framebuffer);
    if (!isNew)
        return found->second.id();
    glBindFramebuffer(GL_FRAMEBUFFER, found->second.id());
    std::vector<GLenum> colors;
    for (const Attachment& attachment : attachments) {
        const Surface& surface = *attachment.surface;
        GLenum point =
            surface.target.format == TargetFormat::DepthStencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
        if (!surface.target.isDepth())
            point = colors.emplace_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colors.size()));
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, faceTargetOf(surface, attachment.face), surface.texture.id(),
                               attachment.level);
    }
    if (colors.empty())
        colors.push_back(GL_NONE);
    glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
    glReadBuffer(colors.front());
    return found->second.id();
}

void TargetPool::copy(const Copy& copy) {
    blit(attachmentOf(copy.from), attachmentOf(copy.to), copy.area);
}

void TargetPool::blit(const Attachment& from, const Attachment& to, std::optional<glm::ivec4> area) {
    const GLuint source = framebufferOf({from});
    const GLuint destination = framebufferOf({to});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    const glm::ivec2 start = area.value_or(glm::ivec4(0));
    const glm::ivec2 fromEnd = area ? start + glm::ivec2(area->z, area->w) : from.surface->size(from.level);
    const glm::ivec2 toEnd = area ? fromEnd : to.surface->size(to.level);
    const bool isDepth = from.surface->target.isDepth();
    glBlitFramebuffer(start.x, start.y, fromEnd.x, fromEnd.y, start.x, start.y, toEnd.x, toEnd.y,
                      isDepth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      isDepth || fromEnd == toEnd ? GL_NEAREST : GL_LINEAR);
}

Result<std::vector<glm::vec4>> TargetPool::read(TargetId target, glm::ivec4 area) {
    std::vector<glm::vec4> pixels(static_cast<std::size_t>(area.z) * static_cast<std::size_t>(area.w));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebufferOf({attachmentOf({target})}));
    glReadPixels(area.x, area.y, area.z, area.w, GL_RGBA, GL_FLOAT, pixels.data());
    if (const GLenum error = takeError(); error != GL_NO_ERROR)
        return readFailure(error);
    return pixels;
}

Result<assets::Image> TargetPool::read(TargetView view, Alpha alpha) {
    Attachment source = attachmentOf(view);
    if (source.surface->target.samples > 1) {
        Target resolved = source.surface->target;
        resolved.samples = 1;
        resolved.keepAs.clear();
        const Surface* spare = reuse(resolved);
        const Attachment destination{spare ? spare : &allocate(resolved), 0, 0};
        blit(source, destination);
        source = destination;
    }
    const Surface& surface = *source.surface;
    const glm::ivec2 size = surface.size(source.level);
    const bool isBytes = surfaceFormatOf(surface.target.format).type == GL_UNSIGNED_BYTE;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebufferOf({source}));
    const assets::PixelFormat format = isBytes ? assets::PixelFormat::Rgba8 : assets::PixelFormat::Rgba32F;
    std::optional<assets::Image> image =
        surface.target.isDepth() ? m_reader.readDepths(size) : m_reader.readColors(size, format, alpha);
    const GLenum error = takeError();
    if (image && error == GL_NO_ERROR)
        return std::move(*image);
    return readFailure(error);
}

} // namespace sheen::gl
