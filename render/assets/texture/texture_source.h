#pragma once

// SHIM
#include "render/assets/values/texture_source.h"
