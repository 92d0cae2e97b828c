#pragma once

#include "render/compiler/assist/caret.h"

namespace sheen::assist {

struct Signature {
    struct Parameter {
        std::size_t begin = 0; ///< In the label, which is ASCII.
        std::size_t end = 0;
    };

    std::string label;
    std::vector<Parameter> parameters;
    std::string documentation;
};

struct SignatureHelp {
    std::vector<Signature> overloads; ///< Those with enough parameters come first.
    std::size_t activeParameter = 0;
};

/// For the innermost call of a function, method or macro whose brackets are open at the caret.
std::optional<SignatureHelp> signatureHelp(const Caret& caret);

} // namespace sheen::assist
