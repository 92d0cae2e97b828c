#pragma once

// SHIM
#include "render/assets/material/material.h"
