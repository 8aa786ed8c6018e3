#pragma once

// What a byte map or a SPIR-V view is of, and how it is found again after edits.

#include "server/lsp/language_server.hpp"

namespace glslayout {

/// A block or struct, or the two types of a cast. With no name, it is every block.
struct ViewSubject {
    std::string name;
    std::string castTo;
};

/// What identifies a subject apart from its names, which may be edited. Clients pass it back unread.
struct Bookmark {
    std::size_t section = 0;
    std::size_t sectionCount = 0;
    std::uint32_t nameKey = 0;
    std::uint32_t castToKey = 0;
};

struct ViewParams : lsp::DocumentParams {
    ViewSubject subject;
    /// Picks the section, and the subject if that has no name.
    std::optional<lsp::Position> position;
    std::optional<Bookmark> bookmark;
};

void readJson(const Json& json, ViewParams& params);

struct View {
    AnalysisPtr analysis;
    /// As the text names it now. The shader may have no such type.
    ViewSubject subject;
};

using SubjectFinder = ViewSubject (*)(const Analysis&, std::uint32_t offset);

/// Nothing if there is no shader at that place.
std::optional<View> findView(Documents& documents, const ViewParams& params, SubjectFinder subjectAt);

/// Writes `title`, and the `subject` and `bookmark` that ask for the same view again.
void writeView(JsonWriter::Object& object, const View& view);

} // namespace glslayout
