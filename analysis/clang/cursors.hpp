#pragma once

// libclang's C interface, with strings and visitors as C++ has them.

#include "analysis/source/location.hpp"

#include <clang-c/Index.h>

#include <string>
#include <vector>

namespace glslayout::clang {

inline std::string take(CXString string) {
    const char* characters = clang_getCString(string);
    std::string text = characters ? characters : "";
    clang_disposeString(string);
    return text;
}

inline std::string nameOf(CXCursor cursor) {
    return take(clang_getCursorSpelling(cursor));
}

/// A point in a file. Whatever comes out of a macro lies where the macro is used.
struct Point {
    CXFile file = nullptr;
    unsigned offset = 0;

    explicit Point(CXSourceLocation location) {
        clang_getExpansionLocation(location, &file, nullptr, nullptr, &offset);
    }
    explicit Point(CXCursor cursor) : Point(clang_getCursorLocation(cursor)) {}
};

inline Span spanOf(CXSourceRange range) {
    return {Point(clang_getRangeStart(range)).offset, Point(clang_getRangeEnd(range)).offset};
}

inline Span spanOf(CXCursor cursor) {
    return spanOf(clang_getCursorExtent(cursor));
}

/// `visit` gives a `CXChildVisitResult`.
template <typename Visit>
void visitChildren(CXCursor parent, Visit visit) {
    const auto call = [](CXCursor child, CXCursor, CXClientData data) { return (*static_cast<Visit*>(data))(child); };
    clang_visitChildren(parent, call, &visit);
}

inline std::vector<CXCursor> childrenOf(CXCursor parent) {
    std::vector<CXCursor> children;
    visitChildren(parent, [&](CXCursor child) {
        children.push_back(child);
        return CXChildVisit_Continue;
    });
    return children;
}

/// Unlike its children, these include the fields of a template's instance.
inline std::vector<CXCursor> fieldsOf(CXType record) {
    std::vector<CXCursor> fields;
    const auto add = [](CXCursor field, CXClientData data) {
        static_cast<std::vector<CXCursor>*>(data)->push_back(field);
        return CXVisit_Continue;
    };
    clang_Type_visitFields(record, add, &fields);
    return fields;
}

inline bool isRecord(CXCursor cursor) {
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_UnionDecl;
}

} // namespace glslayout::clang
