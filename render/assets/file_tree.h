#pragma once

// SHIM
#include "render/assets/base/file_tree.h"
