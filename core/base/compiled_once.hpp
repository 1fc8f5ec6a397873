#pragma once

namespace nimstep {

/// The same as `Base`, but its copying, moving and destruction are compiled in one unit. For a
/// large variant, those can be a third of the work in each unit that uses it.
///
/// Its header says `extern template struct CompiledOnce<Base>`, and one source file says the same
/// without `extern`.
template <typename Base>
struct CompiledOnce : Base {
    using Base::Base;

    CompiledOnce();
    CompiledOnce(const CompiledOnce& other);
    CompiledOnce(CompiledOnce&& other) noexcept;
    CompiledOnce& operator=(const CompiledOnce& other);
    CompiledOnce& operator=(CompiledOnce&& other) noexcept;
    ~CompiledOnce();
};

// Inside the class they would be inline, and `extern` would not hold for them.

template <typename Base>
CompiledOnce<Base>::CompiledOnce() = default;

template <typename Base>
CompiledOnce<Base>::CompiledOnce(const CompiledOnce&) = default;

template <typename Base>
CompiledOnce<Base>::CompiledOnce(CompiledOnce&&) noexcept = default;

template <typename Base>
CompiledOnce<Base>& CompiledOnce<Base>::operator=(const CompiledOnce&) = default;

template <typename Base>
CompiledOnce<Base>& CompiledOnce<Base>::operator=(CompiledOnce&&) noexcept = default;

template <typename Base>
CompiledOnce<Base>::~CompiledOnce() = default;

}  // namespace nimstep
