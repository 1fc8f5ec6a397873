#pragma once

#include <cstdint>
#include <utility>

namespace nimstep::platform {

/// Owns a file descriptor, or on Windows a handle, or none.
class Descriptor {
public:
#ifdef _WIN32
    using Number = std::intptr_t;
#else
    using Number = int;
#endif

    Descriptor() = default;
    explicit Descriptor(Number number) : number_(number) {}

    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (is_open()) close(number_);
    }

    bool is_open() const { return number_ != -1; }
    Number number() const { return number_; }

private:
    static void close(Number number);

    Number number_ = -1;
};

}  // namespace nimstep::platform
