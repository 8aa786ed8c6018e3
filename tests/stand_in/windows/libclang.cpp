// A libclang.dll that knows only its version, which is the path that it was loaded from.

#include <clang-c/Index.h>
#include <windows.h>

extern "C" IMAGE_DOS_HEADER __ImageBase;

CXString clang_getClangVersion() {
    static char path[MAX_PATH];
    GetModuleFileNameA(reinterpret_cast<HMODULE>(&__ImageBase), path, sizeof path);
    return {.data = path};
}

const char* clang_getCString(CXString string) {
    return static_cast<const char*>(string.data);
}

void clang_disposeString(CXString /*string*/) {}
