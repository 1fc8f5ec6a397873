// Usage: fuzz_NAME RUNS DICTIONARY [SAMPLE...]
// Stands in for libFuzzer, with any compiler: the same inputs each time, spliced from the
// dictionary's words and the samples.

#include <fstream>
#include <random>
#include <string>
#include <vector>

#include "tests/fuzz/target.hpp"

namespace {

/// Each line is a word in quotes, in which \xHH is a byte.
std::vector<std::string> words_in(std::ifstream dictionary) {
    std::vector<std::string> words;
    for (std::string line; std::getline(dictionary, line);) {
        for (std::size_t at = 0; (at = line.find("\\x", at)) != std::string::npos; ++at)
            line.replace(at, 4, 1,
                         static_cast<char>(std::stoi(line.substr(at + 2, 2), nullptr, 16)));
        words.push_back(line.substr(1, line.size() - 2));
    }
    return words;
}

std::string mutated(std::string text, const std::vector<std::string>& words, std::mt19937& random) {
    constexpr std::string_view marks = "0123456789 ,.:-=[]\"\n";
    for (auto edits = 1 + random() % 5; edits > 0; --edits) {
        const std::string piece = random() % 2 == 0
                                      ? words[random() % words.size()]
                                      : std::string(1, marks[random() % marks.size()]);
        const std::size_t at = random() % 2 == 0 ? text.size() : random() % (text.size() + 1);
        text.replace(at, random() % 3, piece);
    }
    return text;
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::vector<std::string> words = words_in(std::ifstream(arguments.at(2)));
    std::vector<std::string> samples{""};
    for (std::size_t i = 3; i < arguments.size(); ++i) {
        std::ifstream file(arguments[i], std::ios::binary);
        samples.emplace_back(std::istreambuf_iterator<char>(file),
                             std::istreambuf_iterator<char>());
    }
    std::mt19937 random(1901);
    for (int run = std::stoi(arguments.at(1)); run > 0; --run) {
        const std::string input = mutated(samples[random() % samples.size()], words, random);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    }
}
