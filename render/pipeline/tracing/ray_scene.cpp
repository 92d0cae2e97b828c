#include "render/pipeline/tracing/ray_scene.h"

#include <embree3/rtcore.h>

#include <algorithm>
#include <stdexcept>

namespace sheen::pipeline {
namespace {

constexpr int mostLayersPassed = 64;

RTCRay embreeRay(const Ray& ray) {
    return {.org_x = ray.origin.x,
            .org_y = ray.origin.y,
            .org_z = ray.origin.z,
            .tnear = 0,
            .dir_x = ray.direction.x,
            .dir_y = ray.direction.y,
            .dir_z = ray.direction.z,
            .time = 0,
            .tfar = ray.length,
            .mask = ~0U,
            .id = 0,
            .flags = 0};
}

void addTriangles(RTCDevice device, RTCScene scene, const StaticBody& body, unsigned id) {
    const assets::Mesh& mesh = *body.place.mesh;
    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
    auto* positions = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
        geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), mesh.positions.size()));
    if (!positions)
        throw std::bad_alloc();
    std::ranges::transform(mesh.positions, positions,
                           [&](glm::vec3 position) { return glm::vec3(body.matrix * glm::vec4(position, 1)); });
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.indices.data(), 0,
                               3 * sizeof(std::uint32_t), mesh.indices.size() / 3);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometryByID(scene, geometry.get(), id);
}

void advance(Ray& ray, float distance) {
    const float step = distance + clearanceAt(ray.origin + ray.direction * distance);
    ray.origin += ray.direction * step;
    ray.length -= step;
}

} // namespace

// A tree that one thread builds is always the same, and so is the choice between triangles that coincide.
RayScene::RayScene(const StaticScene& scene) : m_scene(scene) {
    RTCDevice device = rtcNewDevice("threads=1");
    if (!device)
        throw std::runtime_error("Embree cannot run on this processor");
    m_device = {device, rtcReleaseDevice};
    m_triangles = {rtcNewScene(device), rtcReleaseScene};
    rtcSetSceneFlags(m_triangles.get(), RTC_SCENE_FLAG_ROBUST);
    for (unsigned id = 0; id < scene.bodies.size(); ++id)
        addTriangles(device, m_triangles.get(), scene.bodies[id], id);
    rtcCommitScene(m_triangles.get());
    if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE)
        throw std::runtime_error(fmt::format("Embree error {}", static_cast<int>(error)));
    m_isOpaque = std::ranges::all_of(scene.bodies, &StaticBody::castsShadows) &&
                 std::ranges::all_of(scene.surfaces, [](const SurfaceTexel& texel) { return texel.opacity >= 1; });
}

std::optional<Hit> RayScene::firstHit(const Ray& ray) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query{.ray = embreeRay(ray)};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_triangles.get(), &context, &query);
    const RTCHit& found = query.hit;
    if (found.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;

    const StaticBody& body = m_scene.bodies[found.geomID];
    const glm::ivec2 size = m_scene.size;
    const int corner = 3 * static_cast<int>(found.primID);
    const glm::vec2 place = body.texelAt(corner, size) * (1 - found.u - found.v) +
                            body.texelAt(corner + 1, size) * found.u + body.texelAt(corner + 2, size) * found.v;
    const glm::ivec2 texel = glm::clamp(glm::ivec2(place), glm::ivec2(0), size - 1);
    const SurfaceTexel& surface = m_scene.surfaces[texel.y * size.x + texel.x];
    // In doubles, since the square of a tiny triangle's area is too small for a float.
    const glm::vec3 normal = glm::normalize(glm::dvec3(found.Ng_x, found.Ng_y, found.Ng_z));
    const bool isAlong = glm::dot(normal, ray.direction) > 0;
    const bool isMirrored = glm::determinant(glm::mat3(body.matrix)) < 0;
    return Hit{query.ray.tfar, isAlong ? -normal : normal, isAlong != isMirrored && !surface.isTwoSided, &body,
               &surface};
}

std::optional<Hit> RayScene::cast(Ray ray, float threshold) const {
    const float length = ray.length;
    const glm::vec3 origin = ray.origin;
    for (int layer = 0; layer < mostLayersPassed && ray.length > 0; ++layer) {
        std::optional<Hit> hit = firstHit(ray);
        if (!hit)
            break;
        if (hit->surface->opacity > threshold) {
            hit->distance = std::min(hit->distance + glm::distance(origin, ray.origin), length);
            return hit;
        }
        advance(ray, hit->distance);
    }
    return std::nullopt;
}

float RayScene::transmittance(Ray ray) const {
    if (!(ray.length > 0))
        return 1;
    if (m_isOpaque) {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRay query = embreeRay(ray);
        rtcOccluded1(m_triangles.get(), &context, &query);
        return query.tfar < 0 ? 0 : 1;
    }
    float share = 1;
    for (int layer = 0; layer < mostLayersPassed && share > 0 && ray.length > 0; ++layer) {
        const std::optional<Hit> hit = firstHit(ray);
        if (!hit)
            break;
        if (hit->body->castsShadows())
            share *= 1 - hit->surface->opacity;
        advance(ray, hit->distance);
    }
    return share;
}

} // namespace sheen::pipeline
