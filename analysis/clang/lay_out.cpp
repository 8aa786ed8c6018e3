#include "analysis/clang/lay_out.hpp"

#include "analysis/clang/prelude.hpp"
#include "analysis/clang/type_reader.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using Index = std::unique_ptr<void, decltype(&clang_disposeIndex)>;
using TranslationUnit = std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)>;

constexpr std::string_view forcedIncludesName = "forced_includes.h";

/// A path that no file has. Clang finds a text under it only if it is absolute, which on Windows takes a drive.
std::string unusedPath(const ClangJob& job, std::string_view name) {
    const bool isOnWindows = !job.mainFile.starts_with('/') || job.mainFile.starts_with("//");
    return format("{}/glslayout/{}", isOnWindows ? "c:" : "", name);
}

TranslationUnit parse(CXIndex index, const ClangJob& job, const std::string& resourceFolder) {
    // A correction of spelling would put another type in the place of an unknown one.
    std::vector<const char*> arguments{"-x",
                                       job.isC ? "c" : "c++",
                                       job.isC ? "-std=gnu17" : "-std=gnu++20",
                                       "-ferror-limit=0",
                                       "-fno-spell-checking",
                                       "-fdeclspec",
                                       "-Wno-everything",
                                       "-Wignored-pragmas"};
    if (!resourceFolder.empty())
        arguments.insert(arguments.end(), {"-resource-dir", resourceFolder.c_str()});
    const std::string preludePath = unusedPath(job, "prelude.h");
    const std::string forcedIncludesPath = unusedPath(job, forcedIncludesName);
    const std::string prelude = format("#pragma clang system_header\n{}", clangPrelude());
    if (job.headers == ClangHeaders::Prelude)
        arguments.insert(arguments.end(), {"-nostdinc", "-include", preludePath.c_str()});
    arguments.insert(arguments.end(), {"-include", forcedIncludesPath.c_str()});
    std::string forcedIncludes;
    for (const std::string& argument : job.arguments) {
        if (argument.starts_with(forcedIncludeFlag))
            append(forcedIncludes, "#include \"{}\"\n", argument.substr(forcedIncludeFlag.size()));
        else if (!argument.starts_with("-std=") || job.isC != (argument.find("++") != std::string::npos))
            arguments.push_back(argument.c_str());
    }
    std::vector<CXUnsavedFile> texts{
        {preludePath.c_str(), prelude.data(), static_cast<unsigned long>(prelude.size())},
        {forcedIncludesPath.c_str(), forcedIncludes.data(), static_cast<unsigned long>(forcedIncludes.size())}};
    for (const HostText& text : job.texts)
        texts.push_back({text.path.c_str(), text.text.data(), static_cast<unsigned long>(text.text.size())});
    const unsigned options = CXTranslationUnit_KeepGoing | CXTranslationUnit_Incomplete |
                             CXTranslationUnit_DetailedPreprocessingRecord |
                             (job.needsFunctionBodies ? 0 : CXTranslationUnit_SkipFunctionBodies);
    return {clang_parseTranslationUnit(index, job.mainFile.c_str(), arguments.data(),
                                       static_cast<int>(arguments.size()), texts.data(),
                                       static_cast<unsigned>(texts.size()), options),
            clang_disposeTranslationUnit};
}

/// For each of the job's bodies, the struct that it belongs to. Looking a cursor up by position would lose some.
std::vector<CXCursor> findStructs(CXTranslationUnit unit, const ClangJob& job, const clang::ParsedFiles& parsed) {
    CXFile file = clang_getFile(unit, job.file.c_str());
    std::vector<CXCursor> found(job.bodies.size(), clang_getNullCursor());
    clang::visitChildren(clang_getTranslationUnitCursor(unit), [&](CXCursor cursor) {
        // Another file may open these around an `#include`.
        if (cursor.kind == CXCursor_Namespace || cursor.kind == CXCursor_LinkageSpec ||
            cursor.kind == CXCursor_UnexposedDecl)
            return CXChildVisit_Recurse;
        if (clang_isPreprocessing(cursor.kind) || !clang_File_isEqual(clang::Point(cursor).file, file))
            return CXChildVisit_Continue;
        const Span extent = clang::spanOf(cursor);
        const clang::ParsedFile* text = parsed.find(clang::Point(cursor).file);
        if (text && clang::isRecord(cursor) && clang_isCursorDefinition(cursor)) {
            std::size_t open = text->tokens.indexAt(extent.begin);
            while (open < text->tokens.size() && text->tokens[open] != "{")
                ++open;
            const auto body = std::ranges::find(job.bodies, text->tokens[open].offset);
            if (body != job.bodies.end() && extent.contains(*body))
                found[body - job.bodies.begin()] = cursor;
        }
        const bool holdsAny =
            std::ranges::any_of(job.bodies, [&](std::uint32_t body) { return extent.contains(body); });
        return holdsAny ? CXChildVisit_Recurse : CXChildVisit_Continue;
    });
    return found;
}

} // namespace

ClangResult layOutWithClang(const ClangJob& job, const std::string& resourceFolder) {
    const Index index(clang_createIndex(0, 0), clang_disposeIndex);
    const TranslationUnit unit = parse(index.get(), job, resourceFolder);
    ClangResult result;
    if (!unit) {
        result.structs.resize(job.bodies.size(), {.cause = "Clang could not parse the file"});
        return result;
    }
    const clang::ParsedFiles parsed(unit.get());
    for (const CXCursor record : findStructs(unit.get(), job, parsed)) {
        if (clang_Cursor_isNull(record)) {
            result.structs.push_back({.cause = std::string(leftOutCause)});
            continue;
        }
        clang::Doubts doubts(parsed, job, record);
        result.structs.push_back(clang::readStruct(record, doubts, result.types));
    }
    for (const auto& [file, contents] : parsed.files) {
        if (std::string path = clang::take(clang_getFileName(file)); path != unusedPath(job, forcedIncludesName))
            result.filesRead.push_back(std::move(path));
    }
    return result;
}

std::string clangVersion() {
    const std::string version = clang::take(clang_getClangVersion());
    return version.substr(0, version.find(" ("));
}

} // namespace glslayout
