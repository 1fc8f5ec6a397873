#include "app/platform/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include "app/platform/font_files.hpp"

namespace nimstep::platform {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using Characters = std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)>;

class InstalledFonts {
public:
    std::optional<text::FontFile> operator()(std::u32string_view characters, bool bold) {
        const Characters wanted(FcCharSetCreate(), FcCharSetDestroy);
        for (const char32_t character : characters) FcCharSetAddChar(wanted.get(), character);
        const Pattern found = nearest(*wanted, bold);
        FcCharSet* has = nullptr;
        FcChar8* path = nullptr;
        int index = 0;
        if (!found || FcPatternGetCharSet(found.get(), FC_CHARSET, 0, &has) != FcResultMatch ||
            !FcCharSetIsSubset(wanted.get(), has) ||
            FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch)
            return std::nullopt;
        FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
        // The upper half names an instance of a variable font, whose weight is chosen later.
        return files_.contents(reinterpret_cast<const char*>(path), index & 0xFFFF);
    }

private:
    Pattern nearest(const FcCharSet& characters, bool bold) {
        if (!config_) config_.reset(FcInitLoadConfigAndFonts(), FcConfigDestroy);
        const Pattern wish(
            FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET,
                           FcTypeCharSet, &characters, FC_WEIGHT, FcTypeInteger,
                           bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_SCALABLE, FcTypeBool,
                           FcTrue, FC_COLOR, FcTypeBool, FcFalse, nullptr),
            FcPatternDestroy);
        FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        FcResult result{};
        return {FcFontMatch(config_.get(), wish.get(), &result), FcPatternDestroy};
    }

    std::shared_ptr<FcConfig> config_;
    FontFiles files_;
};

}  // namespace

text::FontFinder system_fonts() { return InstalledFonts(); }

}  // namespace nimstep::platform
