// Every key of a scene file.
#pragma once

#include "package/format.h"

extern const Type scene_type, piece_type, actor_type;
extern const Type view_type, material_type, appearance_type, patrol_type;
extern const Type piece_mould_type, actor_mould_type;
