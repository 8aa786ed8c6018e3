#include "server/platform/process.hpp"

#include "server/platform/windows/win32.hpp"

namespace glslayout {

bool isProcessAlive(std::int32_t processId) {
    const win32::Handle process = win32::own(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(processId)));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

// Windows has no such signal.
void ignoreBrokenPipes() {}

} // namespace glslayout
