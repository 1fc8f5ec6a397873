#include "core/games/script/sandbox.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <lua.hpp>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/games/script/library.hpp"

namespace nimstep::games {

namespace {

/// With this name for the chunk, Lua starts a message with ":LINE: ".
constexpr const char* unnamed_chunk = "=";

/// Gives every error that form, with the line of the script that was running.
int add_line(lua_State* lua) {
    const char* const message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "it raised an error";
    lua_Debug frame{};
    for (int level = 0; *message != ':' && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "l", &frame);
        if (frame.currentline <= 0) continue;
        lua_pushfstring(lua, ":%d: %s", frame.currentline, message);
        return 1;
    }
    lua_pushstring(lua, message);
    return 1;
}

/// Takes the line off the front of a message.
std::optional<int> take_line(std::string_view& message) {
    const std::size_t end = message.find(": ");
    if (!message.starts_with(':') || end == std::string_view::npos || end < 2) return {};
    int line = 0;
    if (std::from_chars(&message[1], &message[end], line).ptr != &message[end]) return {};
    message.remove_prefix(end + 2);
    return line;
}

/// For the slips of those who come from C++ or Python.
std::string_view advice_on(std::string_view message) {
    constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"near '!'", "; Lua writes != as ~=, and ! as not"},
        {"near '&'", "; Lua writes && as and"},
        {"near '|'", "; Lua writes || as or"},
        {"syntax error near '+'", "; Lua has no += or ++"},
        {"near '['", "; Lua writes a list as {1, 2}"},
        {"near '//'", "; Lua starts a comment with --"},
        {"(global 'print')", "; a rule cannot print, but error(x) shows x"},
        {"with nil", "; lists start at 1"},
        {"compare nil", "; lists start at 1"},
        {"nil value (field '?')", "; lists start at 1"},
    });
    for (const auto& [symptom, cure] : advice) {
        if (message.find(symptom) != std::string_view::npos) return cure;
    }
    return {};
}

std::string value_in_words(lua_State* lua) {
    if (lua_isnil(lua, -1)) return "nil";
    if (lua_isinteger(lua, -1)) return fmt::format("the number {}", lua_tointeger(lua, -1));
    return fmt::format("a {}", luaL_typename(lua, -1));
}

}  // namespace

std::string Sandbox::Call::spelled() const {
    constexpr std::size_t most_shown = 12;
    if (!function) return "the rule";
    const std::string list = with_commas(numbers.first(std::min(numbers.size(), most_shown)));
    if (!as_list) return fmt::format("{}({})", function, list);
    return fmt::format("{}({{{}{}}})", function, list, numbers.size() > most_shown ? ", …" : "");
}

Sandbox::Sandbox(const Script& script, const Progress& progress)
    : script_(&script), lua_(open_confined_lua(budget_), lua_close) {
    budget_.begin_call(progress.stop);
    lua_pushcfunction(lua_.get(), add_line);
    const std::string& source = script.source();
    const int status =
        luaL_loadbufferx(lua_.get(), source.data(), source.size(), unnamed_chunk, "t");
    if (status != LUA_OK) fail(status);
    run(0);
    budget_.end_call();
}

bool Sandbox::defines(const char* function) const {
    lua_State* const lua = lua_.get();
    // To ask by name would make a string, and with the memory full that has nowhere to fail.
    bool found = false;
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        found |= lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1) &&
                 std::string_view(lua_tostring(lua, -2)) == function;
    }
    lua_pop(lua, 1);
    return found;
}

void Sandbox::options(Count pile, const Progress& progress, const Visit& visit) {
    call_ = {"options", {&pile, 1}};
    call(progress, visit);
    call_ = {};
}

void Sandbox::moves(std::span<const Count> position, const Progress& progress, const Visit& visit) {
    call_ = {"moves", position, true};
    call(progress, visit);
    call_ = {};
}

void Sandbox::refuse(std::string_view what) const {
    throw RuleError(script_->name(), {}, fmt::format("{} {}", call_.spelled(), what));
}

/// Even to build the argument may run out of memory, so that is done under lua_pcall too.
int Sandbox::make_call(lua_State* lua) {
    const auto& [function, numbers, as_list] = *static_cast<const Call*>(lua_touserdata(lua, 1));
    lua_getglobal(lua, function);
    if (as_list) lua_createtable(lua, static_cast<int>(numbers.size()), 0);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        lua_pushinteger(lua, static_cast<lua_Integer>(numbers[i]));
        if (as_list) lua_rawseti(lua, -2, static_cast<lua_Integer>(i) + 1);
    }
    lua_call(lua, 1, LUA_MULTRET);
    if (const int results = lua_gettop(lua) - 1; results > 1)
        return luaL_error(lua, "it returned %d values; put all the moves in one list", results);
    lua_settop(lua, 2);
    return 1;
}

/// Of the list on top of the stack, with each in turn on top of that. Lua's own length would pass
/// over a gap or a named entry.
void Sandbox::for_each_entry(std::string_view wanted, const auto& read) {
    constexpr std::string_view no_list =
        "gave a table with a gap or a named entry; a list has the keys 1, 2, 3 and so on";
    lua_State* const lua = lua_.get();
    if (!lua_istable(lua, -1)) refuse(fmt::format("gave {}; {}", value_in_words(lua), wanted));
    const lua_Unsigned length = lua_rawlen(lua, -1);
    lua_Unsigned entries = 0;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1), ++entries) {
        const lua_Unsigned index = static_cast<lua_Unsigned>(lua_tointeger(lua, -2)) - 1;
        if (index >= length) refuse(no_list);
        read(static_cast<std::size_t>(index));
    }
    if (entries != length) refuse(no_list);
    if (!budget_.spend(entries + 1)) fail(LUA_ERRRUN);
}

void Sandbox::call(const Progress& progress, const Visit& visit) {
    constexpr Count cost_of_a_call = 50;
    for (const Count number : call_.numbers) {
        if (number > Count{LUA_MAXINTEGER})
            refuse("cannot be called: Lua's integers are signed, so the limit is 2^63 − 1");
    }
    lua_State* const lua = lua_.get();
    budget_.begin_call(progress.stop);
    budget_.spend(cost_of_a_call);
    lua_settop(lua, 1);
    lua_pushcfunction(lua, make_call);
    lua_pushlightuserdata(lua, &call_);
    run(1);

    Position numbers;
    for_each_entry("return a list, or {} where there is no move", [&](std::size_t /*index*/) {
        if (!call_.as_list && !lua_istable(lua, -1)) return visit(std::array{number()});
        read_numbers(numbers);
        visit(numbers);
    });
    budget_.end_call();
}

void Sandbox::run(int arguments) {
    if (const int status = lua_pcall(lua_.get(), arguments, 1, 1); status != LUA_OK) fail(status);
}

void Sandbox::fail(int status) const {
    constexpr std::size_t longest_message = 200;
    if (budget_.overrun() == Budget::Overrun::cancelled) throw Cancelled();
    std::string_view message =
        lua_type(lua_.get(), -1) == LUA_TSTRING ? lua_tostring(lua_.get(), -1) : "";
    const std::optional<int> line = take_line(message);
    if (status == LUA_ERRMEM || budget_.overrun() != Budget::Overrun::none)
        throw ScriptLimit(script_->name(), line, call_.spelled() + " " + budget_.complaint());
    throw RuleError(
        script_->name(), line,
        fmt::format("{}{}{}", printable(message.substr(0, longest_message)),
                    call_.function ? ", in " + call_.spelled() : "", advice_on(message)));
}

/// The value on top of the stack.
Count Sandbox::number() const {
    if (!lua_isinteger(lua_.get(), -1)) return number_that_is_no_integer();
    const lua_Integer value = lua_tointeger(lua_.get(), -1);
    if (value < 0) refuse(fmt::format("gave {}, which is negative", value));
    return static_cast<Count>(value);
}

/// In Lua, 6 / 2 is a float.
Count Sandbox::number_that_is_no_integer() const {
    constexpr lua_Number exact_up_to = 0x1p53;
    lua_State* const lua = lua_.get();
    if (lua_type(lua, -1) != LUA_TNUMBER)
        refuse(fmt::format("gave {} where a whole number belongs", value_in_words(lua)));
    const lua_Number value = lua_tonumber(lua, -1);
    if (value != std::floor(value) || value >= exact_up_to)
        refuse(fmt::format("gave {}, which is not an exact whole number; divide with //, not /",
                           value));
    if (value < 0) refuse(fmt::format("gave {}, which is negative", value));
    return static_cast<Count>(value);
}

/// The list on top of the stack.
void Sandbox::read_numbers(Position& numbers) {
    const std::size_t length = as_index(lua_rawlen(lua_.get(), -1));
    if (lua_istable(lua_.get(), -1) && length > longest_position)
        refuse(fmt::format("gave a list of {} numbers; the limit is {}", length, longest_position));
    numbers.resize(std::min(length, longest_position));
    for_each_entry("each position is a list, as in {{1, 2}, {0, 2}}",
                   [&](std::size_t index) { numbers[index] = number(); });
}

}  // namespace nimstep::games
