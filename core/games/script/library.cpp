// All that a script can reach. Lua raises an error by longjmp, so no function here that Lua calls
// may hold anything with a destructor.

#include "core/games/script/library.hpp"

#include <cstdlib>
#include <initializer_list>
#include <lua.hpp>
#include <new>

namespace nimstep::games {

namespace {

constexpr int instructions_a_hook = 500;

void* allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size) {
    // For a new block, Lua gives the type of what it is for in place of a size.
    const bool is_string = !block && old_size == LUA_TSTRING;
    if (is_string && new_size > Budget::longest_string) return nullptr;
    if (!static_cast<Budget*>(owner)->resize(block ? old_size : 0, new_size)) return nullptr;
    if (new_size > 0) return std::realloc(block, new_size);
    std::free(block);
    return nullptr;
}

void charge(lua_State* lua, Count instructions) {
    void* budget = nullptr;
    lua_getallocf(lua, &budget);
    if (static_cast<Budget*>(budget)->spend(instructions)) return;
    lua_pushliteral(lua, "stopped");
    lua_error(lua);
}

int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

/// No hook runs inside C, and a table with a few entries can claim a length of 2^60.
int charged_by_length(lua_State* lua) {
    charge(lua, lua_rawlen(lua, 1));
    return call_original(lua);
}

/// At the end of a list, these move nothing.
template <int Arguments>
int charged_if_given_a_place(lua_State* lua) {
    return lua_gettop(lua) >= Arguments ? charged_by_length(lua) : call_original(lua);
}

int charged_by_range(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    if (last > first) charge(lua, static_cast<Count>(last) - static_cast<Count>(first));
    return call_original(lua);
}

/// An address differs from run to run, and so would be a source of randomness.
int with_no_address(lua_State* lua) {
    luaL_argexpected(lua, !lua_istable(lua, 1) && !lua_isfunction(lua, 1), 1, "number or string");
    return call_original(lua);
}

/// Of the table on the stack.
void wrap(lua_State* lua, const char* name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

/// Puts a table with just these fields in place of the one on the stack.
void keep_only(lua_State* lua, std::initializer_list<const char*> names) {
    lua_newtable(lua);
    for (const char* const name : names) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    lua_remove(lua, -2);
}

/// Patterns are left out, since one match can take years.
void add_strings(lua_State* lua) {
    luaL_requiref(lua, "string", luaopen_string, 0);
    keep_only(lua, {"byte", "char", "len", "reverse", "sub"});
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setfield(lua, -2, "string");
}

void add_tables(lua_State* lua) {
    luaL_requiref(lua, "table", luaopen_table, 0);
    wrap(lua, "insert", charged_if_given_a_place<3>);
    wrap(lua, "remove", charged_if_given_a_place<2>);
    wrap(lua, "move", charged_by_range);
    for (const char* const name : {"concat", "sort", "unpack"}) wrap(lua, name, charged_by_length);
    lua_setfield(lua, -2, "table");
}

void add_maths(lua_State* lua) {
    luaL_requiref(lua, "math", luaopen_math, 0);
    for (const char* const name : {"random", "randomseed"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_setfield(lua, -2, "math");
}

/// With pcall a script could ignore its limits, and with setmetatable run where no hook does.
int make_globals(lua_State* lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 0);
    keep_only(lua, {"assert", "error", "ipairs", "next", "pairs", "select", "tonumber", "tostring",
                    "type"});
    wrap(lua, "tostring", with_no_address);
    add_strings(lua);
    add_tables(lua);
    add_maths(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    return 0;
}

}  // namespace

lua_State* open_confined_lua(Budget& budget) {
    lua_State* const lua = lua_newstate(allocate, &budget);
    if (!lua) throw std::bad_alloc();
    lua_pushcfunction(lua, make_globals);
    if (lua_pcall(lua, 0, 0, 0) != LUA_OK) {
        lua_close(lua);
        throw std::bad_alloc();
    }
    lua_sethook(
        lua, [](lua_State* running, lua_Debug*) { charge(running, instructions_a_hook); },
        LUA_MASKCOUNT, instructions_a_hook);
    return lua;
}

}  // namespace nimstep::games
