#pragma once

#include <cstdint>

namespace sheen::limits {

constexpr std::int64_t sourceBytes = 8 << 20;
constexpr std::int64_t importedBytes = 64 << 20; ///< Of a file that is turned into a shader, such as a graph.
constexpr std::int64_t expandedTokens = 4'000'000;
constexpr int includeDepth = 64;
constexpr int nesting = 256;
constexpr int blocksPerShader = 256;   ///< SubShaders and passes together; also CGINCLUDE blocks.
constexpr int commandBytes = 64 << 10; ///< ShaderLab outside Properties, without comments, blanks and programs.
constexpr int inlinedOperations = 250'000;
constexpr int variableNumbers = 16'384; ///< Direct3D has 4,096 registers of four.
constexpr int variantsPerPass = 4096;
constexpr int imageSide = 16'384;
constexpr std::int64_t meshTriangles = 20'000'000;
constexpr int lights = 4096;
constexpr int objects = 100'000;
constexpr std::int64_t unitySceneBytes = 512 << 20; ///< Of a .unity or .prefab file.
constexpr int unitySceneObjects = 1'000'000;        ///< With its prefabs expanded.
constexpr int prefabNesting = 64;
constexpr int graphNodes = 100'000; ///< With its sub-graphs expanded.
constexpr int subGraphNesting = 64;
constexpr std::int64_t unpackedPackageBytes = std::int64_t{8} << 30;

} // namespace sheen::limits
