#include "server/platform/windows/win32.hpp"

#include <system_error>

namespace glslayout::win32 {

Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

void check(bool succeeded) {
    if (!succeeded)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

Handle checked(HANDLE handle) {
    Handle owned = own(handle);
    check(owned != nullptr);
    return owned;
}

std::wstring widen(std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrow(std::wstring_view text) {
    constexpr int mostBytesPerUnit = 3;
    const int size = static_cast<int>(text.size());
    std::string bytes(text.size() * mostBytesPerUnit, '\0');
    bytes.resize(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), size * mostBytesPerUnit, nullptr, nullptr));
    return bytes;
}

} // namespace glslayout::win32
