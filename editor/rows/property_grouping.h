#pragma once

#include "editor/rows/property_outline.h"

// Each puts a shader's rows, given in the order of its Properties block, into sections. Hidden rows are still there.
namespace sheen::editor {

OutlineItems groupedBySidecar(OutlineItems rows, const assets::Sidecar& sidecar);
/// By ThryEditor's marker properties.
OutlineItems groupedByMarkers(OutlineItems rows);
/// By LWGUI's [Main] and [Sub] drawers.
OutlineItems groupedByDrawers(OutlineItems rows, const passes::Shader& shader);
/// By comments under a line of dashes.
OutlineItems groupedByBanners(OutlineItems rows);
OutlineItems groupedByHeaders(OutlineItems rows);
/// By the first word of their names, where several shown rows share it.
OutlineItems groupedByPrefix(OutlineItems rows);

bool isHiddenRow(const OutlineItem& row);
void setRowHidden(OutlineItem& row, bool isHidden);

} // namespace sheen::editor
