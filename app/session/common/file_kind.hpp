#pragma once

#include <filesystem>

#include "core/base/extension.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep::session {

enum class FileKind { deck, script, graph, sound, image, position };

/// What a file is taken for when it is dropped on that lesson.
inline FileKind kind_of(const std::filesystem::path& path, const lessons::Lesson& lesson) {
    const std::string extension = extension_of(path);
    const auto is = [&](auto... any) { return ((extension == any) || ...); };
    if (is(".toml")) return FileKind::deck;
    if (is(".lua")) return FileKind::script;
    if (is(".txt") && lesson.takes == lessons::Takes::nodes) return FileKind::graph;
    if (is(".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a")) return FileKind::sound;
    if (is(".png", ".jpg", ".jpeg")) return FileKind::image;
    return FileKind::position;
}

}  // namespace nimstep::session
