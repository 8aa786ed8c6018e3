#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace glslayout::lsp {

/// The UTF-8 path that a `file:` URI names, the same however the client escapes it, and so fit to be a key.
/// A drive comes out as "c:/dir" and a share as "//host/dir". Nothing, for any other URI or an impossible path.
std::optional<std::string> pathOfUri(std::string_view uri);

/// The URI of an absolute UTF-8 path. For a file that the client has named, reply with its own spelling instead.
std::string uriOfPath(std::string_view path);

} // namespace glslayout::lsp
