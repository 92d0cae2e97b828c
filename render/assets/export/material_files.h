#pragma once

// SHIM
#include "render/assets/output/material_files.h"
