// What nimstep is given to start. Its first argument says what it does:
//   nim WORD...  solves Nim, and writes each WORD to words.txt in UTF-16, with a 0 after it
//   hang         starts another of itself, and both wait for ever
//   -nostdin ... as ffmpeg: copies its input to the file that is named last, but fails for a WebM

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <span>
#include <string_view>

int as_ffmpeg(std::span<wchar_t*> words) {
    const std::wstring_view last = words.back();
    if (std::ranges::count(words, std::wstring_view(L"webm")) > 0) return 7;
    if (!last.starts_with(L"file:")) return 0;
    _setmode(0, _O_BINARY);
    std::ofstream(last.substr(5).data(), std::ios::binary) << std::cin.rdbuf();
    return 0;
}

int wmain(int count, wchar_t** words) {
    const std::wstring_view what = words[1];
    if (what == L"hang") _wspawnl(_P_NOWAIT, words[0], L"child", L"wait", nullptr);
    if (what == L"hang" || what == L"wait") Sleep(INFINITE);
    if (what == L"-nostdin") return as_ffmpeg({words, words + count});

    std::ofstream file("words.txt", std::ios::binary);
    for (int i = 2; i < count; ++i)
        file.write(reinterpret_cast<const char*>(words[i]), 2 * (lstrlenW(words[i]) + 1));
    std::size_t piles = 0;
    std::cin >> piles;
    std::uint64_t sum = 0;
    for (std::uint64_t pile = 0; std::cin >> pile;) sum ^= pile;
    std::cout << (sum == 0 ? "second" : "first") << '\n';
    return 0;
}
