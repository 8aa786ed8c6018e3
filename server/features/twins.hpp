#pragma once

// What the hover, the code lenses and the code actions say of host structs. They read the last report of `HostChecks`,
// and never wait for the next.

#include "protocol/messages/code_action.hpp"
#include "protocol/messages/code_lens.hpp"
#include "server/lsp/language_server.hpp"

namespace glslayout {

struct Hover;

/// The lines to add to a shader's hover.
std::vector<std::string> twinLinesFor(LanguageServer& server, const Analysis& analysis, const Hover& hover);
/// The lines of a hover on a name in a host file.
std::vector<std::string> twinLinesAt(LanguageServer& server, const SourceFile& host, std::uint32_t offset);

/// What to add to a record's lens, with its separator.
std::string twinLabelFor(LanguageServer& server, const Analysis& analysis, const Record& record);
/// A lens above each paired struct of a host file.
std::vector<lsp::CodeLens> twinLensesIn(LanguageServer& server, const std::string& path);

/// The quick fixes that edit a host struct, for findings that were made from the present texts.
std::vector<lsp::CodeAction> hostStructActions(const TwinReport& report, const lsp::CodeActionParams& params,
                                               Snapshot& snapshot, const ClientFiles& files,
                                               const lsp::ClientCapabilities& client);
/// The findings on shared structs that touch a span. Their fixes edit GLSL, so they are made for the analysis's unit.
std::vector<Finding> sharedStructFindingsAt(const TwinReport& report, const Analysis& analysis, Span span);

} // namespace glslayout
