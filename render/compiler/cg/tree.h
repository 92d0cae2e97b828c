#pragma once

#include "render/compiler/source/source_file.h"
