#include "app/platform/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <map>

#include "app/platform/files.hpp"
#include "core/base/error.hpp"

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
        return contents(reinterpret_cast<const char*>(path), index & 0xFFFF);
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

    std::optional<text::FontFile> contents(const std::string& path, int index) {
        constexpr std::size_t most_mebibytes = 256;
        try {
            if (!files_.contains(path))
                files_[path] = std::make_shared<const std::string>(read_file(path, most_mebibytes));
            return text::FontFile{files_[path], index};
        } catch (const BadInput&) {
            return std::nullopt;  // It has been removed since the list was made.
        }
    }

    std::shared_ptr<FcConfig> config_;
    std::map<std::string, std::shared_ptr<const std::string>> files_;
};

}  // namespace

text::FontFinder system_fonts() { return InstalledFonts(); }

}  // namespace nimstep::platform
