#pragma once

// SHIM
#include "render/assets/material/texture_json.h"
