sheen_add_embedded_files(sheen_shader_files / include/* shaders/*)
sheen_add_embedded_files(sheen_editor_files / icons/* templates/* themes/*)
