// Images are decoded by the Windows Imaging Component.

#include "app/platform/image_file.hpp"

#include "app/platform/windows/win32.hpp"
// These need Windows' own header before them.
#include <shlwapi.h>
#include <wincodec.h>
#include <wincrypt.h>

#include <array>
#include <system_error>

#include "app/platform/files.hpp"
#include "app/platform/image_limits.hpp"

namespace nimstep::platform {
namespace {

using Picture = ComPtr<IWICBitmapSource>;

Size size_of(const Picture& picture) {
    UINT width = 0;
    UINT height = 0;
    check_com(picture->GetSize(&width, &height));
    return {static_cast<int>(width), static_cast<int>(height)};
}

ComPtr<IStream> stream_of(std::string_view bytes) {
    ComPtr<IStream> stream;
    stream.Attach(SHCreateMemStream(reinterpret_cast<const BYTE*>(bytes.data()),
                                    static_cast<UINT>(bytes.size())));
    return stream;
}

/// The decoder would make up the rest of a file that stops early.
bool has_its_ending(std::string_view file, bool is_jpeg) {
    if (!is_jpeg) return file.find("IEND") != std::string_view::npos;
    return file.find("\xFF\xD9", file.rfind("\xFF\xDA")) != std::string_view::npos;
}

/// What the camera's note of its orientation asks for. A flip comes before a turn.
int way_upright(IWICBitmapFrameDecode& frame) {
    constexpr std::array<int, 8> ways{
        WICBitmapTransformRotate0,
        WICBitmapTransformFlipHorizontal,
        WICBitmapTransformRotate180,
        WICBitmapTransformFlipVertical,
        WICBitmapTransformRotate270 | WICBitmapTransformFlipHorizontal,
        WICBitmapTransformRotate90,
        WICBitmapTransformRotate90 | WICBitmapTransformFlipHorizontal,
        WICBitmapTransformRotate270};
    ComPtr<IWICMetadataQueryReader> notes;
    PROPVARIANT note{};
    const bool has_note = SUCCEEDED(frame.GetMetadataQueryReader(&notes)) &&
                          SUCCEEDED(notes->GetMetadataByName(L"/app1/ifd/{ushort=274}", &note)) &&
                          note.vt == VT_UI2 && note.uiVal >= 1 && note.uiVal <= ways.size();
    return ways.at(has_note ? note.uiVal - 1 : 0);
}

class Imaging {
public:
    ComPtr<IWICBitmapDecoder> decoder_for(std::string_view file) const {
        ComPtr<IWICBitmapDecoder> decoder;
        check_com(factory_->CreateDecoderFromStream(stream_of(file).Get(), nullptr,
                                                    WICDecodeMetadataCacheOnDemand, &decoder));
        return decoder;
    }

    /// Premultiplied, so that an invisible pixel lends no hue as it is made smaller.
    Picture upright_and_small(const ComPtr<IWICBitmapFrameDecode>& frame) const {
        const Picture whole = in_memory(converted(frame, GUID_WICPixelFormat32bppPBGRA));
        const auto [width, height] = image::within_canvas(size_of(whole));
        ComPtr<IWICBitmapScaler> smaller;
        check_com(factory_->CreateBitmapScaler(&smaller));
        check_com(smaller->Initialize(whole.Get(), width, height, WICBitmapInterpolationModeFant));
        ComPtr<IWICBitmapFlipRotator> upright;
        check_com(factory_->CreateBitmapFlipRotator(&upright));
        check_com(
            upright->Initialize(in_memory(smaller).Get(),
                                static_cast<WICBitmapTransformOptions>(way_upright(*frame.Get()))));
        return in_memory(converted(upright, GUID_WICPixelFormat32bppPBGRA));
    }

    /// Anew, so that a handout holds neither the photograph's full size nor where it was taken.
    std::string encoded(const Picture& picture, bool is_jpeg) const {
        const ComPtr<IStream> stream = stream_of({});
        ComPtr<IWICBitmapEncoder> encoder;
        check_com(factory_->CreateEncoder(
            is_jpeg ? GUID_ContainerFormatJpeg : GUID_ContainerFormatPng, nullptr, &encoder));
        check_com(encoder->Initialize(stream.Get(), WICBitmapEncoderNoCache));
        ComPtr<IWICBitmapFrameEncode> frame;
        check_com(encoder->CreateNewFrame(&frame, nullptr));
        check_com(frame->Initialize(nullptr));
        const Picture plain = converted(
            picture, is_jpeg ? GUID_WICPixelFormat24bppBGR : GUID_WICPixelFormat32bppBGRA);
        check_com(frame->WriteSource(plain.Get(), nullptr));
        check_com(frame->Commit());
        check_com(encoder->Commit());

        ULARGE_INTEGER size{};
        check_com(IStream_Size(stream.Get(), &size));
        std::string bytes(size.QuadPart, '\0');
        check_com(IStream_Reset(stream.Get()));
        check_com(IStream_Read(stream.Get(), bytes.data(), size.LowPart));
        return bytes;
    }

private:
    Picture converted(const Picture& picture, const WICPixelFormatGUID& format) const {
        Picture result;
        check_com(WICConvertBitmapSource(format, picture.Get(), &result));
        return result;
    }

    Picture in_memory(const Picture& picture) const {
        ComPtr<IWICBitmap> bitmap;
        check_com(factory_->CreateBitmapFromSource(picture.Get(), WICBitmapCacheOnLoad, &bitmap));
        return bitmap;
    }

    ComInUse com_;
    ComPtr<IWICImagingFactory> factory_ = com_object<IWICImagingFactory>(CLSID_WICImagingFactory);
};

std::string base64(std::string_view bytes) {
    std::string digits(bytes.size() / 3 * 4 + 8, '\0');
    auto size = static_cast<DWORD>(digits.size());
    check(CryptBinaryToStringA(reinterpret_cast<const BYTE*>(bytes.data()),
                               static_cast<DWORD>(bytes.size()),
                               CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, digits.data(), &size));
    digits.resize(size);
    return digits;
}

Bitmap bitmap_of(const Picture& picture, const std::string& file, bool is_jpeg) {
    const Size size = size_of(picture);
    std::vector<std::uint32_t> pixels(std::size_t{1} * size.width * size.height);
    check_com(picture->CopyPixels(nullptr, 4 * size.width, static_cast<UINT>(4 * pixels.size()),
                                  reinterpret_cast<BYTE*>(pixels.data())));
    return {size, std::move(pixels),
            fmt::format("data:image/{};base64,{}", is_jpeg ? "jpeg" : "png", base64(file)),
            is_jpeg ? file : ""};
}

}  // namespace

SharedBitmap read_image(const std::filesystem::path& path) {
    const std::string file = read_file(path, image::most_mebibytes);
    const bool is_jpeg = file.starts_with("\xFF\xD8");
    if (!is_jpeg && !file.starts_with("\x89PNG")) throw image::unknown_format(path);
    const Imaging imaging;
    try {
        const ComPtr<IWICBitmapDecoder> decoder = imaging.decoder_for(file);
        ComPtr<IWICBitmapFrameDecode> frame;
        check_com(decoder->GetFrame(0, &frame));
        if (image::is_too_large(size_of(frame))) throw image::too_large(path, size_of(frame));
        if (!has_its_ending(file, is_jpeg)) throw image::damaged(path);
        const Picture picture = imaging.upright_and_small(frame);
        return std::make_shared<const Bitmap>(
            bitmap_of(picture, imaging.encoded(picture, is_jpeg), is_jpeg));
    } catch (const std::system_error&) {
        throw image::damaged(path);
    }
}

}  // namespace nimstep::platform
