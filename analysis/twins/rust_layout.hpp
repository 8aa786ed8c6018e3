#pragma once

#include "analysis/twins/host_layout.hpp"
#include "analysis/twins/rust_names.hpp"

namespace glslayout {

/// Lays out the struct whose `{` is at `bodyOffset` as rustc would for a 64-bit target, from its declarations alone.
HostLayout layOutRustStruct(const RustWorkspace& workspace, const RustModule& module, std::uint32_t bodyOffset);

} // namespace glslayout
