#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <windows.h>

namespace glslayout::win32 {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows says that it failed.
Handle own(HANDLE handle);

/// Throws the thread's last error as a `std::system_error`, unless the call has succeeded.
void check(bool succeeded);
Handle checked(HANDLE handle);

/// Between UTF-8 and UTF-16. What is not valid becomes U+FFFD.
std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

/// The text that `fill(buffer, size)` writes, for a call that returns its length, or at least `size` if it does not
/// fit. Empty if the call fails.
std::string textFrom(auto fill) {
    std::wstring text(MAX_PATH, L'\0');
    while (true) {
        const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
        if (length < text.size())
            return narrow({text.data(), length});
        text.resize(text.size() * 2);
    }
}

} // namespace glslayout::win32
