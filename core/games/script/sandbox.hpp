#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/games/script/budget.hpp"
#include "core/games/script/script.hpp"

struct lua_State;

namespace nimstep::games {

/// One run of a script, with no way out of it. The script must outlive it. Each call throws
/// RuleError, ScriptLimit or Cancelled.
class Sandbox {
public:
    static constexpr std::size_t longest_position = 1000;

    /// Is given each entry of the list that the script returns. The numbers last only for the call.
    using Visit = std::function<void(std::span<const Count> numbers)>;

    /// Runs the script's top level.
    Sandbox(const Script& script, const Progress& progress);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    bool defines(const char* function) const;
    Count instructions() const { return budget_.spent(); }

    /// An entry that is one size comes as a list of one.
    void options(Count pile, const Progress& progress, const Visit& visit);
    void moves(std::span<const Count> position, const Progress& progress, const Visit& visit);

    /// About the result of the call that is being visited.
    [[noreturn]] void refuse(std::string_view what) const;

private:
    struct Call {
        const char* function = nullptr;  ///< Null for the top level.
        std::span<const Count> numbers;
        bool as_list = false;

        std::string spelled() const;
    };

    static int make_call(lua_State* lua);
    void call(const Progress& progress, const Visit& visit);
    void run(int arguments);
    [[noreturn]] void fail(int status) const;
    void for_each_entry(std::string_view wanted, const auto& read);
    Count number() const;
    Count number_that_is_no_integer() const;
    void read_numbers(Position& numbers);

    const Script* script_;
    Budget budget_;
    Call call_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

}  // namespace nimstep::games
