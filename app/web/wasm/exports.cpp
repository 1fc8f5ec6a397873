// What page/worker.js calls, and is called back by.

#include <emscripten.h>

#include "app/web/engine.hpp"

namespace nimstep::web {
namespace {

Engine& engine() {
    static Engine only([] { EM_ASM(Module.beforeLongWork()); },
                       [](double fraction) { EM_ASM(Module.onProgress($0), fraction); });
    return only;
}

/// The script writes what it has to pass here, and reads the answer here too.
std::string& mailbox() {
    static std::string bytes;
    return bytes;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* make_room(std::size_t size) {
    mailbox().resize(size);
    return mailbox().data();
}

EMSCRIPTEN_KEEPALIVE void receive_file() { engine().receive_file(std::move(mailbox())); }

EMSCRIPTEN_KEEPALIVE const char* answer() {
    mailbox() = engine().answer(mailbox());
    return mailbox().c_str();
}
}

}  // namespace nimstep::web
