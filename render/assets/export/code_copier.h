#pragma once

#include "render/assets/export/bundle.h"
#include "render/assets/references/shader_import.h"

namespace sheen::assets {

/// Adds a shader's code to a bundle with all that it includes. An #include is rewritten only if it would not find the
/// copy.
class CodeCopier {
public:
    CodeCopier(Bundle& bundle, const passes::Shader& shader);

    /// `wanted` is where the copy should go. At depth 0 it is a shader, whose .meta may name textures.
    Bundle::File& copy(const SourceFile& source, const std::string& wanted, int depth = 0);

    /// Adds what `bytes`, the text of `source`, includes, and returns them as they must read in `folder`.
    std::string withIncludesCopied(std::string bytes, const SourceFile& source, const std::string& folder,
                                   int depth = 0);

    /// How the texture is named at the destination. Warns of one that cannot travel.
    std::optional<AssetReference> copyTexture(const ImporterTexture& texture);

    /// Warns if the file's .meta, which is not rewritten, lacks one of the GUIDs.
    void checkKeptMeta(const Bundle::File& file, const std::map<std::string, std::string>& textures);

private:
    std::map<std::string, std::string> copyImporterTextures(const std::string& shader);
    std::string copyInclude(const std::string& name, const SourceFile& from, const std::string& folder, int depth);

    Bundle& m_bundle;
    cg::IncludeResolver m_resolve;
    std::map<std::string, std::string> m_unfinished; ///< Files that are being copied, and where to.
};

} // namespace sheen::assets
