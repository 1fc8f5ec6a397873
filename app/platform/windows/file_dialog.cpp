#include "app/platform/file_dialog.hpp"

#include "app/platform/windows/win32.hpp"
// This needs Windows' own header before it.
#include <shobjidl.h>

#include <array>
#include <functional>
#include <system_error>

#include "core/base/error.hpp"

namespace nimstep::platform {
namespace {

void set_out(IFileDialog& dialog, const FileRequest& request) {
    std::wstring patterns = wide("*" + request.extension);
    for (const std::string& extension : request.other_extensions)
        patterns += wide(";*" + extension);
    const std::array<COMDLG_FILTERSPEC, 2> kinds{
        {{patterns.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
    check_com(dialog.SetFileTypes(UINT{kinds.size()}, kinds.data()));
    dialog.SetDefaultExtension(wide(request.extension.substr(1)).c_str());
    dialog.SetTitle(wide(request.title).c_str());
    dialog.SetOkButtonLabel(wide(request.verb).c_str());
    dialog.SetFileName(wide(request.name).c_str());
    dialog.SetOptions(FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                      (request.saving ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
    ComPtr<IShellItem> folder;
    const std::filesystem::path start = absolute(request.folder).lexically_normal();
    if (SUCCEEDED(SHCreateItemFromParsingName(start.c_str(), nullptr, IID_PPV_ARGS(&folder))))
        dialog.SetFolder(folder.Get());
}

/// The one in which the user has just asked for a file.
HWND own_front_window() {
    HWND const window = GetForegroundWindow();
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    return process == GetCurrentProcessId() ? window : nullptr;
}

/// The dialog runs the thread's messages, so a timer is the only way to close it.
HRESULT show_until_stopped(IFileDialog& dialog, const StopCheck& stop) {
    thread_local std::function<void()> look;
    look = [&] {
        if (stop()) dialog.Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
    };
    const UINT_PTR timer = SetTimer(nullptr, 0, 50, [](HWND, UINT, UINT_PTR, DWORD) { look(); });
    const HRESULT result = dialog.Show(own_front_window());
    KillTimer(nullptr, timer);
    return result;
}

}  // namespace

bool may_have_file_dialog() { return true; }

std::optional<std::filesystem::path> ask_desktop_for_file(const FileRequest& request,
                                                          const std::string& /*parent*/,
                                                          const StopCheck& stop) try {
    const ComInUse com;
    const auto dialog =
        com_object<IFileDialog>(request.saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog);
    set_out(*dialog.Get(), request);
    const HRESULT shown = show_until_stopped(*dialog.Get(), stop);
    if (stop()) throw Cancelled();
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return std::nullopt;
    check_com(shown);
    ComPtr<IShellItem> file;
    check_com(dialog->GetResult(&file));
    wchar_t* path = nullptr;
    check_com(file->GetDisplayName(SIGDN_FILESYSPATH, &path));
    return taken_from_com(path);
} catch (const std::system_error& error) {
    throw Failure("the desktop has no file dialog: {}", error.code().message());
}

}  // namespace nimstep::platform
