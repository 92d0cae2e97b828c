#pragma once

#include "render/scene/scene.h"
