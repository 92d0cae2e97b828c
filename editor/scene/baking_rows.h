#pragma once

namespace sheen::editor {

class Form;
class Workspace;

/// Where a scene's baked light comes from, and how Sheen bakes it.
void addBakingRows(Form& form, Workspace& workspace);

} // namespace sheen::editor
