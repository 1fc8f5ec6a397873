#include "core/render/captions.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace nimstep::render;
using namespace nimstep::timeline;

using namespace nimstep;
using namespace std::chrono_literals;

TEST_CASE("SubRip marks its milliseconds with a comma, and WebVTT with a point") {
    const std::vector<TimedText> captions{{1500ms, 1h + 2min + 3s + 4ms, "Hello"}};
    CHECK(srt_text(captions) == "1\n00:00:01,500 --> 01:02:03,004\nHello\n\n");
    CHECK(vtt_text(captions) == "WEBVTT\n\n1\n00:00:01.500 --> 01:02:03.004\nHello\n\n");
}

TEST_CASE("a blank line in the words does not end the caption") {
    const std::vector<TimedText> captions{{0s, 1s, "a\r\n \n\nb"}};
    CHECK(srt_text(captions).ends_with("000\na\nb\n\n"));
}

TEST_CASE("an arrow or a tag in the words is no markup") {
    const std::vector<TimedText> captions{{0s, 1s, "<b> --> {\\an8} & c"}};
    CHECK(vtt_text(captions).ends_with("\n&lt;b&gt; --&gt; {\\an8} &amp; c\n\n"));
    CHECK(srt_text(captions).ends_with("\n<\u2060b> --\u2060> {\u2060\\\u2060an8} & c\n\n"));
}

TEST_CASE("a caption too short for a millisecond takes no number") {
    const std::vector<TimedText> captions{{0us, 100us, "a"}, {100us, 1s, "b"}};
    CHECK(srt_text(captions) == "1\n00:00:00,000 --> 00:00:01,000\nb\n\n");
}
