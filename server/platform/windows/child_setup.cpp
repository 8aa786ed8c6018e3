#include "server/platform/child_setup.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace glslayout {
namespace {

/// In a job of its own, within the one by which its parent ends it. The job lasts as long as the process.
void limitMemory(std::size_t bytes) {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.ProcessMemoryLimit = bytes};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    CloseHandle(job);
}

} // namespace

void setUpChildProcess(std::size_t memoryLimit) {
    // A crash must end the process, and not wait for someone to close a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    if (canLimitMemory)
        limitMemory(memoryLimit);
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
    _setmode(_fileno(stdin), _O_BINARY);
}

std::FILE* takeStandardOutput() {
    _setmode(_fileno(stdout), _O_BINARY);
    std::FILE* output = _fdopen(_dup(_fileno(stdout)), "wb");
    return std::freopen("NUL", "w", stdout) ? output : nullptr;
}

} // namespace glslayout
