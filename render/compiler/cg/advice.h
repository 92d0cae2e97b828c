#pragma once

#include "render/compiler/source/source_file.h"

#include <string>
#include <string_view>
#include <vector>

// Messages about names that guess what the author meant. `known` holds the declared names of the right kind.
namespace sheen::cg {

std::string whyUnknownType(std::string_view name, std::vector<std::string_view> known);
std::string whyUnknownVariable(std::string_view name, const std::vector<std::string_view>& known);
std::string whyUnknownFunction(std::string_view name, std::vector<std::string_view> known);
std::string alreadyDeclared(std::string_view name, Span earlier);

RelatedPlace declaredAt(std::string_view name, Span declaration);

} // namespace sheen::cg
