#include "app/platform/system_fonts.hpp"

#include "app/platform/windows/win32.hpp"
// This needs Windows' own header before it.
#include <dwrite.h>

#include <algorithm>
#include <map>
#include <system_error>

#include "app/platform/font_files.hpp"

namespace nimstep::platform {
namespace {

/// The fonts of Windows' own windows and menus, which suit the embedded one best.
constexpr std::array preferred_families{L"Segoe UI",       L"Nirmala UI",    L"Microsoft YaHei",
                                        L"Yu Gothic",      L"Malgun Gothic", L"Leelawadee UI",
                                        L"Segoe UI Symbol"};

struct FontPlace {
    std::filesystem::path file;
    int index = 0;
};

FontPlace place_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    check_com(font.CreateFontFace(&face));
    UINT32 count = 1;
    ComPtr<IDWriteFontFile> file;
    check_com(face->GetFiles(&count, &file));
    const void* key = nullptr;
    UINT32 key_size = 0;
    check_com(file->GetReferenceKey(&key, &key_size));
    ComPtr<IDWriteFontFileLoader> loader;
    check_com(file->GetLoader(&loader));
    ComPtr<IDWriteLocalFontFileLoader> local;
    check_com(loader.As(&local));
    std::wstring path(4096, L'\0');
    check_com(
        local->GetFilePathFromKey(key, key_size, path.data(), static_cast<UINT32>(path.size())));
    return {path.c_str(), static_cast<int>(face->GetIndex())};
}

bool has_all(IDWriteFont& font, std::u32string_view characters) {
    return std::ranges::all_of(characters, [&](char32_t character) {
        BOOL has = FALSE;
        return SUCCEEDED(font.HasCharacter(character, &has)) && has;
    });
}

class InstalledFonts {
public:
    std::optional<text::FontFile> operator()(std::u32string_view characters, bool bold) try {
        if (families_.empty()) list_families();
        for (const ComPtr<IDWriteFontFamily>& family : families_) {
            ComPtr<IDWriteFont> font;
            if (FAILED(family->GetFirstMatchingFont(
                    bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
                    DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font)) ||
                !has_all(*font.Get(), characters))
                continue;
            const FontPlace place = place_of(*font.Get());
            return files_.contents(place.file, place.index);
        }
        return std::nullopt;
    } catch (const std::system_error&) {
        return std::nullopt;  // The character is then reported as missing.
    }

private:
    void list_families() {
        ComPtr<IDWriteFactory> factory;
        check_com(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                      reinterpret_cast<IUnknown**>(factory.GetAddressOf())));
        ComPtr<IDWriteFontCollection> all;
        check_com(factory->GetSystemFontCollection(&all));
        const auto add = [&](UINT32 index) {
            check_com(all->GetFontFamily(index, &families_.emplace_back()));
        };
        for (const wchar_t* const name : preferred_families) {
            UINT32 index = 0;
            BOOL is_there = FALSE;
            if (SUCCEEDED(all->FindFamilyName(name, &index, &is_there)) && is_there) add(index);
        }
        for (UINT32 index = 0; index < all->GetFontFamilyCount(); ++index) add(index);
    }

    std::vector<ComPtr<IDWriteFontFamily>> families_;
    FontFiles files_;
};

}  // namespace

text::FontFinder system_fonts() { return InstalledFonts(); }

}  // namespace nimstep::platform
