#pragma once

// SHIM
#include "render/assets/base/formats.h"
