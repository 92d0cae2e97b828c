pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

sheen_add_library(sheen_gl)
target_link_libraries(sheen_gl PUBLIC sheen_assets PRIVATE PkgConfig::epoxy Qt6::Core)
