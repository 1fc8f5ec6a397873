#pragma once

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/base/extension.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep::session {

enum class FileKind { deck, script, graph, sound, image, position };

// A dialog adds the first to a name that has none.
inline constexpr std::array sound_extensions{".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a"};
inline constexpr std::array image_extensions{".png", ".jpg", ".jpeg"};

/// What a file is taken for when it is dropped on that lesson.
inline FileKind kind_of(const std::filesystem::path& path, const lessons::Lesson& lesson) {
    const std::string extension = extension_of(path);
    if (extension == ".toml") return FileKind::deck;
    if (extension == ".lua") return FileKind::script;
    if (extension == ".txt" && lesson.takes == lessons::Takes::nodes) return FileKind::graph;
    const auto matches = [&](const char* other) { return extension == other; };
    if (std::ranges::any_of(sound_extensions, matches)) return FileKind::sound;
    if (std::ranges::any_of(image_extensions, matches)) return FileKind::image;
    return FileKind::position;
}

}  // namespace nimstep::session
