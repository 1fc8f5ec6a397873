#pragma once

#include "core/games/script/budget.hpp"

struct lua_State;

namespace nimstep::games {

/// A Lua state that draws on the budget, which must outlive it, and has only the functions that a
/// rule may use. Close it with lua_close.
lua_State* open_confined_lua(Budget& budget);

}  // namespace nimstep::games
