#include "server/platform/spawn.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/native_path.hpp"
#include "server/platform/windows/win32.hpp"

#include <atomic>
#include <span>

namespace glslayout {
namespace {

using win32::check;
using win32::Handle;

/// What Ctrl+C leaves too.
constexpr DWORD killedStatus = STATUS_CONTROL_C_EXIT;

/// Gives the child's end. The pipe has a name, since an anonymous one cannot be waited for with a deadline.
Handle openChannel(ChildChannel& ours) {
    constexpr DWORD bufferSize = 64 << 10;
    static std::atomic<unsigned> count = 0;
    const std::wstring name = win32::widen(format(R"(\\.\pipe\glslayout-{}-{})", GetCurrentProcessId(), ++count));
    // It takes one client, so if anyone else gets in first, the second call fails.
    Handle pipe = win32::checked(
        CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, bufferSize, bufferSize, 0, nullptr));
    SECURITY_ATTRIBUTES inheritable{.nLength = sizeof inheritable, .bInheritHandle = TRUE};
    Handle theirs = win32::checked(
        CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
    ours.assign(pipe.release());
    return theirs;
}

/// Null if this process has none.
Handle inheritableStandardError() {
    const HANDLE self = GetCurrentProcess();
    const HANDLE ours = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE copy = nullptr;
    if (ours != INVALID_HANDLE_VALUE)
        DuplicateHandle(self, ours, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

/// The only handles that a new process inherits, so that it gets none that another thread has opened meanwhile.
class Inheritance {
public:
    explicit Inheritance(std::vector<HANDLE> handles) : handles_(std::move(handles)) {
        std::erase(handles_, nullptr);
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        storage_.resize(size);
        check(InitializeProcThreadAttributeList(attributes(), 1, 0, &size));
        check(UpdateProcThreadAttribute(attributes(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                        std::span(handles_).size_bytes(), nullptr, nullptr));
    }
    Inheritance(const Inheritance&) = delete;
    Inheritance& operator=(const Inheritance&) = delete;
    ~Inheritance() { DeleteProcThreadAttributeList(attributes()); }

    LPPROC_THREAD_ATTRIBUTE_LIST attributes() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    }

private:
    std::vector<HANDLE> handles_;
    std::vector<std::byte> storage_;
};

/// Its handle closes when this process ends, however it does, and Windows then kills all that are in it.
HANDLE jobOfChildren() {
    static const HANDLE job = [] {
        Handle made = win32::checked(CreateJobObjectW(nullptr, nullptr));
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        check(SetInformationJobObject(made.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
        return made.release();
    }();
    return job;
}

/// Quotes each word as the C runtime reads it: backslashes are special only ahead of a quote.
std::wstring commandLineOf(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"')
                line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line.append(backslashes, '\\') += '"';
    }
    return win32::widen(line);
}

} // namespace

ChildId spawn(std::vector<std::string> command, ChildChannel& input, ChildChannel& output) {
    const HANDLE job = jobOfChildren();
    const Handle theirInput = openChannel(input);
    const Handle theirOutput = openChannel(output);
    const Handle theirError = inheritableStandardError();
    Inheritance inheritance({theirInput.get(), theirOutput.get(), theirError.get()});
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = theirInput.get(),
                                           .hStdOutput = theirOutput.get(),
                                           .hStdError = theirError.get()},
                           .lpAttributeList = inheritance.attributes()};
    PROCESS_INFORMATION started{};
    // Detached, so that no console window opens; suspended, so that it does nothing outside the job.
    check(CreateProcessW(nativePath(command.front()).c_str(), commandLineOf(command).data(), nullptr, nullptr, TRUE,
                         DETACHED_PROCESS | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                         &startup.StartupInfo, &started));
    const Handle thread(started.hThread);
    try {
        check(AssignProcessToJobObject(job, started.hProcess));
    } catch (const std::system_error&) {
        killAndCollectExit(started.hProcess);
        throw;
    }
    ResumeThread(thread.get());
    return started.hProcess;
}

void disconnect(ChildChannel& channel) {
    DisconnectNamedPipe(channel.native_handle());
}

std::optional<ChildProcess::Exit> collectExit(ChildId child) {
    if (WaitForSingleObject(child, 0) == WAIT_TIMEOUT)
        return std::nullopt;
    const Handle process(child);
    DWORD status = 0;
    GetExitCodeProcess(child, &status);
    // Such as 0xC0000005, an access violation.
    if (constexpr DWORD firstFault = 0x80000000; status >= firstFault)
        return ChildProcess::Exit{std::nullopt, format("exception 0x{:08X}", status)};
    return ChildProcess::Exit{static_cast<int>(status), format("exit status {}", status)};
}

ChildProcess::Exit killAndCollectExit(ChildId child) {
    TerminateProcess(child, killedStatus);
    WaitForSingleObject(child, INFINITE);
    return *collectExit(child);
}

} // namespace glslayout
